#pragma once

#include "app/cli/Command.h"

namespace dd::cli {

QString overview(const CommandGroups& groups);
/// Its own, and those that all commands have.
QList<QCommandLineOption> optionsOf(const Command& command);
QString helpFor(const Command& command);
/// In roff. The build makes the installed page from it, so the two cannot differ.
QString manPage(const CommandGroups& groups);

} // namespace dd::cli
