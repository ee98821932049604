#include "models/source/WatchedStamp.h"

namespace dd {
namespace {

constexpr const char* relatedAlias = "etl_related";

} // namespace

WatchedStamp WatchedStamp::resolve(SourceConnection& source, const Watch& watch, const Columns& own)
{
    const auto table = source.describe(watch.table);
    if (!table)
        throw Error::failed(msg("The source has no table or view %1 to take a timestamp from.").names(watch.table));
    const auto columnOf = [&](const Columns& columns, const QString& name, const Message& message) {
        const Column* found = findColumn(columns, name);
        if (!found)
            throw Error::failed(message, adviceOnColumns(namesOf(columns), name));
        return *found;
    };
    const auto theirColumn = [&](const QString& name) {
        return columnOf(table->columns, name, msg("The related table %1 has no column %2.").names(table->name, name));
    };
    WatchedStamp watched{.sql = &source.dialect(), .table = *table, .stamp = theirColumn(watch.stamp)};
    // A server cannot tell the latest of times that are written as texts or numbers.
    if (!watched.stamp.type.isTemporal() && !watched.stamp.type.isLoose())
        throw Error::failed(msg("%1 has the type %2, but a related table's timestamp needs a date or time type.")
                                .names(watch.stampText(), watched.stamp.type.declared));
    watched.watch = {table->name, watched.stamp.name};
    for (const QString& name : watch.ours)
        watched.watch.ours << columnOf(own, name, msg("The source table has no column %1.").names(name)).name;
    for (const QString& name : watch.theirs)
        watched.watch.theirs << theirColumn(name).name;
    watched.column = {unusedName(own, watched.sql->internalName(table->place.name + '_' + watched.stamp.name)),
                      watched.stamp.type};
    return watched;
}

QString WatchedStamp::related(const QString& alias) const
{
    QStringList equal;
    for (qsizetype i = 0; i < watch.ours.size(); ++i)
        equal << sql->column(relatedAlias, watch.theirs[i]) + " = " + sql->column(alias, watch.ours[i]);
    return QString("FROM %1 %2 WHERE %3").arg(sql->table(table.place), relatedAlias, equal.join(" AND "));
}

QString WatchedStamp::newest(const QString& alias) const
{
    return '(' + sql->newestStamp(relatedAlias, stamp, related(alias)) + ')';
}

QString WatchedStamp::hasAny(const QString& alias) const
{
    return "EXISTS (SELECT 1 " + related(alias) + ')';
}

QString WatchedStamp::hasAnyIn(const QString& alias, const DeltaScale& scale, const DeltaRange& range) const
{
    return QString("EXISTS (SELECT 1 %1 AND %2)")
        .arg(related(alias), sql->inRange(relatedAlias, {stamp}, scale, range));
}

} // namespace dd
