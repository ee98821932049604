#include "ui/execution/VerdictStrip.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/audit/RepairPrompt.h"
#include "ui/execution/WarningsDialog.h"
#include "ui/tables/StepButtons.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QPainter>

namespace dd {

VerdictStrip::VerdictStrip(Workspace& workspace, const ShownRun& shown)
    : m_workspace(workspace), m_shown(shown), m_headline(headingLabel({}, 1.25)), m_detail(plainLabel({}, "runDetail")),
      m_step(primary(button({}, "runStep", this, &VerdictStrip::takeNextStep))),
      m_sql(button(tr("Show the SQL"), "showSql", this, &VerdictStrip::sqlWanted)),
      m_findings(primary(
          button(tr("Show the wrong rows"), "showWrongRows", this,
                 [this] { emit m_workspace.findingsWanted(m_shown.report().tables.at(m_verdict.task).table); }))),
      m_acknowledge(
          button(tr("Acknowledge…"), "acknowledge", this, [this] { openOnce(new WarningsDialog(m_workspace, this)); })),
      m_accept(button(tr("Load them anyway…"), "acceptChanges", this, &VerdictStrip::offerToAcceptChanges)),
      m_resume(button(tr("Resume the tables"), "resumeUndone", this,
                      [this] {
                          m_workspace.editOrAnnounce(tr("resuming tables"),
                                                     [tables = tablesPausedByUndo()](Project& project) {
                                                         for (const QString& table : tables)
                                                             project.table(table).paused = false;
                                                     });
                      })),
      m_restart(primary(button(tr("Restart"), "restartRun", this, &VerdictStrip::restartWanted))),
      m_stop(button(tr("Stop"), "stopRun", &workspace.run(), &RunJob::stop))
{
    m_headline->setObjectName("runHeadline");
    m_restart->setToolTip(tr("Run only what the last unfinished run did not complete."));
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        texts->addWidget(label);
    }
    QHBoxLayout* row = rowOf({m_step, m_sql, m_findings, m_acknowledge, m_accept, m_resume, m_restart, m_stop});
    row->insertLayout(0, texts, 1);
    row->setContentsMargins(16, 12, 14, 12);
    setLayout(row);

