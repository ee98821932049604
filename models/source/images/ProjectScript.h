#pragma once

#include "models/project/Project.h"
#include "models/source/images/ImageScript.h"

namespace dd {

struct ScriptChoices {
    std::optional<Engine> dialect;
    bool takesOver = false; ///< As in ImageScript::Options.
};

/// A script is for one database, so this parts tables by their sources. No part is empty.
std::vector<std::vector<TableDefinition>> tablesBySource(const Project& project,
                                                         const std::vector<TableDefinition>& tables);

/// The change capture script of some tables of one of a project's sources.
ImageScript projectScript(const Project& project, SourceConnection& source, const std::vector<TableDefinition>& tables,
                          ScriptAction action, const ScriptChoices& choices = {});

/// Applies it, holding up the application's writers for no more than about a second at a time, and returns it.
ImageScript applyProjectScript(const Project& project, const std::vector<TableDefinition>& tables, ScriptAction action,
                               const Cancellation& cancellation = {}, const ScriptChoices& choices = {});

} // namespace dd
