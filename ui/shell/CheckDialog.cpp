#include "ui/shell/CheckDialog.h"

#include "models/health/ProjectCheck.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QSaveFile>

namespace dd {

CheckDialog::CheckDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_findings(new CellGrid("findings", tr("Findings"))),
      m_statements(codeView("remedies", tr("Statements that fix them"))),
      m_copy(button(tr("Copy"), "copyFindings", this,
                    [this] { QGuiApplication::clipboard()->setText(findingsText(m_found)); })),
      m_save(button(tr("Save…"), "saveFindings", this, &CheckDialog::save)),
      m_apply(primary(button(tr("Build the indexes…"), "applyRemedies", this, &CheckDialog::confirmApplying))),
      m_note(new Banner("checkNote"))
{
    setWindowTitle(tr("Check setup"));
    resize(960, 420);
    m_findings->wrapLastColumn();
    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->addWidget(m_findings, 3);
    stack->addWidget(m_statements, 1);
    m_state = new StatePane(content);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_state, 1);
    layout->addWidget(m_note);
    layout->addLayout(rowOf({button(tr("Check again"), "checkAgain", this, &CheckDialog::check), m_copy, m_save,
                             nullptr, m_apply, button(tr("Close"), "close", this, &QDialog::reject)}));
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { check(); }); });
    connect(&workspace, &Workspace::announced, m_note, &Banner::say);
    connect(&workspace, &Workspace::abilitiesChanged, this,
            [this] { m_workspace.isWriting() ? m_state->showLoading(tr("Building the indexes…")) : check(); });
    check();
}

void CheckDialog::check()
{
    for (QPushButton* each : {m_copy, m_save})
        each->setEnabled(false);
    m_apply->hide();
    m_state->showLoading(tr("Checking rights, image tables, indexes and time zones…"));
    m_job.start(
        [project = m_workspace.project()](const Job::Link& link) { return checkProject(project, link.cancellation); },
        [this](const std::vector<Finding>& findings) { showFindings(findings); });
}

void CheckDialog::showFindings(const std::vector<Finding>& findings)
{
    m_found = findings;
    for (QPushButton* each : {m_copy, m_save})
        each->setEnabled(true);
    m_apply->setVisible(m_workspace.canWrite() && std::ranges::any_of(findings, &Finding::canBeApplied));
    std::vector<CellModel::Cells> rows;
    QString statements;
    if (std::ranges::all_of(findings, &Finding::isTip))
        rows.push_back({Cell::label(healthSymbol(Health::Good) + ' ' + tr("All is well"), Health::Good),
                        Cell::label({}), Cell::label(tr("Nothing would stop or slow a run."))});
    for (const Finding& finding : findings) {
        rows.push_back({Cell::label(healthSymbol(finding.health) + ' '
                                        + (finding.isTip()                 ? tr("Tip")
                                           : finding.health == Health::Bad ? tr("Fault")
                                                                           : tr("Warning")),
                                    finding.health),
                        Cell::label(finding.table), Cell::label(finding.text)});
        if (!finding.statement.isEmpty())
            statements += finding.statement + ";\n";
    }
    m_findings->setRows({tr("Kind"), tr("Table"), tr("Finding")}, rows);
    m_statements->setPlainText("-- " + tr("For the DBA:") + '\n' + statements);
    m_statements->setVisible(!statements.isEmpty());
    if (findings.empty())
        m_state->showEmpty(tr("All is well"), tr("Nothing would stop or slow a run."));
    else
        m_state->showContent();
}

void CheckDialog::save()
{
    chooseFileToSave(this, tr("Save the findings"), "check.txt", [this](const QString& path) {
        QSaveFile file(path);
        const bool isSaved =
            file.open(QIODevice::WriteOnly) && file.write(findingsText(m_found).toUtf8() + '\n') > 0 && file.commit();
        m_note->say(isSaved ? Health::Good : Health::Bad,
                    (isSaved ? tr("Saved as %1.") : tr("%1 cannot be written.")).arg(path));
    });
}

void CheckDialog::confirmApplying()
{
    QStringList statements;
    for (const Finding& finding : m_found) {
        if (finding.canBeApplied)
            statements << finding.statement + ';';
    }
    const auto apply = [this] {
        m_apply->hide();
        m_workspace.write(
            [findings = m_found](const Project& project, const Cancellation& cancellation) {
                applyRemedies(project, findings, cancellation);
            },
            tr("The indexes are built."));
    };
    confirm(this, tr("Run these statements in the source?"),
            statements.mid(0, 8).join('\n') + (statements.size() > 8 ? "\n…" : ""),
            {{tr("Build"), QMessageBox::AcceptRole, apply}});
}

} // namespace dd
