// The part of TrinoConnection that describes, alters and tidies Iceberg tables. All their names are in lower case.

#include "models/core/Result.h"
#include "models/db/trino/TrinoConnection.h"

#include <QScopedValueRollback>

namespace dd {

namespace {

/// Whether Iceberg can read a column's files as the wider type, without their being written again.
bool widensInPlace(const ColumnType& was, const ColumnType& is)
{
    const bool isNumber = is.family == ColumnType::Family::Integer || is.family == ColumnType::Family::Decimal;
    return isNumber && was.family == is.family && was.scale == is.scale && is.holds(was);
}

} // namespace

std::vector<CatalogueEntry> TrinoConnection::catalogue()
{
    std::vector<CatalogueEntry> entries;
    for (const Row& row : rows("SELECT table_name, table_type = 'VIEW' FROM information_schema.tables WHERE "
                               "table_schema = lower(?) ORDER BY 1",
                               {m_session.address.schema}))
        entries.push_back({row[0].text(), row[1].integer() != 0});
    return entries;
}

std::optional<TableInfo> TrinoConnection::find(const TableName& table)
{
    const TableName place = table.sibling(table.name.toLower());
    TableInfo info{.name = place.text(), .place = place, .knowsIndexes = false};
    const QString schema = table.schema.isEmpty() ? m_session.address.schema : table.schema;
    const auto listColumns = [&] {
        return rows("SELECT column_name, data_type FROM information_schema.columns WHERE table_schema = ? AND "
                    "table_name = ? ORDER BY ordinal_position",
                    {schema.toLower(), place.name});
    };
    std::vector<Row> columns = listColumns();
    // The listing is also empty when the metastore fails, since Trino only logs that.
    if (columns.empty() && isAbsent(place))
        return std::nullopt;
    if (columns.empty())
        columns = listColumns();
    if (columns.empty()) {
        Error error = Error::passing(msg("The server listed no columns for the table %1.").names(info.name),
                                     msg("Check the catalog's metastore, and run again."));
        error.side = side();
        error.quotes = Error::Quotes::NoRows;
        throw Error(error);
    }
    for (const Row& row : columns)
        info.columns.push_back({row[0].text(), dialect().typeNamed(row[1].text())});
    return info;
}

bool TrinoConnection::isAbsent(const TableName& table)
{
    // Outside the transaction that may be under way, which a statement that fails would end.
    const QScopedValueRollback<QByteArray> outside(m_client.transaction, "NONE");
    const auto error = errorOf([&] { rows("SELECT 1 FROM " + dialect().table(table) + " LIMIT 0"); });
    if (error && error->sign != Error::Sign::NoSuchTable)
        throw Error(*error);
    return error.has_value();
}

bool TrinoConnection::hasSchema(const QString& schema)
{
    return firstRow("SELECT 1 FROM information_schema.schemata WHERE schema_name = ?", {schema.toLower()}).has_value();
}

void TrinoConnection::retype(const TableName& table, const Column& column)
{
    const TrinoDialect& sql = dialect();
    const Columns columns = find(table).value().columns;
    const Column* present = findColumn(columns, column.name);
    const ColumnType wanted = sql.typeNamed(sql.stored(column.type).declared);
    if (present->type.declared == wanted.declared)
        return;
    if (widensInPlace(present->type, wanted))
        return Lake::retype(table, column);
    QStringList items;
    for (const Column& each : columns)
        items << QString(&each == present ? "CAST(%1 AS %2) AS %1" : "%1%2")
                     .arg(sql.quote(each.name), &each == present ? wanted.declared : "");
    rewrite(table, items);
}

/// Were it added and then filled, readers who ask for live rows would find none in between.
void TrinoConnection::addFlag(const TableName& table, const QString& column)
{
    rewrite(table, {"*", "CAST('N' AS varchar) AS " + column});
}

void TrinoConnection::rewrite(const TableName& table, const QStringList& selectList)
{
    const QString name = dialect().table(table);
    const QString definition = scalar("SHOW CREATE TABLE " + name).text();
    const qsizetype end = definition.lastIndexOf("\n)\n"); // Of its columns. Its comment and its partitioning follow.
    execute(QString("CREATE OR REPLACE TABLE %1 %2 AS SELECT %3 FROM %1")
                .arg(name, end < 0 ? QString() : definition.mid(end + 3), selectList.join(", ")));
}

std::vector<Lineage> TrinoConnection::lineagesOf(const std::vector<TableName>& tables)
{
    QStringList selects;
    for (const TableName& table : tables)
        selects << QString("SELECT %1, snapshot_id, parent_id FROM %2 WHERE is_current_ancestor")
                       .arg(QString::number(selects.size()), dialect().table(table.sibling(table.name + "$history")));
    // By their parents, since a rollback makes an old snapshot current once more.
    std::vector<QHash<QString, QString>> parents(tables.size());
    for (const Row& row : tables.empty() ? std::vector<Row>() : rows(selects.join(" UNION ALL ")))
        parents.at(std::size_t(row[0].integer()))[row[1].text()] = row[2].text();

    std::vector<Lineage> lineages;
    for (const QHash<QString, QString>& parentOf : parents) {
        const QSet<QString> withChild(parentOf.begin(), parentOf.end());
        const auto newest = std::find_if(parentOf.keyBegin(), parentOf.keyEnd(),
                                         [&](const QString& id) { return !withChild.contains(id); });
        Lineage& lineage = lineages.emplace_back();
        for (QString id = newest == parentOf.keyEnd() ? QString() : *newest; !id.isEmpty(); id = parentOf.value(id))
            lineage.prepend(id);
    }
    return lineages;
}

void TrinoConnection::compact(const TableName& table)
{
    execute("ALTER TABLE " + dialect().table(table) + " EXECUTE optimize");
}

void TrinoConnection::expireSnapshots(const TableName& table, Limit age)
{
    execute(QString("ALTER TABLE %1 EXECUTE expire_snapshots(retention_threshold => '%2s')")
                .arg(dialect().table(table), QString::number(age.length / oneSecond)));
}

} // namespace dd
