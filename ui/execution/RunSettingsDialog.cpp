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
    const std::array labels{tr("Connections"), tr("Days of history"), tr("Overdue after"), tr("Sweep"),
                            tr("Retry for"),   tr("Rows a second"),   tr("Compact every"), tr("Keep snapshots")};
    return labels.at(std::size_t(setting));
}

RunSettingsDialog::RunSettingsDialog(Workspace& workspace, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Run settings"));
    setMinimumWidth(560);

    const std::array hints{
        tr("To each database: for tables side by side, and for the pieces of a large first load. A plan can have its "
           "own number. A warehouse in a file takes one."),
        tr("Older runs are deleted after each run, except a table's last. Advice draws on the runs that are kept."),
        tr("Such as 26h. Health turns red when a table has not completed for this long. Empty for never."),
        tr("Such as 7d, or off. Runs compare every row within this period, and heal what no window can see. With 7d, a "
           "night compares a seventh of the rows."),
        tr("How long a run waits for a database to come back, as in a failover. If empty, 5 minutes, and only for one "
           "that is lost on the way."),
        tr("Such as 20000. A run reads no more than this from its sources, to spare them. Empty for no limit."),
        tr("Such as 1d. After a load that changes a table, its small files are joined, at most this often. Empty for "
           "never."),
        tr("Such as 7d, which is the least that Trino usually allows. Older ones expire after a load. Empty keeps "
           "all.")};
    auto* form = new FormBox({});
    QList<QLineEdit*> edits;
    for (const RunSetting setting : workspace.project().usableSettings()) {
        edits << form->addEdit(runSettingLabel(setting), runSettingNames.of(setting), hints.at(std::size_t(setting)));
        edits.last()->setText(workspace.project().settings.text(setting));
    }
    QLineEdit* patterns =
        form->addEdit(tr("Private columns"), "private-columns",
                      tr("Such as *pass*, *ssn*. Columns with such names are left out of every table, "
                         "present and future."));
    patterns->setText(workspace.project().privatePatterns.join(", "));
    auto* problem = new Banner("settingsProblem");
    const auto enter = [this, &workspace, edits, patterns, problem](const QStringList& revealed) {
        const auto error = workspace.edit(tr("run settings"), [&](Project& project) {
            for (const RunSetting setting : project.usableSettings()) {
                if (const QString text = edits[int(setting)]->text(); text != project.settings.text(setting))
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
    layout->addWidget(form);
    layout->addWidget(problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), apply}));
}

} // namespace dd
