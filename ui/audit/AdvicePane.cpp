#include "ui/audit/AdvicePane.h"

#include "ui/audit/TradeOffChart.h"
#include "ui/tables/ProductionNotice.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

namespace dd {

AdvicePane::AdvicePane(Workspace& workspace)
    : m_workspace(workspace), m_headline(headingLabel({}, 1.2)), m_grounds(hintLabel({}, "adviceGrounds")),
      m_apply(button(tr("Apply to this table"), "applyAdvice", this, [this] { apply(false); })),
      m_applyToAll(button(tr("Apply as Prune Days"), "applyAdviceToAll", this, [this] { apply(true); })),
      m_chart(new TradeOffChart)
{
    m_headline->setObjectName("advice");
    m_headline->setWordWrap(true);
    m_applyToAll->setToolTip(tr("This applies to every table that follows Prune Days. One table's advice can raise "
                                "Prune Days, but never lower it."));
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins(16, 10, 12, 4);
    QHBoxLayout* top = rowOf({m_headline, primary(m_apply), m_applyToAll});
    top->setStretch(0, 1);
    inner->addLayout(top);
    inner->addWidget(m_grounds);
    inner->addWidget(m_chart, 1);
    m_chart->setMinimumHeight(9 * fontMetrics().height());
    m_state = new StatePane(scrolling(content));
    setLayout(rowOf({m_state}));
    layout()->setContentsMargins({});

    for (const auto signal : {&Workspace::currentTableChanged, &Workspace::statusChanged, &Workspace::abilitiesChanged})
        connect(&workspace, signal, this, &AdvicePane::load);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { load(); }); });
}

void AdvicePane::load()
{
    m_job.drop();
    m_apply->setEnabled(false);
    m_applyToAll->setEnabled(false);
    const TableDefinition* table = m_workspace.currentTable();
    if (!isVisible() || !table || showProductionNotice(*m_state, m_workspace))
        return;
    if (table->name != m_advice.table)
        m_state->showLoading(tr("Weighing the evidence…"));
    if (!m_workspace.isWriting())
        m_job.start([project = m_workspace.project(), name = table->name](
                        const Job::Link& link) { return Advice::read(project, name, link.cancellation); },
                    [this](const Advice& advice) { showAdvice(advice); });
}

void AdvicePane::showAdvice(const Advice& advice)
{
    m_advice = advice;
    if (advice.curve.empty()) {
        m_state->showEmpty(tr("There is no advice for %1").arg(advice.table),
                           advice.obstacle.isEmpty() ? tr("Run it first. Each run records how late its late rows were.")
                                                     : advice.obstacle);
        return;
    }
    const TableDefinition* table = m_workspace.project().find(advice.table);
    const bool differs =
        table && advice.recommended && advice.recommended != advice.current && !m_workspace.isReadOnly();
    m_apply->setVisible(differs);
    m_applyToAll->setVisible(differs && table->followsPruneDays() && advice.recommended > advice.current);
    m_apply->setEnabled(differs);
    m_applyToAll->setEnabled(differs && table->followsPruneDays() && advice.recommended > advice.current);
    m_headline->setText(advice.headline());
    m_grounds->setText(advice.grounds());
    m_chart->showAdvice(advice);
    m_state->showContent();
}

void AdvicePane::apply(bool toPruneDays)
{
    const Limit limit = m_advice.recommended.value();
    m_workspace.editOrAnnounce(tr("advised overlap"), [&](Project& project) {
        if (toPruneDays)
            project.preferences.pruneDays = int(limit.length / oneDay);
        else
            project.table(m_advice.table).lower = limit;
    });
}

} // namespace dd
