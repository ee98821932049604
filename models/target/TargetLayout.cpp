#include "models/target/TargetLayout.h"

#include "models/project/OwnColumns.h"
#include "models/rules/RuleColumns.h"

namespace dd {

namespace {

Column datasourceColumnIn(const Dialect& sql)
{
    return {sql.ownName(datasourceColumn), ColumnType::plain(ColumnType::Family::Integer, 10)};
}

void checkHistory(const TargetLayout& target)
{
    target.sql->checkLength(target.historyPlace.name);
    for (const QString& name : target.history.value()) {
        if (!findColumn(target.loaded, name))
            throw Error::failed(msg("The history keeps %1, which is not among the loaded columns.").names(name));
    }
    for (const char* own : {validFromColumn, validToColumn, currentColumn, deletedColumn})
        refuseCollision(target.historyColumns(), own, msg("Limit the history to other columns."));
}

} // namespace

void refuseCollision(const Columns& loaded, const QString& own, const Message& remedy)
{
    if (findColumn(loaded, own))
        throw Error::failed(msg("The source column %1 has the same name as a column that DeltaDesk adds.").names(own),
                            remedy);
}

TableName TargetLayout::placeOf(const Dialect& sql, const TableDefinition& table)
{
    const QString name = table.target.isEmpty() ? sql.ownName(table.targetName()) : typedName(sql, table.target);
    return sql.traits.hasSchemas ? TableName::parse(name) : TableName{{}, name};
}

KeyIndex TargetLayout::versionsIndex(const Dialect& sql, const TableName& target)
{
    return {target.sibling(target.name + sql.ownName("_VER")),
            {{sql.ownName(alignVersionColumn), ColumnType::plain(ColumnType::Family::Integer)}},
            false};
}

KeyIndex TargetLayout::keyIndex(const Dialect& sql, const TableName& target, Columns key, bool isMerge, bool isShared)
{
    if (isShared && !key.empty())
        key.push_back(datasourceColumnIn(sql));
    return {target, key, isMerge};
}

KeyIndex TargetLayout::historyIndex(const Dialect& sql, const TableName& target, Columns key)
{
    key.push_back({sql.ownName(currentColumn), ColumnType::plain(ColumnType::Family::Text, 1)});
    return {target.sibling(target.name + sql.ownName("_HIST")), key, false};
}

std::vector<TableName> TargetLayout::familyOf(const Dialect& sql, const TableName& target)
{
    return {target, target.sibling(target.name + sql.ownName("_CHG")), historyIndex(sql, target, {}).table,
            versionsIndex(sql, target).table};
}

bool TargetLayout::keysMayCollide() const
{
    const auto arrivesAsItIs = [](const Column& column) {
        return !column.type.isLoose()
               && (column.type.family == ColumnType::Family::Integer || column.type.family == ColumnType::Family::Text);
    };
    return !append && !sql->traits.indexesKeys && !std::ranges::all_of(key, arrivesAsItIs);
}

void TargetLayout::refuseRepeatedKeys(Connection& warehouse, const QString& rows) const
{
    const auto repeated = warehouse.firstRows(
        QString("SELECT %1 FROM %2 s GROUP BY %1 HAVING COUNT(*) > 1").arg(sql->list(key), rows), 1);
    if (!repeated.empty())
        throw Error::failed(msg("Two keys that differ in the source are equal in %1: %2.")
                                .names(sql->name())
                                .arg(textsOfKey(repeated.front()).join(", ").left(200)),
                            msg("Fix one of them, or filter its row out."));
}

Columns TargetLayout::sharingColumns() const
{
    return isShared() ? Columns{datasourceColumnIn(*sql)} : Columns();
}

Columns TargetLayout::historyColumns() const
{
    Columns columns = loaded;
    if (history && !history->isEmpty())
        std::erase_if(columns, [&](const Column& column) {
            return !hasExactly(key, column.name) && !history->contains(column.name, Qt::CaseInsensitive);
        });
    std::ranges::copy(sharingColumns(), std::back_inserter(columns));
    return columns;
}

TargetLayout TargetLayout::of(const Dialect& sql, const TableDefinition& table, const Columns& key,
                              const Columns& loaded, const QString& indexSpace)
{
    const TableName place = placeOf(sql, table);
    return {.sql = &sql,
            .name = place.text(),
            .place = place,
            .logPlace = place.sibling(place.name + sql.ownName("_CHG")),
            .versionsPlace = versionsIndex(sql, place).table,
            .historyPlace = historyIndex(sql, place, {}).table,
            .indexSpace = indexSpace,
            .key = key,
            .loaded = loaded,
            .rules = table.rules,
            .derived = ruleColumns(sql, table.rules, loaded),
            .append = !table.isMerge(),
            .flagsDeletes = table.isMerge() && table.onDelete == DeleteAction::Flag,
            .logsChanges = table.changeLog,
            .findsDeletes = table.deleteDetection() != DeleteDetection::Ignore,
            .history = table.history,
            .datasource = table.datasource,
            .historyFrom = table.historyFrom};
}

void TargetLayout::checkNames() const
{
    const bool hasSiblings = logsChanges || keepsVersions();
    for (const QString& each : namesOf(loaded) + QStringList((hasSiblings ? logPlace : place).name))
        sql->checkLength(each);
    const Message leaveOut = msg("Leave that column out of the table.");
    sql->checkNames(place, loaded);
    refuseCollision(loaded, runColumn, leaveOut);
    if (flagsDeletes)
        refuseCollision(loaded, deletedColumn,
                        msg("Leave that column out of the table, or have deletes remove their rows."));
    if (logsChanges)
        refuseCollision(loaded, signColumn, leaveOut);
    if (keepsVersions())
        refuseCollision(loaded, alignVersionColumn, leaveOut);
    if (isShared())
        refuseCollision(loaded, datasourceColumn, leaveOut);
    if (history)
        checkHistory(*this);
}

} // namespace dd
