#include "ui/execution/TrendsPane.h"

#include "models/state/Databases.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

namespace dd {

/// A bar for each run, oldest first, and a cross under those that did not complete.
class TrendChart final : public Chart
{
public:
    using Measure = double (*)(const RunDigest&);

    TrendChart(const QString& name, const QString& title, Verdict colour, Measure measure)
        : Chart(name, title), m_colour(colour), m_measure(measure)
    {
        yAxis->setLabel(title);
        if (colour != Verdict::Changed)
            yAxis->setTicker(wholeNumbers());
    }

    void showRuns(const std::vector<RunDigest>& runs)
    {
        m_runs = runs;
        redraw();
    }

private:
    void resizeEvent(QResizeEvent* event) override
    {
        Chart::resizeEvent(event);
        redraw();
    }

    void drawContents() override
    {
        auto* bars = new QCPBars(xAxis, yAxis);
        bars->setPen(Qt::NoPen);
        bars->setBrush(fillOf(m_colour));
        QCPGraph* failures = addGraph();
        failures->setLineStyle(QCPGraph::lsNone);
        failures->setScatterStyle({QCPScatterStyle::ssCross, QPen(fillOf(Verdict::Missed), 2), Qt::NoBrush, 8});
        const auto dates = QSharedPointer<QCPAxisTickerText>::create();
        const int count = int(m_runs.size());
        const bool oneDayOnly = count > 0 && m_runs.front().run.started.secsTo(m_runs.back().run.started) < 86'400;
        const int besideTheAxis = width() - 6 * fontMetrics().height();
        const int labels = std::clamp(besideTheAxis / fontMetrics().horizontalAdvance("00-00 0"), 1, 5);
        const int every = (count + labels - 1) / labels;
        double highest = 0;
        for (int i = 0; i < count; ++i) {
            const RunReport& run = m_runs[i].run;
            bars->addData(i, m_measure(m_runs[i]));
            highest = std::max(highest, m_measure(m_runs[i]));
            if (healthOf(run.status) == Health::Bad)
                failures->addData(i, 0);
            if (i % every == every / 2)
                dates->addTick(i, run.started.toLocalTime().toString(oneDayOnly ? "HH:mm" : "MM-dd"));
        }
        highest = highest > 0 ? highest : 1;
        xAxis->setTicker(dates);
        xAxis->setRange(-0.7, std::max(count, 5) - 0.3);
        yAxis->setRange(-0.04 * highest, 1.1 * highest);
    }

    QString tipAt(double key) const override
    {
        const qint64 index = qRound64(key);
        if (index < 0 || index >= std::ssize(m_runs))
            return {};
        const RunReport& run = m_runs[index].run;
        return QString("%1, %2\n%3: %4")
            .arg(run.headline(), run.started.toLocalTime().toString("yyyy-MM-dd HH:mm"), yAxis->label(),
                 QLocale().toString(m_measure(m_runs[index]), 'f', QLocale::FloatingPointShortest));
    }

    Verdict m_colour;
    Measure m_measure;
    std::vector<RunDigest> m_runs;
};

namespace {

/// As if each run had had this target alone.
std::vector<RunDigest> digestsOfTarget(const Project& project, const QString& target, const Cancellation& cancellation)
{
    std::vector<RunDigest> digests;
    const auto warehouse = openWarehouse(project, cancellation);
    for (RunReport& run : RunHistory(warehouse.get(), project.id).runsOf(target, ProjectStatus::runsKept)) {
        const TableReport& table = run.tables.front();
        run.status = table.status;
        run.ended = run.started.addMSecs(table.milliseconds);
        digests.push_back({run, table.counts});
    }
    return digests;
}

} // namespace

TrendsPane::TrendsPane(Workspace& workspace)
    : m_workspace(workspace),
      m_table(new QComboBox), m_charts{
                                  new TrendChart("durationTrend", tr("Seconds"), Verdict::Changed,
                                                 [](const RunDigest& each) {
                                                     return double(each.run.started.msecsTo(each.run.ended)) / 1000;
                                                 }),
                                  new TrendChart("volumeTrend", tr("Rows extracted"), Verdict::New,
                                                 [](const RunDigest& each) { return double(each.totals.extracted); }),
                                  new TrendChart("lateTrend", tr("Late rows"), Verdict::Late,
                                                 [](const RunDigest& each) { return double(each.totals.late); })}
{
    m_table->setObjectName("trendTable");
    m_table->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_table->setMinimumContentsLength(20);
    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    for (TrendChart* chart : m_charts)
        row->addWidget(chart, 1);
    m_state = new StatePane(charts);
    auto* layout = new QVBoxLayout(this);
    QHBoxLayout* top = rowOf({labelFor(tr("Show"), m_table), m_table});
    top->addWidget(hintLabel(tr("A bar for each run. A red cross marks a failure.")), 1);
    layout->addLayout(top);
    layout->addWidget(m_state, 1);

    connect(m_table, &QComboBox::currentIndexChanged, this, &TrendsPane::load);
    connect(&workspace, &Workspace::statusChanged, this, &TrendsPane::load);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { load(); }); });
}

void TrendsPane::showEvent(QShowEvent*)
{
    load();
}

void TrendsPane::load()
{
    if (!isVisible())
        return;
    const Project& project = m_workspace.project();
    QStringList choices{tr("All tables")};
    for (const TableDefinition& table : project.tables)
        choices << table.name;
    offerChoices(m_table, choices);
    m_job.drop();
    const std::vector<RunDigest> all = m_workspace.status().value_or(ProjectStatus()).runs;
    if (m_table->currentIndex() == 0 || all.empty())
        showRuns(all);
    else
        m_job.start([project, target = project.table(m_table->currentText()).checkpointKey()](
                        const Job::Link& link) { return digestsOfTarget(project, target, link.cancellation); },
                    [this](std::vector<RunDigest> runs) { showRuns(std::move(runs)); });
}

void TrendsPane::showRuns(std::vector<RunDigest> runs)
{
    std::ranges::reverse(runs);
    for (TrendChart* chart : m_charts)
        chart->showRuns(runs);
    if (runs.empty())
        m_state->showEmpty(tr("Nothing has run yet"), tr("Each run adds a bar to the charts here."));
    else
        m_state->showContent();
}

} // namespace dd
