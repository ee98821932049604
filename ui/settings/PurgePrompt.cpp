#include "ui/settings/PurgePrompt.h"

#include "models/admin/Purge.h"
#include "ui/widgets/Prompts.h"

namespace dd {

void offerPurge(QWidget* parent, Workspace& workspace, const TableDefinition& table, const QString& column)
{
    const auto run = [name = table.name, column](const Project& project, const Cancellation& cancellation) {
        const Purge purge = Purge::run(project, name, column, cancellation);
        return (QStringList(purge.text()) + purge.warnings).join(' ');
    };
    confirm(parent, tr("Purge %1 from %2?").arg(column, table.targetName()),
            tr("Its clear-text values are removed for good, also from the change log, the history and the versions. "
               "Hashes stay.")
                + (table.key.contains(column)
                       ? ' ' + tr("It is part of the key, so the rows that have it in clear text are removed too.")
                       : QString()),
            {{tr("Purge"), QMessageBox::DestructiveRole, [&workspace, run] { workspace.writeAndTell(run); }}});
}

} // namespace dd
