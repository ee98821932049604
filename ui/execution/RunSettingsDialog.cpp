#include "ui/execution/RunSettingsDialog.h"

#include "models/project/PrivateColumns.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/Prompts.h"

namespace dd {

namespace {

void revealEverywhere(Project& project, const QStringList& patterns, const Workspace& workspace)
{
    for (TableDefinition& table : project.tables) {
        const TableStatus* status = workspace.statusOf(table.name);
        if (!patterns.isEmpty() && status && !status->columns.empty())
            revealColumns(table, patterns, namesOf(status->columns));
    }
}

} // namespace

QString runSettingLabel(RunSetting setting)
{
    const std::array labels{tr("Connections"),   tr("Days of history"), tr("Overdue after"), tr("Sweep"),
                            tr("Review"),        tr("Keep changes"),    tr("Retry for"),     tr("Rows a second"),
                            tr("Compact every"), tr("Keep snapshots")};
    return labels.at(std::size_t(setting));
}

RunSettingsDialog::RunSettingsDialog(Workspace& workspace, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Run settings"));
    setMinimumWidth(560);

    const std::array hints{
        tr("The number of connections to each database, for loading tables at the same time and for the chunks of a "
           "large first load. A plan can have its own number. A warehouse in a file uses only one."),
        tr("Older runs are deleted after each run, except for each table's last one. The advice is based on the runs "
           "that are kept."),
        tr("For example 26h. A table turns red when it has not completed for this long. If this is empty, its usual "
           "interval sets the limit."),
        tr("For example 7d, or off. Runs compare every row within this period, and repair those that no window can "
           "catch. With 7d, each night compares a seventh of the rows."),
        tr("With auto, a load that changes far more rows than usual is held until you accept it. You can also give a "
           "share of the rows, such as 20%, or off."),
        tr("For example 14d, or off. The earlier values of changed rows are kept for this long, so that you can see "
           "what a run changed, and undo it."),
        tr("How long a run waits for a database to come back, as in a failover. If this is empty, it waits 5 minutes, "
           "and only for a database that is lost during the run."),
        tr("For example 20000. A run reads no more than this from its sources, to keep their load low. If this is "
           "empty, there is no limit."),
        tr("For example 1d. After a load that changes a table, its small files are merged, at most this often. If this "
           "is empty, they never are."),
        tr("For example 7d, which is the least that Trino usually allows. Older snapshots expire after a load. If this "
           "is empty, all are kept.")};
    auto* form = new FormBox({});
    QMap<RunSetting, QLineEdit*> edits;
    for (const RunSetting setting : workspace.project().usableSettings()) {
        edits[setting] =
            form->addEdit(runSettingLabel(setting), runSettingNames.of(setting), hints.at(std::size_t(setting)));
        edits[setting]->setText(workspace.project().settings.text(setting));
    }
    QLineEdit* patterns = form->addEdit(tr("Private columns"), "private-columns",
                                        tr("For example *pass*, *ssn*. Columns with such names are left out of every "
                                           "table, including those that you add later."));
    patterns->setText(workspace.project().privatePatterns.join(", "));
    auto* problem = new Banner("settingsProblem");
    const auto enter = [this, &workspace, edits, patterns, problem](const QStringList& revealed) {
        const auto error = workspace.edit(tr("run settings"), [&](Project& project) {
            for (const RunSetting setting : project.usableSettings()) {
                if (const QString text = edits[setting]->text(); text != project.settings.text(setting))
                    project.settings.set(setting, text);
            }
            setPrivatePatterns(project, splitNames(patterns->text()));
            revealEverywhere(project, revealed, workspace);
        });
        if (error)
            problem->sayError(error);
        else
            accept();
    };
    QPushButton* apply = button(tr("Apply"), "applyRunSettings", this, [this, &workspace, patterns, enter] {
        const QStringList dropped = withoutNames(workspace.project().privatePatterns, splitNames(patterns->text()));
        if (dropped.isEmpty() || workspace.project().tables.empty())
            return enter({});
        confirm(this, tr("Reveal the columns that match %1?").arg(dropped.join(", ")),
                tr("If you keep them private, the change applies only to tables that are added later."),
                {{tr("Keep them private"), QMessageBox::AcceptRole, [enter] { enter({}); }},
                 {tr("Reveal"), QMessageBox::DestructiveRole, [enter, dropped] { enter(dropped); }}});
    });
    apply->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scrolling(form), 1);
    layout->addWidget(problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), apply}));
    // The form scrolls only where the screen is too low for it.
    const QMargins margins = layout->contentsMargins();
    const int formHeight = form->heightForWidth(minimumWidth() - margins.left() - margins.right());
    resizeWithinScreen(this, {minimumWidth(), formHeight + apply->sizeHint().height() + layout->spacing()
                                                  + margins.top() + margins.bottom()});
}

} // namespace dd
