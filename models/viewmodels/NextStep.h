#pragma once

#include "models/viewmodels/Workspace.h"

namespace dd {

/// What a button offers to do about a table.
enum class NextStep {
    None,
    Install,
    EnterHashKey,
    AcceptSource,
    OpenSettings,
    Purge,
    OpenRun,
    ShowFindings,
    LoadMissed,
    Resume,
    Run,
    Verify
};

/// The one step that the table's health calls for.
NextStep nextStepOf(const Workspace& workspace, const TableDefinition& table);
/// For its button.
QString labelOf(NextStep step);
/// The first column whose old values the table's last run has warned about, if there is one.
QString columnAwaitingPurge(const TableStatus& status);

/// The lower it is, the sooner the table needs attention.
enum class Urgency { Broken, MissesRows, Warned, Fine };
/// It is quick enough to sort thousands of tables by.
Urgency urgencyOf(const Workspace& workspace, const TableDefinition& table);

} // namespace dd
