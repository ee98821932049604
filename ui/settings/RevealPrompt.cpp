#include "ui/settings/RevealPrompt.h"

#include "models/project/PrivateColumns.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

namespace dd {

void offerReveal(QWidget* parent, Workspace& workspace, const QString& column)
{
    const TableDefinition& table = *workspace.currentTable();
    const TableStatus* status = workspace.currentStatus();
    const QStringList inSource = status ? namesOf(status->columns) : QStringList();
    const auto reveal = [&workspace, name = table.name, column, inSource] {
        workspace.editOrAnnounce(tr("revealing %1").arg(column),
                                 [&](Project& project) { revealColumns(project.table(name), {column}, inSource); });
    };
    const QString detail =
        hasName(inSource, column)
            ? tr("From the next run on, everybody who can read %1 can read its values.").arg(table.targetName())
            : tr("The source no longer has this column. If it was renamed, first make sure that no loaded column now "
                 "has its values.");
    confirm(parent, tr("Reveal %1?").arg(column), detail, {{tr("Reveal"), QMessageBox::DestructiveRole, reveal}});
}

void undoWithCare(QWidget* parent, Workspace& workspace)
{
    ProjectDocument& document = workspace.document();
    const auto undo = [&workspace, &document] {
        emit workspace.announced(Health::Pending, tr("Undone: %1.").arg(document.undoStack().undoText()));
        document.undoStack().undo();
    };
    const QStringList lost = privacyLost(document.project(), document.afterUndo());
    if (lost.isEmpty())
        return undo();
    confirm(
        parent, tr("Undo, so that %1 is no longer private?").arg(firstFew(lost)),
        tr("If a run has already kept such a column private, it stays so until you reveal it in the table's settings."),
        {{tr("Undo", "an edit"), QMessageBox::DestructiveRole, undo}});
}

} // namespace dd
