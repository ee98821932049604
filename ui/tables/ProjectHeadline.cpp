#include "ui/tables/ProjectHeadline.h"

#include "ui/tables/StepButtons.h"
#include "ui/timeline/SummaryLine.h"
#include "ui/widgets/Controls.h"

namespace dd {

ProjectHeadline::ProjectHeadline(Workspace& workspace, const QString& name)
    : m_workspace(workspace), m_line(new SummaryLine(name + "Summary", 1.45)),
      m_step(primary(button({}, name + "Step", this, &ProjectHeadline::takeNextStep))),
      m_recommend(button({}, name + "Recommended", this,
                         [this] { m_workspace.setPruneDays(m_sentence.recommendedPruneDays.value()); }))
{
    QFont heading = m_line->font();
    heading.setWeight(QFont::DemiBold);
    m_line->setFont(heading);
    m_line->addTools({m_step, m_recommend});
    QHBoxLayout* row = rowOf({m_line});
    row->setContentsMargins({});
    setLayout(row);

    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &ProjectHeadline::fill);
    const auto fillSoon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&workspace.previewSummaries(), &PreviewSummaries::changed, this, fillSoon);
    for (const auto signal : {&ProjectDocument::changed, &ProjectDocument::saved})
        connect(&workspace.document(), signal, this, fillSoon);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::abilitiesChanged, &Workspace::planChosen})
        connect(&workspace, signal, this, fillSoon);
    connect(&workspace, &Workspace::pruneDaysDragged, this, [this] {
        if (isVisible())
            fill();
    });
    auto* ageing = new QTimer(this);
    connect(ageing, &QTimer::timeout, this, fillSoon);
    ageing->start(30'000);
}

void ProjectHeadline::addTools(std::initializer_list<QWidget*> tools)
{
    m_line->addTools(tools);
}

void ProjectHeadline::fill()
{
    m_sentence = ProjectSentence::of(m_workspace);
    m_line->say(m_sentence.phrases);

    QString step = labelOf(m_sentence.nextStep);
    if (step.isEmpty() && m_sentence.lacksPreviews)
        step = tr("Preview all");
    else if (step.isEmpty() && !m_sentence.tablesOutsidePlan.isEmpty())
        step = tr("Switch to all tables");
    m_step->setText(step);
    m_step->setVisible(!step.isEmpty());

    const std::optional<int> days = m_sentence.recommendedPruneDays;
    m_recommend->setVisible(days.has_value());
    m_recommend->setProperty("primary", step.isEmpty());
    m_recommend->setToolTip(
        tr("It is the advice for %1, which needs the longest overlap. Nothing changes until you save.")
            .arg(m_sentence.neediestTable));
    if (days)
        m_recommend->setText(tr("Try %1, as recommended").arg(Limit::days(*days).label(DeltaKind::Timestamp)));
}

void ProjectHeadline::takeNextStep()
{
    if (m_sentence.nextStep != NextStep::None)
        takeStep(this, m_workspace, m_sentence.table, m_sentence.nextStep);
    else if (m_sentence.lacksPreviews)
        m_workspace.previewAll();
    else
        m_workspace.choosePlan({});
}

} // namespace dd
