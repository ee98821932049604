#include "ui/audit/ForgetPrompt.h"

#include "models/admin/Forget.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QPushButton>

namespace dd {

QPushButton* forgetButton(const QString& name, QObject* context, const std::function<void()>& clicked)
{
    QPushButton* forget = button(tr("Forget…"), name, context, clicked);
    forget->setToolTip(tr("Erase this row from the target, its history and all records."));
    forget->hide();
    return forget;
}

bool canBeForgotten(const Project& project, const TracedRow& row)
{
    return !row.source && !project.warehouse.driver->capabilities().keepsSnapshots;
}

void offerForgetting(QWidget* parent, Workspace& workspace, const QString& table, const std::vector<TraceTerm>& terms)
{
    QStringList values;
    for (const TraceTerm& term : terms)
        values << term.column + " = " + term.value.left(60);
    const auto forget = [table, terms](const Project& project, const Cancellation& cancellation) {
        const Forgetting forgetting = Forgetting::run(project, table, terms, cancellation);
        return (QStringList(forgetting.text()) + forgetting.warnings).join(' ');
    };
    confirm(
        parent, tr("Forget the row with %1?").arg(values.join(", ")),
        tr("All its versions are erased for good from the target of %1, its history and change log, and the records "
           "of runs. The database then rewrites those tables, and their readers wait meanwhile.")
            .arg(table),
        {{tr("Forget"), QMessageBox::DestructiveRole, [&workspace, forget] { workspace.writeAndTell(forget); }}});
}

} // namespace dd
