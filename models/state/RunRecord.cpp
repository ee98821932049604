#include "models/state/RunRecord.h"

#include "models/core/Platform.h"
#include "models/state/Repository.h"
#include "models/state/RunHistory.h"
#include "models/state/TaskRow.h"

#include <QCoreApplication>

namespace dd {
namespace {

/// "etl@host, pid 123".
QString thisProcess()
{
    return QString("%1@%2, pid %3")
        .arg(platform::accountName(), QSysInfo::machineHostName(), QString::number(QCoreApplication::applicationPid()));
}

Record withSql(const TableReport& task)
{
    Record record = taskRecord(task);
    record.add({"SQL_TEXT", textOrNull(task.sql)});
    return record;
}

} // namespace

RunRecord::RunRecord(const Project& project, WarehouseConnection& warehouse, const RunReport& run)
    : m_project(project), m_warehouse(warehouse.repository())
{
    Transaction transaction(m_warehouse, TransactionKind::Write);
    m_warehouse.execute("UPDATE W_ETL_VERSION SET WAREHOUSE_ID = WAREHOUSE_ID"); // Runs take their numbers in turn.
    m_number = Repository(&m_warehouse).nextRunNumber();
    for (const Row& earlier : m_warehouse.rows("SELECT ETL_PROC_WID FROM W_ETL_RUN_S WHERE STATUS = 'running'")) {
        if (!m_warehouse.isLocked(runLockName(earlier[0].integer())))
            m_warehouse.execute(
                "UPDATE W_ETL_RUN_S SET STATUS = 'interrupted' WHERE STATUS = 'running' AND ETL_PROC_WID = ?", earlier);
    }
    holdLock();
    Record record = runRecord({.run = m_number,
                               .status = RunStatus::Running,
                               .started = run.started,
                               .plan = run.plan,
                               .full = run.full,
                               .restartOf = run.restartOf,
                               .startedBy = thisProcess()});
    record.add({"PROJECT_ID", project.id});
    record.add({"HEARD_UTC", RunPulse::now(m_warehouse)});
    record.insertInto(m_warehouse, "W_ETL_RUN_S");
    for (const TableReport& task : run.tables)
        insert(m_tasks++, task);
    transaction.commit();
}

bool RunRecord::holdLock()
{
    m_pulse.reset();
    m_alive = m_warehouse.tryLock(runLockName(m_number));
    if (m_alive)
        m_pulse.emplace(m_project.warehouse.repositoryEndpoint(), m_number, *m_alive);
    return m_alive != nullptr;
}

void RunRecord::insert(std::size_t position, const TableReport& task)
{
    Record record = withSql(task);
    record.add({"ETL_PROC_WID", m_number});
    record.add({"SEQ_NUM", qint64(position)});
    record.insertInto(m_warehouse, "W_ETL_RUN_SDTL");
}

Query RunRecord::update(std::size_t position, const TableReport& task) const
{
    const Record record = withSql(task);
    Row values = record.values();
    values.insert(values.end(), {m_number, qint64(position)});
    const QString unlessCompleted = task.hasLoaded() ? "" : " AND STATUS <> 'completed'";
    return {QString("UPDATE W_ETL_RUN_SDTL SET %1 = ? WHERE ETL_PROC_WID = ? AND SEQ_NUM = ?%2")
                .arg(record.columns().join(" = ?, "), unlessCompleted),
            values};
}

void RunRecord::record(WarehouseConnection& through, std::size_t position, const TableReport& task) const
{
    const Query statement = update(position, task);
    through.repository().execute(statement.sql, statement.values);
}

void RunRecord::post(WarehouseConnection& through, std::size_t position, const TableReport& task) const
{
    const Query statement = update(position, task);
    if (&through.repository() == &through)
        through.post(statement.sql, statement.values);
    else // Nothing may follow on that connection, to take the statement along.
        through.repository().execute(statement.sql, statement.values);
}

std::optional<TableReport> RunRecord::completed(WarehouseConnection& through, std::size_t position) const
{
    const auto row = through.repository().firstRow(
        QString("SELECT %1, SQL_TEXT FROM W_ETL_RUN_SDTL WHERE ETL_PROC_WID = ? AND SEQ_NUM = ? AND STATUS = ?")
            .arg(taskColumns().join(", ")),
        {m_number, qint64(position), runStatusNames.of(RunStatus::Completed)});
    if (!row)
        return std::nullopt;
    TableReport task = taskFromRow(*row);
    task.sql = row->back().text();
    return task;
}

void RunRecord::drop(std::size_t position)
{
    m_warehouse.execute("DELETE FROM W_ETL_RUN_SDTL WHERE ETL_PROC_WID = ? AND SEQ_NUM = ? AND STATUS = 'queued'",
                        {m_number, qint64(position)});
}

void RunRecord::finish(const RunReport& run)
{
    m_pulse.reset();
    const Connection::Uninterrupted shield(m_warehouse);
    Transaction transaction(m_warehouse, TransactionKind::Write);
    for (std::size_t i = 0; i < run.tables.size(); ++i) {
        if (const bool isOnRecord = i < m_tasks; isOnRecord)
            post(m_warehouse, i, run.tables[i]);
        else
            insert(i, run.tables[i]);
    }
    m_warehouse.execute("UPDATE W_ETL_RUN_S SET STATUS = ?, ENDED_UTC = ?, ERROR_TEXT = ? WHERE ETL_PROC_WID = ?",
                        {runStatusNames.of(run.status), utcText(run.ended), textOrNull(run.error.text()), m_number});
    transaction.commit();
}

void RunRecord::forgetRunsBefore(const QDateTime& time)
{
    const std::vector<Row> old = m_warehouse.rows(
        QString(
            "SELECT ETL_PROC_WID FROM W_ETL_RUN_S WHERE %1 AND STARTED_UTC < ? AND ETL_PROC_WID < ? AND ETL_PROC_WID "
            "NOT IN (SELECT MAX(ETL_PROC_WID) FROM W_ETL_RUN_SDTL d JOIN W_ETL_RUN_S USING (ETL_PROC_WID) "
            "WHERE %1 AND LOCKED_OUT = 0 GROUP BY SOURCE_TABLE, TARGET_TABLE, d.STATUS) "
            "AND ETL_PROC_WID NOT IN (SELECT ETL_PROC_WID FROM W_ETL_RUN_SDTL WHERE KEPT_CHANGES IS NOT NULL)")
            .arg(RunHistory(&m_warehouse, m_project.id).ownRuns()),
        {utcText(time), m_number});
    if (old.empty())
        return;
    Transaction transaction(m_warehouse, TransactionKind::Write);
    for (const Row& run : old) {
        m_warehouse.execute("DELETE FROM W_ETL_RUN_SDTL WHERE ETL_PROC_WID = ?", run);
        m_warehouse.execute("DELETE FROM W_ETL_RUN_S WHERE ETL_PROC_WID = ?", run);
    }
    transaction.commit();
}

} // namespace dd
