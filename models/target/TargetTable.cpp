#include "models/target/TargetTable.h"

#include "models/compare/ValueHasher.h"
#include "models/project/OwnColumns.h"
#include "models/rules/RuleColumns.h"
#include "models/state/upgrades/Migrations.h"
#include "models/target/ColumnChanges.h"

#include <algorithm>

namespace dd {

TargetTable TargetTable::inspect(WarehouseConnection* warehouse, const TargetLayout& layout,
                                 const std::optional<Checkpoint>& own, const Sharing& sharing)
{
    TargetTable target;
    static_cast<TargetLayout&>(target) = layout;
    target.stored = target.m_inSource = layout.loaded;
    target.owed.logNeedsBalancing = layout.logsChanges;
    const auto info = warehouse ? warehouse->find(target.place) : std::nullopt;
    if (!info)
        target.resolveTypes();
    if (!warehouse)
        return target;

    const std::optional<Checkpoint> checkpoint = info ? target.shapeOf(own, sharing) : own;
    if (info) {
        if (!checkpoint && warehouse->lake() && findColumn(info->columns, runColumn))
            throw target.unknownToRepository();
        if (!checkpoint || !checkpoint->ownsTarget || info->isView || !findColumn(info->columns, runColumn))
            throw notOurs(info->name);
        target.found.exists = true;
        target.place.name = info->place.name;
        target.name = target.place.text();
        target.found.rules = checkpoint->rules;
        target.takeSpellings(*checkpoint, sharing.others);
        target.reconcileColumns(*checkpoint, *info);
        target.reconcileRules(*checkpoint, *info);
        target.reconcileWithSharers(sharing.others, *info);
    } else if (checkpoint && checkpoint->ownsTarget) {
        target.fullReason = tr("its target is missing from the warehouse");
    }
    if (target.logsChanges)
        target.inspectLog(*warehouse, checkpoint, sharing.others);
    if (target.history)
        target.inspectHistory(*warehouse, checkpoint, sharing.others);
    if (target.keepsVersions())
        target.inspectVersions(*warehouse, checkpoint);
    if (info && warehouse->lake())
        target.inspectLineage(*warehouse->lake(), checkpoint.value());
    target.inspectSiblingColumns(info ? info->columns : Columns());
    target.findObstacles(*warehouse);
    target.noteWhatSharersLose(sharing.others, info ? info->columns : Columns());
    return target;
}

void TargetTable::reconcileColumns(const Checkpoint& checkpoint, const TableInfo& info)
{
    for (const Column& known : checkpoint.columns) {
        if (sql->columnMeantBy(known.name, info.columns)
            && findColumn(info.columns, columnHolding(*sql, found.rules, known.name)))
            found.columns.push_back(known);
    }
    QStringList steady;
    for (const Column& known : found.columns) {
        if (Column* now = findCounterpart(known, found.columns, loaded)) {
            const bool mayHaveNewHashKey = checkpoint.wasReset && ValueHasher::isHashed(*now);
            if (follow(known, *now) && !mayHaveNewHashKey)
                steady << now->name;
            if (ValueHasher::isHashed(*now) && checkpoint.unpurged.contains(now->name))
                unpurged << now->name;
            continue;
        }
        if (known.mark == purgedMark) {
            stored.push_back(known);
            continue;
        }
        stored.push_back({known.name, known.type, droppedMark});
        warnings << tr("The column %1 is no longer extracted. It stays in %2, and becomes NULL in each row that "
                       "changes in the source.")
                        .arg(known.name, name);
    }
    for (const QString& column : std::as_const(unpurged))
        warnings << tr("%1 was loaded in the clear before it was hashed. Purge it, to remove what is left of that.")
                        .arg(column);
    if (areReordered(found.columns, loaded))
        doubt = tr("its columns have changed places, as when one is dropped and added again");
    QStringList added = namesOf(loaded);
    added.removeIf([this](const QString& column) { return hasExactly(found.columns, column); });
    if (!added.isEmpty())
        fullReason =
            (added.size() == 1 ? tr("the column %1 is new") : tr("the columns %1 are new")).arg(added.join(", "));
    resolveTypes();
    std::ranges::copy_if(loaded, std::back_inserter(steadyColumns),
                         [&](const Column& column) { return steady.contains(column.name); });

    found.hasFlag = findColumn(info.columns, deletedColumn) && !findColumn(checkpoint.columns, deletedColumn);
    if (found.hasFlag || flagsDeletes)
        refuseCollision(stored, deletedColumn, tr("Choose a new target."));
    for (const auto& [isAdded, own] :
         {std::pair(logsChanges, signColumn), {keepsVersions(), alignVersionColumn}, {isShared(), datasourceColumn}}) {
        if (isAdded)
            refuseCollision(droppedColumns(), own, tr("Drop that column from %1.").arg(name));
    }
    noteWidened();
    // There an index may have to change with its column.
    const auto isWidened = [this](const Column& column) { return hasExactly(owed.widened, column.name); };
    found.keyIndexed =
        hasKeyIndex(checkpoint, info) && !(sql->traits.ddlCommits && std::ranges::any_of(key, isWidened));
    found.knowsIndexByName = found.keyIndexed && info.indexNames.contains(keyIndex().name(*sql));
}

/// Gives `now` the name and the type that it is to have in the target. Returns whether a value that has not changed in
/// the source still arrives as the target has it.
bool TargetTable::follow(const Column& known, Column& now)
{
    now.name = known.name;
    const bool isBack = known.mark == droppedMark || known.mark == purgedMark;
    const bool isRedefined = !isBack && known.mark && known.mark != now.mark;
    if (isBack)
        fullReason = tr("the column %1 is back").arg(now.name);
    if (isRedefined)
        doubt = tr("the column %1 was defined anew").arg(now.name);
    if (followHashing(known, now))
        return false;
    const bool wasHashedAlike = ValueHasher::isHashed(known) == ValueHasher::isHashed(now);
    return followType(known, now) && wasHashedAlike && !isBack && !isRedefined;
}

/// Returns whether the values keep their form.
bool TargetTable::followType(const Column& known, Column& now)
{
    const ColumnType& was = known.type;
    if (isReadDifferently(known, now, *sql)) {
        doubt = tr("the column %1 is now read more exactly").arg(now.name);
        if (was.family == ColumnType::Family::Other && now.type.isNumeric() && was.engine != sql->traits.engine)
            owed.formattedMoney << now.name;
        return false;
    }
    const bool isSameType = was.declared == now.type.declared && was.engine == now.type.engine;
    if (isSameType && now.type.isLoose() && sql->traits.engine.isLoose)
        return true;
    if (isSameType && (was.scale >= now.type.scale || was.size == 0)) {
        std::tie(now.type.family, now.type.size, now.type.scale, now.type.isBuiltIn) =
            std::tie(was.family, was.size, was.scale, was.isBuiltIn);
        return true;
    }
    const auto both = typeHoldingBoth(was, now.type);
    if (!both)
        throw Error::failed(
            tr("The column %1 changed its type from %2 to %3, which is no widening.")
                .arg(now.name, was.declared, now.type.declared),
            findColumn(key, now.name)
                ? tr("Drop %1 so that it is loaded afresh, or choose a new target.").arg(name)
                : tr("Drop the column from %1 so that it is loaded afresh, or choose a new target.").arg(name));
    // A loose warehouse keeps a long decimal as text, and its old numbers lack the zeros that new ones have.
    const bool changesForm = sql->stored(was).family != sql->stored(*both).family;
    const bool keepsForm = keepsValues(was, now.type) && !changesForm;
    if (!keepsForm)
        doubt = tr("the column %1 changed its type from %2 to %3").arg(now.name, was.declared, now.type.declared);
    now.type = *both;
    return keepsForm;
}

/// Returns whether the column is hashed from now on.
bool TargetTable::followHashing(const Column& known, Column& now)
{
    if (!ValueHasher::isHashed(now) || ValueHasher::isHashed(known))
        return false;
    if (known.mark != purgedMark && findColumn(key, now.name))
        throw Error::failed(
            tr("The rows of %1 have their key %2 in the clear, and it is now to be hashed.").arg(name, now.name),
            tr("Purge that column, which removes those rows, or choose a new target."));
    if (known.mark != purgedMark)
        unpurged << now.name;
    // Its old values have to fit as well.
    const bool hasLimit = known.type.family == ColumnType::Family::Text && known.type.size > 0 && !known.type.isLoose();
    now.type.size = hasLimit ? std::max(known.type.size, now.type.size) : 0;
    return true;
}

/// Brings `key`, `stored` and `derived` into line with `loaded`.
void TargetTable::resolveTypes()
{
    std::ranges::copy(loaded, stored.begin());
    key = asLoaded(key);
    if (!found.exists || sql->definitions(stored) != sql->definitions(found.columns))
        makeRoom(stored, key, derived, *sql);
    std::copy_n(stored.begin(), loaded.size(), loaded.begin());
    for (Column& column : key)
        column = *findColumn(loaded, column.name);
    derived = ruleColumns(*sql, rules, loaded);
}

void TargetTable::noteWidened()
{
    for (const Column& known : found.columns) {
        const Column& wanted = *findColumn(stored, known.name);
        const bool isWider = sql->stored(known.type).declared != sql->stored(wanted.type).declared;
        if (!isTranslated(known.name) && isWider)
            owed.widened.push_back(wanted);
        else if (isTranslated(known.name) && !translationOf(found.rules, known.name))
            owed.widened.push_back({known.name, translatedType(*sql, wanted.type)});
    }
    // Those that give up their limit make room for the others.
    std::stable_partition(owed.widened.begin(), owed.widened.end(),
                          [](const Column& column) { return column.type.size == 0; });
}

void TargetTable::findObstacles(WarehouseConnection& warehouse)
{
    if (!found.exists && !place.schema.isEmpty() && !warehouse.hasSchema(place.schema))
        fault = Error::failed(tr("The warehouse has no schema %1, so %2 cannot be created.").arg(place.schema, name),
                              tr("Create that schema, or choose another target."));

    const auto check = [&](const TableName& table, const Columns& retyped) {
        for (const Column& column : retyped) {
            const QStringList obstacles = warehouse.obstaclesToRetyping(table, column.name);
            if (!obstacles.isEmpty())
                fault = Error::failed(
                    tr("The column %1 of %2 has to become %3, which it cannot while this uses it: %4.")
                        .arg(column.name, table.text(), sql->stored(column.type).declared, obstacles.join(", ")),
                    tr("Drop that, run the table, and create it again."));
        }
    };
    for (const auto& [table, changes] :
         {std::pair(logPlace, owed.log), {historyPlace, owed.history}, {versionsPlace, owed.versions}}) {
        check(table, changes.retyped);
        check(table, changes.replaced);
    }
    check(place, owed.widened);
}

Columns TargetTable::asLoaded(const Columns& inSource) const
{
    Columns columns;
    for (const Column& column : inSource) {
        const auto own = std::ranges::find(m_inSource, column.name, &Column::name);
        columns.push_back(own == m_inSource.end() ? column : loaded[std::size_t(own - m_inSource.begin())]);
    }
    return columns;
}

QString TargetTable::selectList(const Columns& inSource, LargeValues large) const
{
    QStringList items;
    for (const Column& column : asLoaded(inSource)) {
        if (!hasExactly(found.columns, column.name)) {
            items << "NULL";
            continue;
        }
        QString value = sql->column("t", column.name);
        if (large == LargeValues::AsDigests && !hasExactly(key, column.name))
            value = sql->digestIfLarge(value, sql->stored(findColumn(found.columns, column.name)->type));
        items << sql->readable(value, column.type);
    }
    return items.join(", ");
}

bool TargetTable::mirrorsSourceTypes() const
{
    return std::ranges::equal(m_inSource, loaded, [this](const Column& own, const Column& kept) {
        return sql->stored(own.type).declared == sql->stored(kept.type).declared;
    });
}

bool TargetTable::hasKeyIndex(const Checkpoint& checkpoint, const TableInfo& info) const
{
    const bool wasAppend = checkpoint.settings.load != LoadMode::Merge;
    if (!sameName(checkpoint.settings.key.join('\n'), namesOf(key).join('\n')) || wasAppend != append || unshared)
        return false;
    if (!sql->traits.indexesKeys)
        return true;
    // Where an index is made outside the load's transaction, it is not a unique one.
    const bool isUnique = !append && !sql->traits.ddlCommits;
    if (isUnique)
        return info.guaranteesUnique(namesOf(keyIndex().key));
    return key.empty() || info.indexed.contains(key.front().name);
}

void TargetTable::reconcileRules(const Checkpoint& checkpoint, const TableInfo& info)
{
    for (const Column& column : derived) {
        refuseCollision(stored, column.name, tr("Drop that column from %1, or do without the rule.").arg(name));
        owed.lacksDerivedColumns = owed.lacksDerivedColumns || !findColumn(info.columns, column.name);
    }
    found.rulesDigest = owed.lacksDerivedColumns ? QString() : checkpoint.rulesDigest;
    for (const Rule& rule : found.rules) {
        for (const QString& output : rule.outputs()) {
            const Column* column = findColumn(info.columns, output);
            if (column && !findColumn(derived, output) && !findColumn(stored, output))
                owed.retired.push_back(*column);
        }
    }
}

void TargetTable::inspectVersions(Connection& warehouse, const std::optional<Checkpoint>& checkpoint)
{
    const auto versions = warehouse.find(versionsPlace);
    if (!versions)
        return;
    if (!checkpoint || !checkpoint->alignVersion || !findColumn(versions->columns, alignVersionColumn))
        throw notOurs(versions->name);
    found.hasVersions = true;
    found.versionsColumns = versions->columns;
    found.alignVersion = *checkpoint->alignVersion;
}

void TargetTable::inspectHistory(Connection& warehouse, const std::optional<Checkpoint>& checkpoint,
                                 const std::vector<Sharer>& sharers)
{
    const auto table = warehouse.find(historyPlace);
    found.hasHistory = table.has_value();
    found.historyColumns = table ? table->columns : Columns();
    found.historyAt = checkpoint ? checkpoint->historyAt : std::nullopt;
    const bool isCurrent = table && found.historyAt && checkpoint->settings.history
                           && std::ranges::all_of(historyColumns(), [&](const Column& column) {
                                  return sql->columnMeantBy(column.name, table->columns);
                              });
    // A column that the history keeps again may have missed a change of type.
    QStringList kept = history.value();
    kept.sort();
    owed.siblingsMayLag = owed.siblingsMayLag || !isCurrent || checkpoint->settings.history != kept;
    if (!isCurrent && fullReason.isEmpty())
        fullReason = tr("its history is missing, or lacks a column");
    if (!table)
        return;
    const Checkpoint* maker = found.historyAt ? &checkpoint.value() : nullptr;
    for (const Sharer& sharer : sharers)
        maker = !maker && sharer.checkpoint.historyAt ? &sharer.checkpoint : maker;
    if (!maker || !findColumn(table->columns, validFromColumn))
        throw notOurs(table->name);
    if (!sameName(maker->historyKey.join('\n'), namesOf(key).join('\n')))
        throw Error::failed(
            tr("%1 keeps the versions of its rows by another key, %2.").arg(table->name, maker->historyKey.join(", ")),
            tr("Rename or drop that table, so that a new history begins."));
}

void TargetTable::inspectLog(Connection& warehouse, const std::optional<Checkpoint>& checkpoint,
                             const std::vector<Sharer>& sharers)
{
    const auto log = warehouse.find(logPlace);
    const auto hasMadeIt = [](const Checkpoint& each) { return each.changeLog != ChangeLogState::None; };
    const bool isKnown =
        (checkpoint && hasMadeIt(*checkpoint)) || std::ranges::any_of(sharers, hasMadeIt, &Sharer::checkpoint);
    if (log && (!isKnown || !findColumn(log->columns, signColumn)))
        throw notOurs(log->name);
    found.hasLog = log.has_value();
    found.logColumns = log ? log->columns : Columns();
    // A column dropped from the target by hand is loaded afresh, which the old log rows would not balance.
    owed.logNeedsBalancing = !log || !found.exists || checkpoint->changeLog != ChangeLogState::Current
                             || found.columns.size() != checkpoint->columns.size()
                             || (owed.lacksDerivedColumns && rules == found.rules);
}

Columns TargetTable::columns() const
{
    Columns all = stored;
    for (Column& column : all) {
        if (isTranslated(column.name))
            column.type = translatedType(*sql, column.type);
    }
    all.insert(all.end(), derived.begin(), derived.end());
    all.insert(all.end(), owed.retired.begin(), owed.retired.end());
    std::ranges::copy(sharingColumns(), std::back_inserter(all));
    return all;
}

Columns TargetTable::columnsCarriedInHistory() const
{
    const bool keepsAllColumns = history && history->isEmpty();
    if (!keepsAllColumns || steadyColumns.size() == loaded.size())
        return {};
    Columns carried = droppedColumns();
    std::erase_if(carried,
                  [this](const Column& column) { return !sql->columnMeantBy(column.name, found.historyColumns); });
    return carried;
}

Columns TargetTable::indexableColumns() const
{
    Columns all = columns();
    all.push_back({sql->ownName(runColumn), ColumnType::plain(ColumnType::Family::Integer)});
    if (flagsDeletes)
        all.push_back({sql->ownName(deletedColumn), ColumnType::plain(ColumnType::Family::Text, 1)});
    return all;
}

QStringList TargetTable::ownColumns() const
{
    return found.hasFlag ? QStringList{runColumn, deletedColumn} : QStringList{runColumn};
}

QString TargetTable::asSource() const
{
    if (!hasRule(found.rules, Rule::Kind::Lov))
        return quoted();
    QString items = ownColumns().join(", ");
    if (isShared() && !unshared)
        items += QString(", ") + datasourceColumn;
    for (const Column& column : found.columns)
        items += ", " + sql->quote(columnHolding(*sql, found.rules, column.name)) + " AS " + sql->quote(column.name);
    return QString("(SELECT %1 FROM %2)").arg(items, quoted());
}

void TargetTable::describeIn(Checkpoint& checkpoint) const
{
    if (unshared)
        std::tie(checkpoint.changeLog, checkpoint.historyAt, checkpoint.historyKey) =
            std::tie(unshared->changeLog, unshared->historyAt, unshared->historyKey);
    checkpoint.columns = stored;
    checkpoint.unpurged = unpurged;
    if (history) {
        checkpoint.historyAt = found.historyAt.value_or(0);
        checkpoint.historyKey = namesOf(key);
    }
    checkpoint.ownsTarget = true;
    checkpoint.rules = rules;
    checkpoint.rulesDigest.clear();
    if (keepsVersions())
        checkpoint.alignVersion = found.alignVersion;
    describeLogIn(checkpoint);
}

void TargetTable::describeLogIn(Checkpoint& checkpoint) const
{
    if (logsChanges)
        checkpoint.changeLog = ChangeLogState::Current;
    else if (checkpoint.changeLog == ChangeLogState::Current)
        checkpoint.changeLog = ChangeLogState::Stale;
}

QString TargetTable::isOurs(const QString& alias) const
{
    if (!isShared() || unshared)
        return "1 = 1";
    return sql->column(alias, sql->ownName(datasourceColumn)) + " = " + QString::number(datasource);
}

QString TargetTable::amongOurs(const QString& condition, const QString& alias) const
{
    return isShared() ? '(' + condition + ") AND " + isOurs(alias) : condition;
}

QString TargetTable::isLive(const QString& alias) const
{
    // In a lake the flag has no default, so a row that somebody else added may lack it.
    const QString unflagged = sql->traits.isLake ? "COALESCE(%1.%2, 'N') = 'N'" : "%1.%2 = 'N'";
    return found.hasFlag ? amongOurs(unflagged.arg(alias, deletedColumn), alias) : isOurs(alias);
}

bool TargetTable::hasRowsIn(Connection& warehouse, const TableName& table) const
{
    return warehouse.firstRow(sql->limited("SELECT 1 FROM " + sql->table(table) + " WHERE " + isOurs({}), 1))
        .has_value();
}

bool TargetTable::comparable() const
{
    return found.exists && !key.empty()
           && std::ranges::all_of(key, [&](const Column& column) { return hasExactly(found.columns, column.name); });
}

} // namespace dd
