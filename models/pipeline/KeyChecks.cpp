#include "models/pipeline/KeyChecks.h"

#include "models/compare/KeyText.h"
#include "models/compare/RowComparison.h"
#include "models/core/Wording.h"
#include "models/db/Batches.h"
#include "models/db/SqlTemplate.h"
#include "models/pipeline/ColumnHashing.h"

namespace dd {

void checkKeysUnique(const SourceTable& table, SourceConnection& source, const DeltaRange& range)
{
    const Columns& key = table.key;
    if (table.info.guaranteesUnique(namesOf(key)))
        return;
    const SourceDialect& sql = *table.sql;
    QString rows = table.filtered("b");
    if (range.after) { // A row's twin may lie outside the window, where the merge would never see the two together.
        QStringList equal;
        for (const Column& column : key)
            equal << sql.column("b", column.name) + " = " + sql.column("w", column.name);
        rows = fillSql("(SELECT DISTINCT {key} FROM {newRows} WHERE {inRange}) w JOIN {allRows} ON {sameKey}",
                       {{"key", sql.list(key, "n")},
                        {"newRows", table.filtered("n")},
                        {"inRange", table.inRange("n", range)},
                        {"allRows", rows},
                        {"sameKey", equal.join(" AND ")}});
    }
    const QString select = QString("SELECT %1 FROM %2 GROUP BY %3 HAVING COUNT(*) > 1")
                               .arg(table.selectList(key, "b"), rows, exactGrouping(sql, table.inSource(key), "b"));
    Row repeated;
    if (!withHashes(table, streamOf(source.firstRows(select, 1)), key)->next(repeated))
        return;
    if (std::ranges::any_of(repeated, &Value::isNull))
        throw nullKeyError(key, repeated);
    throw Error::badRow(msg("Several rows of the source have the key %1.").arg(keyText(key, repeated)),
                        msg("Choose key columns that identify every row, or fix the rows."));
}

void checkKeyNotNull(const SourceTable& table, const Row& row)
{
    if (std::ranges::any_of(table.keyIndexes(), [&](std::size_t index) { return row[index].isNull(); }))
        throw nullKeyError(table.key, table.keyOf(row));
}

} // namespace dd
