#include "models/db/Dialect.h"

#include "models/core/Error.h"

#include <QCryptographicHash>
#include <QHash>

namespace dd {

QString Dialect::supportNote() const
{
    if (traits.isTested)
        return {};
    return tr("DeltaDesk's SQL for %1 has never run against a live server. Try it on a copy first.").arg(name());
}

QString Dialect::quote(const QString& name) const
{
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString Dialect::literal(const QString& text) const
{
    return '\'' + QString(text).replace('\'', "''") + '\'';
}

QString Dialect::identicalOrStandIn(const QString& a, const QString& b, const ColumnType& type,
                                    const ColumnType& typeOfB) const
{
    const QString shortened = digestIfLarge(b, stored(typeOfB));
    return identical(a, b, type) + (shortened == b ? QString() : " OR " + identical(a, shortened, type));
}

QString Dialect::identical(const QString& a, const QString& b, const ColumnType& type) const
{
    return QString("(CASE WHEN %1 = %2 OR (%3 IS NULL AND %4 IS NULL) THEN 1 ELSE 0 END = 1)")
        .arg(exact(a, type), exact(b, type), a, b);
}

QString Dialect::limited(const QString& select, qint64 rows) const
{
    return select + " LIMIT " + QString::number(rows);
}

QString Dialect::createIndex(const QString& index, const TableName& on, const Columns& key, bool unique) const
{
    return QString("CREATE %1 %2 ON %3 (%4)")
        .arg(unique ? "UNIQUE INDEX" : "INDEX", quote(index), table(on), list(key));
}

QString Dialect::dropIfExists(const QString& kind, const TableName& object) const
{
    return QString("DROP %1 IF EXISTS %2").arg(kind, table(object));
}

QString Dialect::createTable(const TableName& name, const QString& columnDefinitions, bool temporary) const
{
    return QString("CREATE %1 %2 (%3)").arg(temporary ? "TEMPORARY TABLE" : "TABLE", table(name), columnDefinitions);
}

QString Dialect::dayOrTimeLiteral(const QString& text, bool isDay) const
{
    return (traits.engine.isLoose ? "" : isDay ? "DATE " : "TIMESTAMP ") + literal(text);
}

QString Dialect::literalList(const QStringList& texts) const
{
    QStringList items;
    for (const QString& text : texts)
        items << literal(text);
    return items.join(", ");
}

ColumnType Dialect::own(const ColumnType& type, const QString& declared) const
{
    return {declared, type.family, type.isLoose() ? 0 : type.size, type.isLoose() ? 0 : type.scale, traits.engine};
}

QString Dialect::table(const TableName& table) const
{
    return table.schema.isEmpty() ? quote(table.name) : quote(table.schema) + '.' + quote(table.name);
}

QString Dialect::relation(const TableInfo& info) const
{
    // On lines of its own, so that a trailing comment hides nothing of ours.
    const QString item = info.query.isEmpty() ? table(info.place) : "(\n" + info.query + "\n)";
    return info.isReadInSourceZone ? item + ' ' + sourceZoneComment : item;
}

QString Dialect::column(const QString& alias, const QString& name) const
{
    return alias.isEmpty() ? quote(name) : alias + '.' + quote(name);
}

QString Dialect::list(const QStringList& names, const QString& alias) const
{
    QStringList items;
    for (const QString& name : names)
        items << column(alias, name);
    return items.join(", ");
}

QString Dialect::readableList(const Columns& columns, const QString& alias) const
{
    QStringList items;
    for (const Column& each : columns)
        items << readable(column(alias, each.name), each.type);
    return items.join(", ");
}

QString Dialect::definitions(const Columns& columns) const
{
    QStringList items;
    for (const Column& each : columns)
        items << (quote(each.name) + ' ' + stored(each.type).declared).trimmed();
    return items.join(", ");
}

void Dialect::checkLength(const QString& text) const
{
    if (traits.longestName > 0 && text.toUtf8().size() > traits.longestName)
        throw Error::invalid(msg("The name %1 is longer than the %2 bytes that %3 allows.")
                                 .names(text)
                                 .arg(traits.longestName)
                                 .names(name()),
                             msg("Choose a shorter one."));
}

void Dialect::checkNames(const TableName&, const Columns& columns) const
{
    if (!traits.isCaseSensitive) // Every database folds ASCII.
        refuseTwins(columns, [](const QString& text) { return text.toUtf8().toLower(); });
}

void Dialect::refuseTwins(const Columns& columns, const std::function<QByteArray(const QString&)>& folded) const
{
    QHash<QByteArray, QString> byFoldedName;
    for (const Column& column : columns) {
        if (const QString twin = std::exchange(byFoldedName[folded(column.name)], column.name); !twin.isEmpty())
            throw Error::failed(
                msg("%1 cannot tell the columns %2 and %3 apart.").names(name()).arg(twin).names(column.name),
                msg("Leave one of them out of the table."));
    }
}

QString Dialect::internalName(const QString& text) const
{
    if (traits.longestName == 0 || text.toUtf8().size() <= traits.longestName)
        return ownName(text);
    return ownName(text.left(12)
                   + QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

const Column* Dialect::columnMeantBy(const QString& name, const Columns& columns) const
{
    return traits.isCaseSensitive && !hasExactly(columns, name) ? nullptr : findColumn(columns, name);
}

QString Dialect::sortKey(const QString& expression, const ColumnType& type) const
{
    const bool isShortText = type.family == ColumnType::Family::Text && (type.size > 0 || type.isLoose());
    return type.isNumeric() || isShortText ? expression : QString();
}

} // namespace dd
