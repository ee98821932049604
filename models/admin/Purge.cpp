#include "models/admin/Purge.h"

#include "models/compare/ValueHasher.h"
#include "models/core/Result.h"
#include "models/load/AbandonedLoads.h"
#include "models/load/ColumnChanges.h"
#include "models/load/PartialLoad.h"
#include "models/load/TargetLayout.h"
#include "models/state/Repository.h"
#include "models/state/TaskRow.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString isNoHash(const Dialect& sql, const QString& column)
{
    QString others = sql.quote(column);
    for (const QChar digit : QStringView(u"0123456789abcdef"))
        others = QString("REPLACE(%1, '%2', '')").arg(others, digit);
    return QString("(LENGTH(%1) <> %2 OR LENGTH(%3) > 0)")
        .arg(sql.quote(column), QString::number(ValueHasher::digits), others);
}

void refuseIfLoadedInTheClear(const TableDefinition& table, const QString& column, const Column* known)
{
    const bool isPrivate = (table.excluded + hashedColumns(table.rules)).contains(column, Qt::CaseInsensitive);
    const bool isUnlisted =
        !table.columns.isEmpty() && !(table.columns + table.key).contains(column, Qt::CaseInsensitive);
    const bool isGone = known && (known->mark == droppedMark || known->mark == purgedMark);
    if (!known && !isPrivate)
        throw Error::invalid(tr("The warehouse has no column %1 from this table.").arg(column));
    if (!isPrivate && !isUnlisted && !isGone)
        throw Error::invalid(tr("%1 is still loaded as it is, so the next run would bring it back.").arg(column),
                             tr("First leave it out (--exclude), or hash it (--rule hash:%1).").arg(column));
}

class Purger
{
public:
    Purger(WarehouseConnection& warehouse, const TableDefinition& table, Checkpoint checkpoint, QString part,
           Purge& result)
        : m_warehouse(warehouse), m_sql(warehouse.dialect()), m_table(table), m_checkpoint(std::move(checkpoint)),
          m_part(std::move(part)), m_result(result), m_column(result.column),
          m_known(findNamed(m_checkpoint.columns, m_column)),
          m_keepsHashes(m_known && ValueHasher::isHashed(*m_known)
                        && hashedColumns(table.rules).contains(m_column, Qt::CaseInsensitive)),
          m_isKey(m_checkpoint.settings.key.contains(m_column, Qt::CaseInsensitive))
    {
    }

    void run()
    {
        std::vector<TableName> emptied;
        Transaction transaction(m_warehouse, TransactionKind::Write);
        for (const TableName& place : TargetLayout::familyOf(m_sql, TargetLayout::placeOf(m_sql, m_table))) {
            const auto info = m_warehouse.find(place);
            if (!info || !findColumn(info->columns, runColumn) || !findColumn(info->columns, m_column))
                continue;
            const auto known =
                std::ranges::find(m_result.rows, info->name, [](const auto& each) { return each.first; });
            (known == m_result.rows.end() ? m_result.rows.emplace_back(info->name, 0) : *known).second += empty(*info);
            emptied.push_back(info->place);
        }
        forgetQuotations();
        updateCheckpoint();
        transaction.commit();

        for (const char* own : {"W_ETL_FINDING", "W_ETL_RUN_SDTL", Repository::checkpointTable})
            emptied.push_back({{}, m_sql.ownName(own)});
        for (const Error& error : m_warehouse.eraseRemnants(emptied)) {
            m_result.warnings
                << tr("No query finds the values any more, but the warehouse's files may still hold them. %1")
                       .arg(error.text());
        }
    }

private:
    bool removesRows() const
    {
        return m_isKey && !m_keepsHashes && m_table.key.contains(m_column, Qt::CaseInsensitive);
    }

    /// Returns the number of rows that had a value.
    qint64 empty(const TableInfo& table) const
    {
        const bool isPart = m_part != m_table.targetName() && findColumn(table.columns, datasourceColumn);
        const QString ours =
            isPart ? QString("%1 = %2").arg(datasourceColumn, QString::number(m_table.datasource)) : "1 = 1";
        const QString from = m_sql.table(table.place);
        if (removesRows())
            return m_warehouse.execute(QString("DELETE FROM %1 WHERE %2").arg(from, ours));
        const auto emptyColumn = [&](const Column& column, bool keepsHashes) {
            const bool mayHoldHashes =
                keepsHashes && (column.type.family == ColumnType::Family::Text || column.type.isLoose());
            return m_warehouse.execute(
                QString("UPDATE %1 SET %2 = NULL WHERE %2 IS NOT NULL AND %3 AND %4")
                    .arg(from, m_sql.quote(column.name), ours, mayHoldHashes ? isNoHash(m_sql, column.name) : "1 = 1"));
        };
        for (const Rule::Kind kind :
             {Rule::Kind::Lov, Rule::Kind::Money}) { // What such a rule has derived gives it away.
            const Column* derived = findColumn(table.columns, Rule{kind, m_column}.outputs().first());
            if (derived && !findColumn(m_checkpoint.columns, derived->name))
                emptyColumn(*derived, false);
        }
        return emptyColumn(*findColumn(table.columns, m_column), m_keepsHashes);
    }