    connect(&shown, &ShownRun::replaced, this, &VerdictStrip::fill);
    connect(&shown, &ShownRun::advanced, this, &VerdictStrip::fill);
    connect(&workspace.document(), &ProjectDocument::changed, this, [this] {
        if (m_workspace.project().acknowledgements != m_acknowledgements) // Other edits bring a new status.
            fill();
    });
    for (const auto signal : {&Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &VerdictStrip::fill);
    fill();
}

void VerdictStrip::fill()
{
    constexpr qsizetype longest = 360; // All of it is under Window.
    RunReport run = m_shown.report();
    m_acknowledgements = m_workspace.project().acknowledgements;
    for (TableReport& task : run.tables)
        task.applyAcknowledgements(m_acknowledgements);
    const auto& status = m_workspace.status();
    const bool isNewest = m_shown.isNewest();
    // Verify may have found wrong rows since the newest run, and its summary must not look fine then.
    for (TableReport& task : run.tables) {
        const TableStatus* table = isNewest && !task.isTask ? m_workspace.statusOf(task.table) : nullptr;
        if (table && table->loadStatus == LoadStatus::WrongRows) {
            task.wrongRows = table->evidence.wrongRows();
            task.proof = table->evidence.wrongRowsMessage();
        }
    }
    const bool isOwnRun = m_workspace.run().isRunning();
    const bool hasRun = isOwnRun || run.status != RunStatus::Running || run.run != 0;
    m_verdict = RunVerdict::of(run);
    if (!hasRun && status && status->warehouseFault)
        m_verdict = {Health::Bad, tr("The history cannot be read."), status->warehouseFault->text()};
    else if (!hasRun)
        m_verdict = {.headline = status ? tr("Nothing has run yet") : tr("Reading the history…"),
                     .detail = tr("Press Run to load the tables.")};
    else if (run.isFollowing)
        m_verdict.detail = run.followingText() + '.';
    else if (run.status == RunStatus::Running)
        m_verdict.detail = tr("%1 of %2 tasks have ended.")
                               .arg(std::ranges::count_if(run.tables, &TableReport::hasEnded))
                               .arg(run.tables.size());
    m_troubled.clear();
    if (isNewest && m_verdict.task < run.tables.size() && run.tables[m_verdict.task].hasFailed())
        m_troubled << run.tables[m_verdict.task].table;
    addMissedRows();
    const TableDefinition* troubled = m_workspace.project().find(m_troubled.value(0));
    m_nextStep = troubled ? nextStepOf(m_workspace, *troubled) : NextStep::None;
    m_step->setText(labelOf(m_nextStep));
    m_step->setVisible(m_nextStep != NextStep::None && m_nextStep != NextStep::OpenRun);

    const QStringList paused = tablesPausedByUndo();
    if (!paused.isEmpty())
        m_verdict.detail =
            tr("The undone tables are paused: %1. Resume them when the source is correct again.").arg(firstFew(paused));
    m_resume->setVisible(!paused.isEmpty());
    m_resume->setEnabled(!m_workspace.isReadOnly());

    m_headline->setText(m_verdict.headline);
    m_detail->setText(shortened(m_verdict.detail, longest));
    m_sql->setVisible(m_verdict.nextStep == RunVerdict::NextStep::SeeSql);
    m_findings->setVisible(m_verdict.nextStep == RunVerdict::NextStep::SeeWrongRows);
    m_acknowledge->setVisible(m_verdict.nextStep == RunVerdict::NextStep::Acknowledge && isNewest);
    m_acknowledge->setEnabled(!m_workspace.isReadOnly());
    m_restart->setVisible(!isOwnRun && status && status->canRestart);
    m_restart->setEnabled(m_workspace.canWrite() && m_workspace.project().hasWork());
    // A later run may have dealt with the held table.
    const bool isHeld = m_verdict.nextStep == RunVerdict::NextStep::Review;
    const TableStatus* held = isHeld ? m_workspace.statusOf(run.tables[m_verdict.task].table) : nullptr;
    const bool awaitsReview = held && held->failedRun == run.run && !isOwnRun;
    m_restart->setText(awaitsReview ? tr("Check the source again") : tr("Restart"));
    m_accept->setVisible(awaitsReview);
    m_accept->setEnabled(m_workspace.canWrite());
    m_stop->setVisible(isOwnRun);
    update();
}

/// A run cannot see the rows that its window does not reach, but the previews that follow it can.
void VerdictStrip::addMissedRows()
{
    qint64 rows = 0;
    QStringList tables;
    for (const TableReport& task : m_shown.report().tables) {
        if (const qint64 missed = m_shown.missedSince(task); missed > 0) {
            rows += missed;
            tables << task.table;
        }
    }
    if (rows == 0 || m_verdict.health == Health::Bad)
        return;
    m_verdict.headline += ' ' + tr("Still missed: %1.").arg(rowsText(rows));
    m_verdict.detail = tr("The overlap does not reach back far enough in %1.").arg(firstFew(tables))
                       + (m_verdict.health == Health::Warning ? ' ' + m_verdict.detail : QString());
    m_verdict.health = Health::Bad;
    m_troubled = tables;
}

void VerdictStrip::takeNextStep()
{
    if (m_nextStep != NextStep::LoadMissed || m_workspace.isReadOnly())
        return takeStep(this, m_workspace, m_troubled.first(), m_nextStep);
    std::vector<Verification> wrong;
    for (const QString& table : std::as_const(m_troubled))
        wrong.push_back({.table = table});
    offerRepair(this, m_workspace, wrong);
}

void VerdictStrip::offerToAcceptChanges()
{
    const RunReport& run = m_shown.report();
    QStringList lines;
    for (const TableReport& task : run.tables) {
        if (task.held)
            lines << task.held->sizeMessage(task.target).text();
    }
    lines << tr(
        "The tables are read again, and loaded as the source has them now. The tasks that were waiting then run too.");
    confirm(this, tr("Load these changes?"), lines.join("\n\n"),
            {{tr("Load them"), QMessageBox::DestructiveRole, [this, plan = run.plan] {
                  emit m_workspace.runWanted({.plan = plan, .restart = true, .acceptChanges = true});
              }}});
}

QStringList VerdictStrip::tablesPausedByUndo() const
{
    QSet<QString> targets;
    for (const TableReport& task : m_shown.report().tables) {
        if (task.correction() == Correction::Undo && task.hasLoaded())
            targets << task.checkpointKey().toUpper();
    }
    QStringList tables;
    for (const TableDefinition& table : m_workspace.project().tables) {
        if (table.paused && targets.contains(table.checkpointKey().toUpper()))
            tables << table.name;
    }
    return tables;
}

void VerdictStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(inkOf(m_verdict.health), palette().base().color(), isDarkTheme() ? 0.16F : 0.09F));
    painter.drawRoundedRect(rect(), 6, 6);
}

} // namespace dd
