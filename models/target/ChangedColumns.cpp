#include "models/target/ChangedColumns.h"

#include "models/compare/RowComparison.h"
#include "models/compare/ValueHasher.h"
#include "models/db/Batches.h"

namespace dd {

qint64 countColumnChanges(WarehouseConnection& warehouse, const QString& pairs, const Columns& columns,
                          ColumnChangeCounts& changes)
{
    const Dialect& sql = warehouse.dialect();
    QStringList counts{"COUNT(*)"};
    for (const Column& column : columns)
        counts << QString("COUNT(CASE WHEN NOT (%1) THEN 1 END)").arg(sameValues(sql, {column}, "t", "s"));
    const Row row = warehouse.firstRow(QString("SELECT %1 FROM %2").arg(counts.join(", "), pairs)).value();
    for (std::size_t i = 0; i < columns.size(); ++i)
        changes.add(columns[i].name, row[i + 1].integer());
    return row.front().integer();
}

LoadCounts countsForReview(WarehouseConnection& warehouse, const QString& pairs, const TargetTable& target,
                           LoadCounts counts)
{
    if (counts.updated > 0 && target.steadyColumns.size() < target.loaded.size())
        counts.updated = warehouse
                             .scalar(QString("SELECT COUNT(*) FROM %1 WHERE NOT (%2)")
                                         .arg(pairs, sameValues(*target.sql, target.steadyColumns, "t", "s")))
                             .integer();
    return counts;
}

Message describeChanges(WarehouseConnection& warehouse, const QString& pairs, const Columns& columns,
                        ColumnChangeCounts& changes)
{
    constexpr std::size_t mostColumns = 4;
    const Dialect& sql = warehouse.dialect();
    const QString changedPairs = pairs + " WHERE NOT (" + sameValues(sql, columns, "t", "s") + ')';
    const qint64 rows = countColumnChanges(warehouse, changedPairs, columns, changes);
    Message sentence;
    qint64 mostAlike = std::max<qint64>(rows / 2, 1);
    for (const ColumnChange& change : std::span(changes).first(std::min(changes.size(), mostColumns))) {
        const Column& column = *findColumn(columns, change.column);
        // One statement gives all its rows the same timestamp, which says nothing.
        if (column.type.isTemporal() || ValueHasher::isHashed(column) || change.rows <= mostAlike)
            continue;
        const QString value = sql.digestIfLarge(sql.column("s", column.name), sql.stored(column.type));
        const QString select = QString("SELECT %1 FROM %2 WHERE NOT (%3)")
                                   .arg(sql.readable(value, column.type), pairs, sameValues(sql, {column}, "t", "s"));
        // The Boyer-Moore vote finds the only value that can have a majority, and a second pass counts it.
        Value candidate;
        qint64 lead = 0;
        forEachRow(warehouse.stream(select), [&](const Row& row) {
            if (lead == 0)
                candidate = row.front();
            lead += row.front() == candidate ? 1 : -1;
        });
        qint64 count = 0;
        forEachRow(warehouse.stream(select), [&](const Row& row) { count += qint64(row.front() == candidate); });
        if (count <= mostAlike)
            continue;
        mostAlike = count;
        // The sentence stays in the history, so it quotes no text, which may become private later.
        const bool isQuotable =
            candidate.isNull() || candidate.isNumber() || column.type.isNumeric() || candidate.bytes().empty();
        const Message text = candidate.isNull() ? Message::ofName("NULL") : Message('"' + candidate.excerpt(40) + '"');
        sentence = isQuotable
                       ? msg("%1 becomes %2 in %3 of them.").names(column.name).arg(text, numberMsg(count))
                       : msg("%1 gets one and the same value in %2 of them.").names(column.name).arg(numberMsg(count));
    }
    return sentence;
}

} // namespace dd
