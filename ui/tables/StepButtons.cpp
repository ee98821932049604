#include "ui/tables/StepButtons.h"

#include "ui/audit/RepairPrompt.h"
#include "ui/settings/PurgePrompt.h"
#include "ui/tables/ScriptsDialog.h"
#include "ui/tables/SourcePrompt.h"
#include "ui/widgets/Prompts.h"

namespace dd {

void takeStep(QWidget* parent, Workspace& workspace, const QString& table, NextStep step)
{
    const TableDefinition* definition = workspace.project().find(table);
    const TableStatus* status = workspace.statusOf(table);
    if (!definition || !status)
        return;
    const bool writes = step == NextStep::AcceptSource || step == NextStep::LoadMissed || step == NextStep::Run
                        || step == NextStep::Purge;
    if (writes && workspace.isReadOnly())
        return emit workspace.announced(Health::Warning, tr("The project is open in read-only mode."));

    switch (step) {
    case NextStep::None:
        break;
    case NextStep::Install:
        return openOnce(new ScriptsDialog(workspace, {table}, parent));
    case NextStep::EnterHashKey:
        return emit workspace.hashKeyWanted();
    case NextStep::AcceptSource:
        return offerToAcceptSource(parent, workspace, *definition);
    case NextStep::OpenSettings:
        return emit workspace.settingsWanted(table, {});
    case NextStep::Purge:
        if (const QString column = columnAwaitingPurge(*status); !column.isEmpty())
            offerPurge(parent, workspace, *definition, column);
        break;
    case NextStep::OpenRun:
        return emit workspace.pastRunWanted(status->facts.record.outcome.lastRun, definition->checkpointKey());
    case NextStep::ShowFindings:
        return emit workspace.findingsWanted(table);
    case NextStep::LoadMissed:
        return offerRepair(parent, workspace, {{.table = table}});
    case NextStep::Resume:
        workspace.editOrAnnounce(tr("resuming tables"), [&](Project& project) { project.table(table).paused = false; });
        break;
    case NextStep::Run:
        return emit workspace.runWanted({.tables = {table}});
    case NextStep::Verify:
        return emit workspace.verifyWanted(table);
    }
}

} // namespace dd
