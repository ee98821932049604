#include "ui/tables/BackfillDialog.h"

#include "models/core/Result.h"
#include "models/verify/Backfill.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/FormBox.h"

#include <QLabel>
#include <QVBoxLayout>

namespace dd {

BackfillDialog::BackfillDialog(Workspace& workspace, const QString& table, const DeltaScale& scale,
                               std::optional<std::pair<Position, Position>> span, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Backfill %1").arg(table));
    setMinimumWidth(520);
    QLabel* introduction = plainLabel(tr("The rows in this range are compared with the warehouse, and those that "
                                         "differ are loaded. The refresh date stays as it is."));
    introduction->setWordWrap(true);
    auto* form = new FormBox({});
    QLineEdit* from = form->addEdit(tr("From"), "backfillFrom");
    QLineEdit* to = form->addEdit(tr("Up to and including"), "backfillTo",
                                  tr("To select a range on the timeline, hold Shift and drag."));
    if (span) {
        from->setText(scale.text(span->first));
        to->setText(scale.text(scale.kind == DeltaKind::Timestamp ? span->second : span->second - 1));
    }
    for (QLineEdit* edit : scale.kind == DeltaKind::Pointer ? QList<QLineEdit*>() : QList{from, to})
        addCalendar(edit);

    auto* problem = new Banner("backfillProblem");
    QPushButton* start = primary(button(tr("Backfill"), "startBackfill", this, [=, this, &workspace] {
        const BackfillOptions options{from->text(), to->text()};
        if (const auto error = errorOf([&] { options.rangeOn(scale); }))
            return problem->sayError(error);
        workspace.writeAndTell([table, options](const Project& project, const Cancellation& cancellation) {
            const Backfill backfill = Backfill::perform(project, table, options, cancellation);
            return (QStringList(backfill.summary()) + backfill.warnings).join(' ');
        });
        accept();
    }));
    start->setDefault(true);
    const auto enable = [start, &workspace] { start->setEnabled(workspace.canWrite()); };
    connect(&workspace, &Workspace::abilitiesChanged, this, enable);
    enable();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(introduction);
    layout->addWidget(form);
    layout->addWidget(problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), start}));
}

} // namespace dd
