#include "models/state/RunHistory.h"

#include "models/db/Batches.h"
#include "models/db/SqlTemplate.h"
#include "models/state/FollowerRecord.h"
#include "models/state/Repository.h"
#include "models/state/TaskRow.h"
#include "models/state/upgrades/Migrations.h"

namespace dd {
namespace {

/// In W_ETL_RUN_SDTL. A step may have a name like that of a correction, but it also has its SQL or its command.
constexpr const char* isCorrectionTask = "IS_TASK = 1 AND SQL_TEXT IS NULL AND (SOURCE_TABLE LIKE 'repair %' OR "
                                         "SOURCE_TABLE LIKE 'backfill %' OR SOURCE_TABLE LIKE 'undo %')";

/// Whether the run is recorded as running though nothing holds its lock. A run records its end before it lets go.
bool hasDied(WarehouseConnection& warehouse, qint64 run)
{
    return !warehouse.isLocked(runLockName(run))
           && warehouse.scalar("SELECT STATUS FROM W_ETL_RUN_S WHERE ETL_PROC_WID = ?", {run}).text()
                  == runStatusNames.of(RunStatus::Running);
}

RunReport* numbered(std::vector<RunReport>& runs, qint64 number)
{
    const auto run = std::ranges::lower_bound(runs, number, std::greater(), &RunReport::run);
    return run != runs.end() && run->run == number ? &*run : nullptr;
}

/// A run that died could not record what became of its unfinished tasks.
TableReport& addTask(RunReport& run, const Row& row)
{
    TableReport& task = run.tables.emplace_back(taskFromRow(row));
    // A run's own error is also that of the tasks that it ended, which keep it for every language.
    if (!run.error.isEmpty() && row.at(taskColumns().indexOf("ERROR_TEXT")).text() == run.error)
        run.error = task.error;
    if (run.status == RunStatus::Interrupted && !task.hasEnded()) {
        task.status = task.status == RunStatus::Running ? RunStatus::Interrupted : RunStatus::Stopped;
        task.error = run.error;
    }
    return task;
}

} // namespace

RunHistory::RunHistory(WarehouseConnection* warehouse, const std::optional<QString>& project)
    : m_warehouse(Repository(warehouse).id() ? &warehouse->repository() : nullptr)
{
    if (m_warehouse && project && RepositoryFormat(*m_warehouse).has("PROJECT_ID"))
        m_ownRuns = QString("(PROJECT_ID IS NULL OR PROJECT_ID = %1)").arg(m_warehouse->dialect().literal(*project));
}

qint64 RunHistory::newestNumber() const
{
    return m_warehouse ? m_warehouse->scalar("SELECT MAX(ETL_PROC_WID) FROM W_ETL_RUN_S WHERE " + m_ownRuns).integer()
                       : 0;
}

bool RunHistory::hasRun(qint64 number) const
{
    return m_warehouse
           && m_warehouse->firstRow("SELECT 1 FROM W_ETL_RUN_S WHERE ETL_PROC_WID = ? AND " + m_ownRuns, {number});
}

QStringList RunHistory::projectsWithTask(const QString& name) const
{
    QStringList projects;
    if (!m_warehouse || !RepositoryFormat(*m_warehouse).has("PROJECT_ID"))
        return projects;
    for (const Row& row :
         m_warehouse->rows("SELECT DISTINCT PROJECT_ID FROM W_ETL_RUN_S WHERE PROJECT_ID IS NOT NULL AND ETL_PROC_WID "
                           "IN (SELECT ETL_PROC_WID FROM W_ETL_RUN_SDTL WHERE IS_TASK = 1 AND SOURCE_TABLE = ?) AND "
                               + m_ownRuns,
                           {name}))
        projects << row[0].text();
    return projects;
}

std::vector<RunReport> RunHistory::heads(const QString& condition, qint64 limit) const
{
    std::vector<RunReport> runs;
    if (!m_warehouse)
        return runs;
    WarehouseConnection& warehouse = *m_warehouse;
    const QString query = QString("SELECT %1 FROM W_ETL_RUN_S WHERE %2 AND %3 ORDER BY ETL_PROC_WID DESC LIMIT %4")
                              .arg(runRecord({}).columns().join(", "), m_ownRuns, condition, QString::number(limit));
    for (const Row& row : warehouse.rows(query)) {
        RunReport& run = runs.emplace_back(runFromRow(row));
        if (run.status == RunStatus::Interrupted || (run.status == RunStatus::Running && hasDied(warehouse, run.run))) {
            run.status = RunStatus::Interrupted;
            run.error = msg("The run was interrupted, because its process ended unexpectedly.");
        }
    }
    return runs;
}

std::vector<RunReport> RunHistory::withTasks(std::vector<RunReport> runs, bool withSql) const
{
    if (runs.empty())
        return runs;
    const auto rows = m_warehouse->stream(
        QString("SELECT %1, %5, %2, ETL_PROC_WID FROM W_ETL_RUN_SDTL WHERE ETL_PROC_WID "
                "BETWEEN %3 AND %4 ORDER BY ETL_PROC_WID, SEQ_NUM")
            .arg(taskColumns().join(", "), withSql ? "SQL_TEXT" : "NULL", QString::number(runs.back().run),
                 QString::number(runs.front().run), RepositoryFormat(*m_warehouse).list({"UNDONE_BY_WID"})));
    for (Row row; rows->next(row);) {
        if (RunReport* run = numbered(runs, row.back().integer())) {
            TableReport& task = addTask(*run, row);
            task.undoneBy = row[row.size() - 3].integer();
            task.sql = row[row.size() - 2].text();
        }
    }
    return runs;
}

/// A run for each row of W_ETL_RUN_SDTL that `rest`, the end of a query, selects.
std::vector<RunReport> RunHistory::singleTasks(const QString& rest, const Row& values) const
{
    if (!m_warehouse)
        return {};
    const std::vector<Row> rows = m_warehouse->rows(
        QString("SELECT %1, ETL_PROC_WID FROM W_ETL_RUN_SDTL %2").arg(taskColumns().join(", "), rest), values);
    if (rows.empty())
        return {};
    std::vector<RunReport> known = heads("ETL_PROC_WID >= " + QString::number(rows.back().back().integer()));
    std::vector<RunReport> runs;
    for (const Row& row : rows) {
        if (const RunReport* head = numbered(known, row.back().integer()))
            addTask(runs.emplace_back(*head), row);
    }
    return runs;
}

std::vector<RunReport> RunHistory::runs(qint64 limit) const
{
    return withTasks(heads("1 = 1", limit));
}

std::vector<RunDigest> RunHistory::digests(qint64 limit) const
{
    std::vector<RunDigest> digests;
    std::ranges::transform(heads("1 = 1", limit), std::back_inserter(digests),
                           [](const RunReport& run) { return RunDigest{run}; });
    if (digests.empty())
        return digests;
    QString sums;
    for (const char* count : {"EXTRACTED", "INSERTED", "UPDATED", "UNCHANGED", "DELETED", "LATE"})
        sums += QString("SUM(%1 * (1 - IS_TASK)), ").arg(count);
    const QString select =
        fillSql("SELECT ETL_PROC_WID, {sums} COUNT(*), COUNT(CASE STATUS WHEN 'completed' THEN 1 END), "
                "COUNT(NULLIF(WARNINGS, '[]')), COUNT(CASE STATUS WHEN 'failed' THEN 1 END), "
                "SUM(CASE WHEN {isCorrection} THEN INSERTED + UPDATED + DELETED END), "
                "COUNT(CASE WHEN STATUS = 'failed' AND DETAILS LIKE '%\"held\":%' THEN 1 END), COUNT({undoneBy}), "
                "MIN(CASE WHEN {isCorrection} THEN SOURCE_TABLE END) "
                "FROM W_ETL_RUN_SDTL WHERE ETL_PROC_WID >= ? GROUP BY ETL_PROC_WID",
                {{"sums", sums},
                 {"isCorrection", isCorrectionTask},
                 {"undoneBy", RepositoryFormat(*m_warehouse).list({"UNDONE_BY_WID"})}});
    for (const Row& row : m_warehouse->rows(select, {digests.back().run.run})) {
        const auto at = [&](std::size_t column) { return row[column].text().toLongLong(); }; // A sum is a decimal.
        const auto digest = std::ranges::lower_bound(digests, at(0), std::greater(),
                                                     [](const RunDigest& each) { return each.run.run; });
        if (digest != digests.end() && digest->run.run == at(0))
            *digest = {digest->run, {at(1), at(2), at(3), at(4), at(5), at(6)},
                       at(7),       at(8),
                       at(9) > 0,   at(10),
                       at(11),      at(12),
                       at(13) > 0,  TableReport{.table = row[14].text(), .isTask = true}.correction()};
    }
    return digests;
}

QHash<QString, std::vector<RunVolume>> RunHistory::volumesBefore(const RunReport& run, std::size_t most) const
{
    QHash<QString, std::vector<RunVolume>> volumes;
    if (!m_warehouse)
        return volumes;
    // A plan that runs every few minutes must not push the loads of a nightly one out of reach.
    const QString select =
        fillSql("SELECT ETL_PROC_WID, TARGET_TABLE, CHANGED, LOAD_MODE FROM (SELECT ETL_PROC_WID, TARGET_TABLE, "
                "LOAD_MODE, INSERTED + UPDATED + DELETED AS CHANGED, "
                "ROW_NUMBER() OVER (PARTITION BY TARGET_TABLE, LOAD_MODE ORDER BY ETL_PROC_WID DESC) AS AGE FROM "
                "W_ETL_RUN_SDTL "
                "WHERE IS_TASK = 0 AND STATUS = 'completed' AND ETL_PROC_WID < {run} AND ETL_PROC_WID IN "
                "(SELECT ETL_PROC_WID FROM W_ETL_RUN_S WHERE {own})) v WHERE AGE <= "
                "{most} ORDER BY ETL_PROC_WID DESC",
                {{"run", QString::number(run.run)}, {"own", m_ownRuns}, {"most", QString::number(most)}});
    QHash<QString, QString> modes;
    for (const TableReport& task : run.tables)
        modes[task.identity()] = fullLoadNames.of(task.full);
    forEachRow(m_warehouse->stream(select), [&](const Row& row) {
        if (const QString table = tableIdentity(row[1].text()); modes.value(table) == row[3].text())
            volumes[table].push_back({row[0].integer(), row[2].integer()});
    });
    return volumes;
}

RunReport RunHistory::run(qint64 number) const
{
    const auto found = withTasks(heads("ETL_PROC_WID = " + QString::number(number)), true);
    if (found.empty())
        throw Error::invalid(msg("The history has no run %1.").arg(number));
    return found.front();
}

/// By the warehouse's own clock, as the run's machine may have another.
std::optional<Position> RunHistory::silenceOf(qint64 run) const
{
    QDateTime heard = m_warehouse->lockTouched(runLockName(run));
    if (!heard.isValid())
        heard = utcTime(m_warehouse->scalar(QString("SELECT %1 FROM W_ETL_RUN_S WHERE ETL_PROC_WID = ?")
                                                .arg(RepositoryFormat(*m_warehouse).list({"HEARD_UTC"})),
                                            {run}));
    if (!heard.isValid())
        return std::nullopt;
    return m_warehouse->clock() - heard.toMSecsSinceEpoch() * 1000;
}

std::vector<RunReport> RunHistory::liveRuns() const
{
    std::vector<RunReport> live = heads("STATUS = 'running'");
    std::erase_if(live, [](const RunReport& run) { return run.status != RunStatus::Running; });
    for (RunReport& run : live)
        run.silence = silenceOf(run.run);
    for (const FollowerRecord& follower :
         live.empty() ? std::vector<FollowerRecord>() : FollowerRecord::read(*m_warehouse, std::nullopt)) {
        if (const auto run = std::ranges::find(live, follower.run, &RunReport::run); run != live.end()) {
            run->isFollowing = true;
            run->lag = follower.lagAt(m_warehouse->clock());
        }
    }
    return withTasks(live);
}

std::optional<CommitAudit> RunHistory::commitAuditOf(const QString& target, Position now) const
{
    std::optional<CommitAudit> sum;
    for (const RunReport& run : singleTasks(
             QString("WHERE UPPER(TARGET_TABLE) = UPPER(?) AND DETAILS LIKE '%\"commitAudit\"%' AND ETL_PROC_WID "
                     "IN (SELECT ETL_PROC_WID FROM W_ETL_RUN_S WHERE ")
                 + m_ownRuns + ") ORDER BY ETL_PROC_WID DESC",
             {target})) {
        const std::optional<CommitAudit>& audit = run.tables.front().audit;
        if (audit && now - audit->lastCommit < 90 * oneDay)
            sum = sum.value_or(CommitAudit()) += *audit;
    }
    return sum;
}

std::vector<RunReport> RunHistory::runsOf(const QString& target, qint64 limit) const
{
    return singleTasks(
        QString("WHERE UPPER(TARGET_TABLE) = UPPER(?) AND IS_TASK = 0 AND ETL_PROC_WID IN (SELECT ETL_PROC_WID "
                "FROM W_ETL_RUN_S WHERE %1) ORDER BY ETL_PROC_WID DESC LIMIT %2")
            .arg(m_ownRuns, QString::number(limit)),
        {target});
}

std::vector<RunReport> RunHistory::lastOutcomes() const
{
    return singleTasks(
        "WHERE (ETL_PROC_WID, SOURCE_TABLE) IN (SELECT MAX(ETL_PROC_WID), SOURCE_TABLE FROM W_ETL_RUN_SDTL d JOIN "
        "W_ETL_RUN_S USING (ETL_PROC_WID) WHERE "
        + m_ownRuns
        + " GROUP BY SOURCE_TABLE, TARGET_TABLE, d.STATUS, LOCKED_OUT, PLAN_NAME, IS_FULL) ORDER BY ETL_PROC_WID DESC");
}

QHash<QString, std::vector<QDateTime>> RunHistory::dailyCompletions() const
{
    QHash<QString, std::vector<QDateTime>> completions;
    if (!m_warehouse)
        return completions;
    const auto rows = m_warehouse->stream(
        "SELECT SOURCE_TABLE, TARGET_TABLE, IS_TASK, MAX(STARTED_UTC) FROM W_ETL_RUN_SDTL d JOIN W_ETL_RUN_S USING "
        "(ETL_PROC_WID) WHERE d.STATUS = 'completed' AND "
        + m_ownRuns + " GROUP BY SOURCE_TABLE, TARGET_TABLE, IS_TASK, SUBSTR(STARTED_UTC, 1, 10)");
    for (Row row; rows->next(row);) {
        const bool isTask = row[2].integer() != 0;
        const QString identity = isTask ? taskIdentity(row[0].text(), row[1].text()) : tableIdentity(row[1].text());
        completions[identity].push_back(utcTime(row[3]));
    }
    return completions;
}

std::vector<RunReport> RunHistory::lastCorrections() const
{
    return singleTasks(
        QString("WHERE (ETL_PROC_WID, SOURCE_TABLE) IN (SELECT MAX(ETL_PROC_WID), SOURCE_TABLE FROM W_ETL_RUN_SDTL d "
                "JOIN W_ETL_RUN_S USING (ETL_PROC_WID) WHERE %1 AND %2 AND INSERTED + UPDATED + DELETED > 0 GROUP BY "
                "SOURCE_TABLE) ORDER BY ETL_PROC_WID DESC")
            .arg(m_ownRuns, isCorrectionTask));
}

void RunHistory::forEachOverwrite(const QString& target, qint64 since,
                                  const std::function<void(qint64, const Overwrite&)>& take) const
{
    if (!m_warehouse || !RepositoryFormat(*m_warehouse).has("OVERWROTE"))
        return;
    const auto rows =
        m_warehouse->stream("SELECT ETL_PROC_WID, OVERWROTE FROM W_ETL_RUN_SDTL WHERE ETL_PROC_WID >= ? AND "
                            "UPPER(TARGET_TABLE) = UPPER(?) AND OVERWROTE IS NOT NULL ORDER BY ETL_PROC_WID",
                            {since, target});
    for (Row row; rows->next(row);) {
        for (const Overwrite& overwrite : overwritesFromJson(row[1].text()))
            take(row[0].integer(), overwrite);
    }
}

} // namespace dd
