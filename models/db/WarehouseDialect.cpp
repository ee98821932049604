#include "models/db/WarehouseDialect.h"

namespace dd {

QString WarehouseDialect::product(const QString& amount, const ColumnType& type, const QString& factor) const
{
    // By way of text, a float gives the digits that it prints.
    const bool isExact = type.family == ColumnType::Family::Integer || type.family == ColumnType::Family::Decimal;
    return QString("CAST(CAST(%1 AS %2) * %3 AS %2)")
        .arg(isExact ? amount : QString("NULLIF(TRIM(CONCAT(%1)), '')").arg(amount), stored(productType()).declared,
             factor);
}

QString WarehouseDialect::dropIndex(const QString& index, const TableName& on) const
{
    return dropIfExists("INDEX", on.sibling(index));
}

QStringList WarehouseDialect::addCounter(const TableName& name, const QString& column, qint64 value) const
{
    return {QString("ALTER TABLE %1 ADD COLUMN %2 INTEGER NOT NULL DEFAULT %3")
                .arg(table(name), column, QString::number(value)),
            QString("ALTER TABLE %1 ALTER COLUMN %2 DROP DEFAULT").arg(table(name), column)};
}

QString WarehouseDialect::renameTable(const TableName& old, const QString& name) const
{
    return QString("ALTER TABLE %1 RENAME TO %2")
        .arg(table(old), traits.schemasAreDatabases ? table(old.sibling(name)) : quote(name));
}

QString WarehouseDialect::retypeColumn(const TableName& on, const Column& column) const
{
    return QString("ALTER TABLE %1 ALTER COLUMN %2 TYPE %3")
        .arg(table(on), quote(column.name), stored(column.type).declared);
}

QString WarehouseDialect::selectByIndex(const QString& list, const TableName& from, const QString&,
                                        const QString& condition) const
{
    return QString("SELECT %1 FROM %2 t WHERE %3").arg(list, table(from), condition);
}

QString WarehouseDialect::givenRows(const Columns& columns, const QString& counter, Row& values) const
{
    QString placeholders;
    for (const Column& each : columns)
        placeholders += ", " + placeholder(each.type);
    QStringList tuples;
    for (std::size_t i = 0; i < values.size() / columns.size(); ++i)
        tuples << '(' + QString::number(i) + placeholders + ')';
    return QString("(WITH etl_batch (%3, %1) AS (VALUES %2) SELECT * FROM etl_batch) k")
        .arg(list(columns), tuples.join(", "), counter);
}

QString WarehouseDialect::insertFrom(const TableName& target, const std::vector<Assignment>& values,
                                     const QString& from) const
{
    QStringList columns;
    QStringList expressions;
    for (const auto& [name, expression] : values) {
        columns << name;
        expressions << expression;
    }
    return QString("INSERT INTO %1 (%2) SELECT %3 FROM %4")
        .arg(table(target), list(columns), expressions.join(", "), from);
}

QString WarehouseDialect::updateKeyed(const TableName& target, const Columns&, const TableName& other,
                                      const QString& match, const std::vector<Assignment>& assignments) const
{
    return QString("UPDATE %1 AS t SET %2 FROM %3 s WHERE %4")
        .arg(table(target), assignmentList(assignments, {}), table(other), match);
}

QString WarehouseDialect::deleteKeyed(const TableName& target, const Columns& key, const TableName& keys,
                                      const QString& condition) const
{
    return QString("DELETE FROM %1 WHERE (%2) IN (SELECT %2 FROM %3) AND %4")
        .arg(table(target), list(key), table(keys), condition);
}

QString WarehouseDialect::assignmentList(const std::vector<Assignment>& assignments, const QString& alias) const
{
    QStringList items;
    for (const Assignment& assignment : assignments)
        items << column(alias, assignment.column) + " = " + assignment.expression;
    return items.join(", ");
}

} // namespace dd