    /// Rows are named by their key, or without one by their first values. A message that quotes a value names its
    /// column.
    void forgetQuotations() const
    {
        const Row part{m_part};
        const QString ofPart = " WHERE UPPER(TARGET_TABLE) = UPPER(?)";
        if (m_isKey || m_checkpoint.settings.key.isEmpty()) {
            m_warehouse.execute("DELETE FROM W_ETL_FINDING WHERE TARGET_KEY = ?", {m_part.toUpper()});
            m_warehouse.execute("UPDATE W_ETL_RUN_SDTL SET OVERWROTE = NULL" + ofPart, part);
        }
        const auto mayQuote = [this](const QString& message) {
            return message.contains(m_column, Qt::CaseInsensitive);
        };
        for (const Row& row : m_warehouse.rows(
                 "SELECT " + taskColumns().join(", ") + ", ETL_PROC_WID, SEQ_NUM FROM W_ETL_RUN_SDTL" + ofPart, part)) {
            TableReport task = taskFromRow(row);
            if (task.warnings.removeIf(mayQuote) + task.acknowledged.removeIf(mayQuote) == 0 && !mayQuote(task.error))
                continue;
            if (mayQuote(task.error))
                task.error = tr("Its message was removed by a purge.");
            const Record record = taskRecord(task);
            m_warehouse.execute(
                "UPDATE W_ETL_RUN_SDTL SET WARNINGS = ?, ERROR_TEXT = ?, DETAILS = ? WHERE ETL_PROC_WID = ? AND "
                "SEQ_NUM = ?",
                {record["WARNINGS"], record["ERROR_TEXT"], record["DETAILS"], row[row.size() - 2], row.back()});
        }
    }

    void updateCheckpoint()
    {
        if (m_known && !m_keepsHashes)
            m_known->mark = purgedMark;
        m_checkpoint.unpurged.removeIf([this](const QString& each) { return sameName(each, m_column); });
        m_checkpoint.hasRows = m_checkpoint.hasRows && !removesRows();
        if (sameName(m_checkpoint.proof.column, m_column)) // Its values are the ends of the sweep's slices.
            m_checkpoint.proof = {};
        Repository(&m_warehouse).store(m_part, m_checkpoint);
    }

    WarehouseConnection& m_warehouse;
    const WarehouseDialect& m_sql;
    const TableDefinition& m_table;
    Checkpoint m_checkpoint;
    QString m_part;
    Purge& m_result;
    QString m_column;
    Column* m_known; ///< In the checkpoint.
    bool m_keepsHashes;
    bool m_isKey;
};

/// What entries that have been removed, renumbered or given another target have left of a column.
void purgeLeftovers(WarehouseConnection& warehouse, const Project& project, const TableDefinition& table,
                    const QString& ownPart, Purge& purge)
{
    QSet<QString> inUse{ownPart.toUpper()};
    for (const TableDefinition& each : project.tables)
        inUse << each.partName().toUpper();
    const QString ofThisTarget = table.targetName().toUpper() + '#';
    for (const auto& [part, checkpoint] : Repository(&warehouse).checkpointsOfProject(project.id)) {
        const Column* column = findColumn(checkpoint.columns, purge.column);
        if (inUse.contains(part) || !checkpoint.ownsTarget || !column || column->mark == purgedMark)
            continue;
        TableDefinition former = table;
        former.datasource = part.startsWith(ofThisTarget) ? part.mid(ofThisTarget.size()).toInt() : 0;
        const QString target = QString(part).remove(QRegularExpression(R"(#\d+\z)"));
        if (former.isShared())
            Purger(warehouse, former, checkpoint, part, purge).run();
        else if (sameName(checkpoint.settings.table, table.sourceTable()) && !sameName(target, table.targetName()))
            purge.warnings << tr("%1 was loaded from this table earlier, and is not purged. If it is still there, drop "
                                 "it, with its change log and history.")
                                  .arg(target);
    }
}

} // namespace

Purge Purge::run(const Project& project, const QString& table, const QString& column, const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    if (project.warehouse.driver->isLake())
        throw Error::invalid(tr("DeltaDesk cannot purge a column in %1, whose old snapshots keep every value.")
                                 .arg(project.warehouse.driver->title()),
                             tr("Leave the column out, and drop the target with its change log and history, so that it "
                                "is loaded afresh."));
    return forTable(definition.name, [&] {
        const auto warehouse =
            project.warehouse.exists() ? project.warehouse.openWarehouse(Access::Write, cancellation) : nullptr;
        const Repository repository(warehouse.get());
        // Their rows may have the column too.
        const QStringList discarded = warehouse ? discardAbandonedLoads(project, *warehouse) : QStringList();
        const auto lock = warehouse ? repository.lockTarget(definition.targetName()) : nullptr;
        QString part = definition.partName();
        auto checkpoint = repository.id() ? repository.checkpointOf(part) : std::nullopt;
        if (!checkpoint && repository.id()) // It has not run since it was marked as shared.
            checkpoint = repository.checkpointOf(part = definition.targetName());
        const Column* known = checkpoint ? findColumn(checkpoint->columns, column) : nullptr;
        refuseIfLoadedInTheClear(definition, column, known);

        Purge purge{known ? known->name : column};
        purge.warnings = discarded;
        if (warehouse && PartialLoad(*warehouse, definition).discard())
            purge.warnings << tr("Its unfinished first load has been dropped, and starts again with the next run.");
        if (checkpoint && checkpoint->ownsTarget) {
            repository.ensure();
            Purger(*warehouse, definition, *checkpoint, part, purge).run();
        }
        if (repository.id())
            purgeLeftovers(*warehouse, project, definition, part, purge);
        purge.warnings.removeDuplicates();
        for (const TableDefinition& other : project.tables) {
            if (other.name != definition.name && other.sharesTargetWith(definition))
                purge.warnings
                    << tr("%1 shares the target, and its rows are purged by a purge of its own.").arg(other.name);
        }
        return purge;
    });
}

QString Purge::text() const
{
    QStringList places;
    for (const auto& [table, count] : rows)
        places << tr("%1 in %2").arg(rowsText(count), table);
    return places.isEmpty() ? tr("The warehouse has no values of %1.").arg(column)
                            : tr("%1 is removed from %2.").arg(column, places.join(", "));
}

} // namespace dd
