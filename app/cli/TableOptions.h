#pragma once

#include "app/cli/Command.h"

namespace dd::cli {

QList<QCommandLineOption> tableOptions();

/// Applies the options that were given. What they leave open about a new table, or a new delta column, is detected.
void applyTableOptions(const Call& call, SourceConnection& source, TableDefinition& table, bool isNew);

/// Those that say what it reads and where it loads, and so come before detection and the others.
void applyEntryOptions(const Call& call, const Project& project, TableDefinition& table);

} // namespace dd::cli
