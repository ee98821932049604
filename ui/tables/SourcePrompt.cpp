#include "ui/tables/SourcePrompt.h"

#include "models/admin/RefreshValue.h"
#include "ui/widgets/Prompts.h"

namespace dd {

void offerToAcceptSource(QWidget* parent, Workspace& workspace, const TableDefinition& table)
{
    const QString consequence =
        table.isAppend()
            ? tr("%1 keeps its rows, and continues from its refresh value with a warning.")
            : tr("The next run is a full load. Rows of %1 that the source does not show now count as deleted.");
    const auto accept = [&workspace, name = table.name] {
        workspace.write([name](const Project& project,
                               const Cancellation& cancellation) { acceptSource(project, name, cancellation); },
                        tr("The next run of %1 accepts its source as it is now.").arg(name));
    };
    confirm(parent, tr("Accept the source of %1 as it is now?").arg(table.name), consequence.arg(table.targetName()),
            {{tr("Accept"), QMessageBox::DestructiveRole, accept}});
}

} // namespace dd
