#include "models/admin/Erasure.h"

#include "models/run/chunks/AbandonedLoads.h"
#include "models/run/chunks/ChunkLedger.h"
#include "models/state/LogRecords.h"
#include "models/state/Repository.h"
#include "models/state/TaskRow.h"

#include <QFile>
#include <QRegularExpression>

namespace dd {
namespace {

/// Returns whether it has changed anything.
bool scrubMessages(TableReport& task, const Scrubbing& scrubbing)
{
    const auto quotes = [&](const Warning& warning) {
        // One that consists of names and counts quotes nothing, but it is outdated if it is about the purged column.
        const std::vector<Message::Part> facts = warning.message.facts();
        if (std::ranges::count(facts, Message::Kind::Value, &Message::Part::kind) > 0)
            return scrubbing.quotes(warning.text(), false);
        return std::ranges::any_of(
            facts, [&](const Message::Part& fact) { return sameName(fact.words, scrubbing.purgedColumn); });
    };
    const QString error = task.error.text();
    const bool errorQuotes = !error.isEmpty() && error != scrubbing.replacement.text() && scrubbing.quotes(error, true);
    if (errorQuotes)
        task.error = scrubbing.replacement;
    return task.warnings.removeIf(quotes) + task.acknowledged.removeIf(quotes) > 0 || errorQuotes;
}

} // namespace

QString columnToPurgeIn(const Warning& warning)
{
    if (warning.id != "clear-values-remain" && warning.id != "private-values-remain")
        return {};
    const std::vector<Message::Part> facts = warning.message.facts();
    return facts.empty() ? QString() : facts.front().words; // Both name the column first.
}

void Erasure::add(ValuePlace::Kind kind, const QString& name, qint64 count)
{
    const auto known = std::ranges::find(items, name, &Item::name);
    (known == items.end() ? items.emplace_back(Item{kind, name}) : *known).count += count;
}

Eraser::Eraser(const Project& project, const QString& table, const Cancellation& cancellation)
    : m_project(project), m_table(project.table(table))
{
    if (project.warehouse.driver->capabilities().keepsSnapshots)
        throw Error::invalid(tr("DeltaDesk cannot erase values in %1, whose old snapshots keep them.")
                                 .arg(project.warehouse.driver->title()),
                             tr("Drop the target with its change log and history, so that it is loaded afresh."));
    if (!project.warehouse.exists())
        return;
    m_warehouse = project.warehouse.openWarehouse(Access::Write, cancellation);
    result.warnings = discardAbandonedLoads(project, *m_warehouse);

    const Repository repository(m_warehouse.get());
    QStringList locked{m_table.targetName()};
    m_locks.push_back(repository.lockTarget(m_table.targetName()));
    if (repository.id())
        repository.ensure();
    m_holders = ValueHolder::formerOf(project, m_table, *m_warehouse);
    for (const ValueHolder& holder : m_holders) {
        if (hasName(locked, holder.table.targetName()))
            continue;
        locked << holder.table.targetName();
        m_locks.push_back(repository.lockTarget(locked.last()));
    }
    m_holders.insert(m_holders.begin(), ValueHolder::of(m_table, *m_warehouse));
}

void Eraser::eraseFrom(const ValueHolder& holder, const std::function<void(const ValuePlace&)>& erase)
{
    std::optional<Transaction> transaction;
    const auto commit = [&] {
        if (transaction)
            transaction->commit();
        transaction.reset();
    };
    for (const ValuePlace& place : valuePlacesOf(m_project, holder, *m_warehouse)) {
        if (!place.isTransactional())
            commit();
        else if (!transaction)
            transaction.emplace(*m_warehouse, TransactionKind::Write);
        erase(place);

        const auto info = place.isTransactional() ? m_warehouse->find(place.table) : std::nullopt;
        const auto isIt = [&](const TableName& table) { return table.text() == info->place.text(); };
        if (info && std::ranges::none_of(m_visited, isIt))
            m_visited.push_back(info->place);
    }
    commit();
}

void Eraser::dropWorkTables(const ValueHolder& holder)
{
    if (ChunkLedger(*m_warehouse, holder.isFormer ? holder.table : m_table).discard())
        result.warnings << tr("Its unfinished first load has been dropped, and starts again with the next run.");
}

/// A key that is still in the source's log will be queued, but only until the table's next run.
void Eraser::dropQueuedKeys(const ValueHolder& holder)
{
    const LogRecords records(*m_warehouse, m_project.id, holder.table.source);
    const auto subscription = records.subscriptionOf(holder.table.checkpointKey());
    const bool runsSoon = holder.table.usesLog() && !holder.table.paused && !holder.isFormer;
    if (!subscription || (runsSoon && records.batchesOf(subscription->token).isEmpty()))
        return;
    records.castDoubt(*subscription, LogDoubt::RowForgotten);
    result.warnings << tr(
        "The keys that were queued from the log have been dropped, so its next run compares every row.");
}

void Eraser::scrubLog(const ValuePlace& place, const Scrubbing& scrubbing)
{
    // In place, so that a run of another table, which has it open, goes on writing to it.
    QFile file(place.path);
    if (!file.open(QIODevice::ReadWrite)) {
        result.warnings << tr("%1 cannot be written: %2").arg(place.path, file.errorString());
        return;
    }
    const QRegularExpression ofTable(
        QString(R"(\A\S+ \[\d+\] (warning|error|output): (%1[:>] .*))").arg(QRegularExpression::escape(m_table.name)));
    QByteArrayList lines = file.readAll().split('\n');
    const qsizetype removed = lines.removeIf([&](const QByteArray& line) {
        const QString text = QString::fromUtf8(line);
        const QRegularExpressionMatch match = ofTable.match(text);
        return match.hasMatch() && scrubbing.quotes(match.captured(2), match.captured(1) != "warning");
    });
    const QByteArray kept = lines.join('\n');
    if (removed > 0 && !(file.seek(0) && file.write(kept) == kept.size() && file.resize(kept.size())))
        throw Error::failed(tr("%1 cannot be written: %2").arg(place.path, file.errorString()));
    result.add(place.kind, place.path, removed);
}

void Eraser::scrubRunRecords(const ValueHolder& holder, const ValuePlace& place, const Scrubbing& scrubbing)
{
    // By its name too, for the runs that it had with a target which was never loaded.
    const std::vector<Row> tasks =
        m_warehouse->rows("SELECT ETL_PROC_WID, SEQ_NUM FROM W_ETL_RUN_SDTL WHERE UPPER(TARGET_TABLE) = UPPER(?) OR "
                          "(SOURCE_TABLE = ? AND "
                          "ETL_PROC_WID IN (SELECT ETL_PROC_WID FROM W_ETL_RUN_S WHERE PROJECT_ID = ?))",
                          {holder.table.checkpointKey(), m_table.name, m_project.id});
    const QString where = " WHERE ETL_PROC_WID = ? AND SEQ_NUM = ?";
    const auto update = [&](const QString& assignments, Row values, const Row& task) {
        values.insert(values.end(), task.begin(), task.end());
        m_warehouse->execute("UPDATE W_ETL_RUN_SDTL SET " + assignments + where, values);
    };

    qint64 changed = 0;
    for (const Row& task : tasks) {
        const Row row =
            m_warehouse
                ->rows("SELECT " + taskColumns().join(", ") + ", SQL_TEXT, OVERWROTE FROM W_ETL_RUN_SDTL" + where, task)
                .at(0);
        TableReport report = taskFromRow(row);
        const QString sql = row[row.size() - 2].text();
        std::vector<Overwrite> overwrites = overwritesFromJson(row.back().text());

        const bool hadMessages = scrubMessages(report, scrubbing);
        if (hadMessages) {
            const Record record = taskRecord(report);
            update("WARNINGS = ?, ERROR_TEXT = ?, DETAILS = ?",
                   {record["WARNINGS"], record["ERROR_TEXT"], record["DETAILS"]}, task);
        }
        const QString cleanSql = scrubbing.cleanSql(sql);
        if (cleanSql != sql)
            update("SQL_TEXT = ?", {textOrNull(cleanSql)}, task);
        const bool hadKeys = std::erase_if(overwrites, scrubbing.dropsKey) > 0;
        if (hadKeys)
            update("OVERWROTE = ?", {overwrites.empty() ? Value() : Value(overwritesToJson(overwrites))}, task);
        changed += qint64(hadMessages || hadKeys || cleanSql != sql);
    }
    result.add(place.kind, place.name(), changed);
}

Erasure Eraser::finish()
{
    for (const Error& error : m_warehouse ? m_warehouse->eraseRemnants(m_visited) : std::vector<Error>())
        result.warnings
            << tr("No query can find the values any more, but the warehouse's files may still hold them. %1")
                   .arg(error.text());
    result.warnings.removeDuplicates();
    return result;
}

} // namespace dd
