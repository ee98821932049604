#include "ui/execution/WarningsDialog.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QListWidget>

namespace dd {

WarningsDialog::WarningsDialog(Workspace& workspace, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Warnings"));
    resizeWithinScreen(this, {760, 340});
    auto* list = new QListWidget;
    list->setObjectName("standingWarnings");
    list->setAccessibleName(tr("Warnings"));
    list->setWordWrap(true);
    list->setSpacing(4);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* state = new StatePane(list);
    QPushButton* apply = button(tr("Apply"), "applyWarnings", this, [this, &workspace, list] {
        for (int row = 0; LastWarning & warning : m_warnings)
            warning.isAcknowledged = list->item(row++)->checkState() == Qt::Checked;
        if (workspace.editOrAnnounce(tr("acknowledged warnings"), [this](Project& project) {
                project.acknowledgements = acknowledgementsOf(m_warnings);
            }))
            accept();
    });
    apply->setEnabled(false);

    const auto show = [this, list, state, apply](const std::vector<LastWarning>& warnings) {
        m_warnings = warnings;
        for (const LastWarning& warning : warnings)
            (new QListWidgetItem(warning.task + ": " + warning.text, list))
                ->setCheckState(warning.isAcknowledged ? Qt::Checked : Qt::Unchecked);
        if (warnings.empty())
            state->showEmpty(tr("No warnings"), tr("The last runs left none."));
        else
            state->showContent();
        apply->setEnabled(!warnings.empty());
    };
    const auto read = [this, state, show, project = workspace.project()] {
        state->showLoading(tr("Reading the history…"));
        m_reading.start([project](const Job::Link& link) { return lastWarnings(project, link.cancellation); }, show);
    };
    connect(&m_reading, &Job::failed, this,
            [state, read](const Error& error) { state->showFailure(error.text(), read); });
    read();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(tr("Tick a warning to acknowledge it. It then no longer counts for the table's status, "
                                   "for alerts or under --strict, until a name or a figure in it changes.")));
    layout->addWidget(state, 1);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), apply}));
}

} // namespace dd
