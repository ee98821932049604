#include "ui/tables/ProjectHeadline.h"

#include "ui/timeline/SummaryLine.h"
#include "ui/widgets/Controls.h"

namespace dd {

ProjectHeadline::ProjectHeadline(Workspace& workspace)
    : m_workspace(workspace), m_line(new SummaryLine("projectSummary", 1.3)),
      m_step(primary(button({}, "nextStep", this, &ProjectHeadline::takeNextStep))), m_age(hintLabel({}, "previewAge"))
{
    m_age->setWordWrap(false);
    m_line->setMinimumHeight(m_step->sizeHint().height());
    QHBoxLayout* row = rowOf({m_line, m_step, m_age});
    row->setContentsMargins(10, 6, 10, 2);
    row->setSpacing(12);
    setLayout(row);

    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &ProjectHeadline::fill);
    const auto fillSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, fillSoon);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::abilitiesChanged, &Workspace::currentTableChanged})
        connect(&workspace, signal, this, fillSoon);
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, fillSoon);
    ageing->start(30'000);
    fill();
}

void ProjectHeadline::fill()
{
    m_sentence = ProjectSentence::of(m_workspace);
    m_line->say(m_sentence.phrases);
    m_age->setText(m_sentence.age);
    const QString name = fontMetrics()
                             .elidedText(m_sentence.table, Qt::ElideRight, 24 * fontMetrics().averageCharWidth())
                             .replace('&', "&&");
    const std::array labels{QString(), tr("Open the run"), tr("Show %1").arg(name), tr("Preview all"), tr("Run")};
    m_step->setText(labels.at(std::size_t(m_sentence.nextStep)));
    const TableDefinition* current = m_workspace.currentTable();
    const bool isShownAlready =
        m_sentence.nextStep == NextStep::ShowTable && current && current->name == m_sentence.table;
    m_step->setVisible(m_sentence.nextStep != NextStep::None && !isShownAlready);
}

void ProjectHeadline::takeNextStep()
{
    const TableDefinition* table = m_workspace.project().find(m_sentence.table);
    const TableStatus* status = m_workspace.statusOf(m_sentence.table);
    if (m_sentence.nextStep == NextStep::PreviewAll) {
        m_workspace.previewAll();
    } else if (m_sentence.nextStep == NextStep::Run) {
        emit runWanted();
    } else if (table && status && m_sentence.nextStep == NextStep::OpenRun) {
        emit m_workspace.pastRunWanted(status->failedRun, table->checkpointKey());
    } else if (table) {
        emit tableWanted(table->name);
    }
}

} // namespace dd
