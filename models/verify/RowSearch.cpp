#include "models/verify/RowSearch.h"

#include "models/pipeline/ColumnHashing.h"

#include <QUuid>

namespace dd {

TraceTerm TraceTerm::parse(const QString& text)
{
    if (text.indexOf('=') < 1)
        throw Error::invalid(tr("\"%1\" does not name a column and a value.").arg(text), tr("Write COLUMN=VALUE."));
    return {text.section('=', 0, 0).trimmed(), text.section('=', 1)};
}

QString RowSearch::condition(const Dialect& sql, const QString& alias, Row& bound) const
{
    QStringList conditions;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const QString column = sql.column(alias, columns[i].name);
        const Value& value = values[i];
        const bool isText = columns[i].type.family == ColumnType::Family::Text;
        bool isWhole = false;
        const qint64 whole = value.text().toLongLong(&isWhole);
        if (value.isNull()) {
            conditions << (isText ? QString("(%1 IS NULL OR %1 = '')") : QString("%1 IS NULL")).arg(column);
        } else if (sql.traits.engine.isLoose && isWhole && !isText) { // An untyped column converts neither.
            conditions << column + " IN (?, ?)";
            bound.insert(bound.end(), {value.text(), whole});
        } else {
            conditions << column + " = " + sql.soughtValue(columns[i].type);
            bound.push_back(value);
        }
    }
    return conditions.isEmpty() ? "1 = 1" : conditions.join(" AND ");
}

std::vector<Row> RowSearch::in(Connection& database, const QString& list, const QString& rows,
                               const QString& among) const
{
    Row bound;
    const QString where = condition(database.dialect(), "t", bound);
    return database.firstRows(QString("SELECT %1 FROM %2 WHERE %3 AND %4").arg(list, rows, where, among), mostRows + 1,
                              bound);
}

std::vector<Row> RowSearch::inSource(SourceConnection& source, const SourceTable& table, const QString& list,
                                     const QString& rows) const
{
    if (std::ranges::none_of(table.selected, ValueHasher::isHashed)) {
        Row bound;
        const QString where = condition(*table.sql, "t", bound);
        return source.firstRows(QString("SELECT %1 FROM %2 WHERE %3").arg(list, rows, where), mostRows + 1, bound);
    }
    RowSearch clear;
    RowSearch hashed;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        RowSearch& part = ValueHasher::isHashed(columns[i]) ? hashed : clear;
        part.columns.push_back(columns[i]);
        part.values.push_back(values[i]);
    }
    const auto hasTheHashes = [&](const Row& row) {
        return std::ranges::equal(hashed.columns, hashed.values, {},
                                  [&](const Column& column) { return row[table.indexOf(column)]; });
    };
    Row bound;
    const QString where = clear.condition(*table.sql, "t", bound);
    const auto stream = readWithHashes(table, source, QString("SELECT %1 FROM %2 WHERE %3").arg(list, rows, where),
                                       table.selected, bound);
    std::vector<Row> found;
    for (Row row; std::ssize(found) <= mostRows && stream->next(row);) {
        if (hasTheHashes(row))
            found.push_back(row);
    }
    return found;
}

RowSearch RowSearch::of(const SourceTable& table, const std::vector<TraceTerm>& terms)
{
    RowSearch search;
    for (const TraceTerm& term : terms) {
        const Column* column = findColumn(table.info.columns, term.column);
        if (!column)
            throw Error::invalid(tr("The source table has no column %1.").arg(term.column),
                                 adviceOnColumns(namesOf(table.info.columns), term.column));
        Value value = term.value.isEmpty() ? Value() : Value(term.value);
        if (const QUuid uuid(term.value); isUuid(column->type) && !uuid.isNull())
            value = uuid.toString(QUuid::WithoutBraces);
        if (const Column* loaded = findColumn(table.loaded, column->name); loaded && ValueHasher::isHashed(*loaded)) {
            if (!ValueHasher::looksHashed(term.value))
                table.hasher.value().hash(value, table.inSource({*loaded}).front().type);
            search.columns.push_back(*loaded);
            search.values.push_back(value);
            continue;
        }
        bool isNumber = false;
        term.value.toDouble(&isNumber);
        if (!value.isNull() && column->type.isNumeric() && !column->type.isLoose() && !isNumber)
            throw Error::invalid(tr("%1 holds numbers, and \"%2\" is not a number.").arg(column->name, term.value));
        if (column->type.family == ColumnType::Family::Binary
            && (term.value.startsWith("0x") || term.value.startsWith("\\x")))
            value.setBytes(Value::Kind::Blob, QByteArray::fromHex(term.value.mid(2).toLatin1()).toStdString());
        search.columns.push_back(*column);
        search.values.push_back(value);
    }
    return search;
}

QString sourceList(const SourceTable& table)
{
    QStringList items;
    for (const Column& column : table.selected) {
        const bool isDigested = column.type.family == ColumnType::Family::Binary && !column.type.isLoose()
                                && !hasExactly(table.key, column.name);
        items << (isDigested ? table.sql->readable(
                      table.sql->digestIfLarge(table.sql->column("t", column.name), column.type), column.type)
                             : table.selectList({column}, "t"));
    }
    return items.join(", ");
}

SourceTable resolveForSearch(const Project& project, const TableDefinition& table, SourceConnection& source,
                             const Repository& repository)
{
    SourceTable resolved = SourceTable::resolve(source, table, repository.privacyOf(project.id, table));
    if (!resolved.privacy.record.hashed.isEmpty())
        resolved.hasher = ValueHasher::of(project);
    return resolved;
}

} // namespace dd
