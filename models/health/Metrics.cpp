#include "models/health/Metrics.h"

#include <QLocale>

namespace dd {
namespace {

QString metricLabel(const QString& name, QString value)
{
    return name + "=\"" + value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

/// Gauges, each with all of its samples together, as the format asks.
class Gauges
{
public:
    explicit Gauges(const QString& project) : m_project(metricLabel("project", project)) {}

    void add(const QString& name, const char* help, double value, const QStringList& labels = {})
    {
        const QString full = "deltadesk_" + name;
        if (!m_lines.contains(name))
            m_lines[name] = QString("# HELP %1 %2\n# TYPE %1 gauge\n").arg(full, help);
        m_lines[name] += full + '{' + (QStringList(m_project) + labels).join(',') + "} "
                         + QString::number(value, 'f', QLocale::FloatingPointShortest) + '\n';
    }

    QString text() const { return m_lines.values().join(QString()); }

private:
    QString m_project;
    QMap<QString, QString> m_lines;
};

double gaugeOf(bool flag)
{
    return flag ? 1 : 0;
}

void addTableGauges(Gauges& gauges, const Monitoring::Task& task)
{
    const QStringList table{metricLabel("table", task.name)};
    const TableHealth& health = task.health;
    const Evidence& evidence = task.record.evidence;
    const Outcome& outcome = task.record.outcome;
    const TableReport& last = outcome.last;
    gauges.add("table_ok", "1 unless the table has wrong rows, last failed, never ran or is overdue.",
               gaugeOf(!needsAttention(health.loadStatus)), table);
    gauges.add("table_failed", "1 if its last run failed.", gaugeOf(health.loading == LoadStatus::Failed), table);
    gauges.add("table_overdue", "1 if it last completed longer ago than max-age or its usual interval allows.",
               gaugeOf(health.loading == LoadStatus::Overdue), table);
    gauges.add("table_paused", "1 if runs skip it.", gaugeOf(health.loading == LoadStatus::Paused), table);
    gauges.add("table_warnings", "Warnings of its last run that are not acknowledged.", double(last.warnings.size()),
               table);
    gauges.add("table_proven", "1 if every row was verified recently, and none is known to be wrong.",
               gaugeOf(health.isVerified), table);
    gauges.add("table_wrong_rows", "Rows that are known to differ from the source.", double(evidence.wrongRows()),
               table);
    if (evidence.provenAt)
        gauges.add("table_last_proven_timestamp_seconds", "Every row has been compared since then.",
                   double(*evidence.provenAt) / oneSecond, table);
    if (outcome.completed.isValid())
        gauges.add("table_last_success_timestamp_seconds", "When the last run that loaded it began.",
                   double(outcome.completed.toSecsSinceEpoch()), table);
    if (outcome.lastRun == 0)
        return;
    gauges.add("table_last_duration_seconds", "How long it took in its last run.", double(last.milliseconds) / 1000,
               table);
    const LoadCounts& counts = last.counts;
    for (const auto& [kind, rows] : {std::pair("extracted", counts.extracted),
                                     {"inserted", counts.inserted},
                                     {"updated", counts.updated},
                                     {"deleted", counts.deleted},
                                     {"late", counts.late},
                                     {"healed", counts.healed}})
        gauges.add("table_last_rows", "Rows of its last run, by kind.", double(rows),
                   table + QStringList(metricLabel("kind", kind)));
}

void addStepGauges(Gauges& gauges, const Monitoring::Task& task)
{
    const QStringList labels{metricLabel("task", task.name), metricLabel("of", task.record.outcome.last.target)};
    gauges.add("task_failed", "1 if a step or the calendar last failed, or did not run.",
               gaugeOf(task.health.loadStatus == LoadStatus::Failed), labels);
    gauges.add("task_overdue", "1 if a step is overdue.", gaugeOf(task.health.loadStatus == LoadStatus::Overdue),
               labels);
}

} // namespace

QString metricsText(const Project& project, const std::optional<Monitoring>& monitoring, bool strict)
{
    Gauges gauges(project.title());
    gauges.add("up", "1 if the warehouse could be read.", gaugeOf(monitoring.has_value()));
    gauges.add("ok", "1 if status would exit with 0.", gaugeOf(monitoring && monitoring->isOk(strict)));
    if (!monitoring)
        return gauges.text();
    const std::vector<Monitoring::LiveRun>& running = monitoring->running;
    gauges.add("runs_live", "Runs that are under way.", double(running.size()));
    gauges.add(
        "runs_stuck", "Those of them that seem to be stuck.",
        double(std::ranges::count_if(running, [](const Monitoring::LiveRun& each) { return !each.stuck.isEmpty(); })));
    const auto follower =
        std::ranges::find_if(running, [](const Monitoring::LiveRun& each) { return each.run.isFollowing; });
    gauges.add("following", "1 if a follower is at work.", gaugeOf(follower != running.end()));
    if (const auto lag = follower == running.end() ? std::nullopt : follower->run.lag)
        gauges.add("follow_lag_seconds", "How long a commit to a table that uses the log waits to be loaded.",
                   double(*lag) / oneSecond);
    for (const LogRetention& log : monitoring->logs) {
        const QStringList source{metricLabel("source", log.source)};
        if (!log.fault)
            gauges.add("log_retained_bytes", "The log that the source holds back for this project.", double(log.bytes),
                       source);
        if (log.limit)
            gauges.add("log_limit_bytes", "The most that it holds back: max_slot_wal_keep_size.", double(*log.limit),
                       source);
    }
    for (const Monitoring::Task& task : monitoring->tasks) {
        if (task.record.isTable)
            addTableGauges(gauges, task);
        else
            addStepGauges(gauges, task);
    }
    return gauges.text();
}

} // namespace dd
