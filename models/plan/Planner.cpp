#include "models/plan/Planner.h"

#include "models/compare/RowComparison.h"
#include "models/core/Result.h"
#include "models/project/PrivateColumns.h"
#include "models/source/Relation.h"
#include "models/source/images/ImageInstallation.h"
#include "models/state/Repository.h"

namespace dd {
namespace {

QString reasonFromState(const TableInspection& state)
{
    const auto& checkpoint = state.checkpoint;
    if (state.settings.deltaKind == DeltaKind::None)
        return tr("it has no delta column");
    if (state.target.unshared)
        return tr("its target is now shared");
    if (!checkpoint)
        return tr("it has never been loaded");
    if (checkpoint->wasReset)
        return tr("its refresh value was reset");
    if (!state.drift.doubt.isEmpty() && !state.source.definition.isAppend())
        return state.drift.doubt;
    if (const QString change = state.settings.changeSince(checkpoint->settings); !change.isEmpty())
        return change;
    if (!checkpoint->refresh)
        return tr("it has no refresh value yet");
    return state.target.fullReason.isEmpty() ? state.images.fullReason : state.target.fullReason;
}

bool triggersWereInterrupted(const TableInspection& state)
{
    const auto before = state.checkpoint.value().origin.value_or(Origin()).triggerStamps;
    for (const auto& [trigger, stamp] : before.asKeyValueRange()) {
        if (state.origin.triggerStamps.value(trigger, stamp) != stamp)
            return true;
    }
    return false;
}

void takePrecautions(TablePlan& plan, WarehouseConnection& warehouse)
{
    const auto& marks = plan.checkpoint.value().lake;
    const bool isUntouched = marks && marks->snapshots == plan.target.found.snapshots;
    const bool mayBeEmptied = plan.checkpoint.value().hasRows && !isUntouched;
    const bool wasEmptied = mayBeEmptied && plan.target.found.exists && !plan.target.hasRows(warehouse);
    plan.targetWasEmptied = wasEmptied;
    if (wasEmptied && plan.definition().isAppend())
        plan.drift.warnings << tr("%1 has been emptied since the last run.").arg(plan.target.name);
    else if (wasEmptied)
        plan.fullReason = tr("its target has been emptied");
    else if (plan.target.history && mayBeEmptied && !plan.target.hasRowsIn(warehouse, plan.target.historyPlace))
        plan.fullReason = tr("its history has been emptied");
    else if (triggersWereInterrupted(plan))
        plan.fullReason = tr("its triggers were disabled or made anew since the last run");
}

/// Returns the instant at which the window ends.
Position checkClock(TablePlan& plan, const Project& project, const WindowInputs& inputs, SourceConnection& source,
                    const PlanOptions& options)
{
    const Position instant = options.clock ? options.clock() : source.clock();
    const Position trueTime = !options.clock && plan.origin.table.isOnStandby ? source.wallClock() : instant;
    if (!options.clock)
        plan.origin.clockLead = trueTime - systemTime();
    if (plan.checkpoint && plan.fullReason.isEmpty() && !options.refresh) {
        plan.drift.checkClock(*plan.checkpoint, plan.origin, trueTime, inputs, project, plan.definition());
        if (!inputs.append)
            plan.fullReason = plan.drift.doubt;
    }
    return options.asOf ? options.asOf() : instant;
}

/// A name that differs only in case is the same table's, unless the source has both.
bool isSameTable(const QString& loaded, const SourceTable& table, SourceConnection& source)
{
    const QString name = table.definition.sourceTable();
    return loaded == name
           || (sameName(loaded, name) && source.describe(loaded).value_or(table.info).name == table.info.name);
}

/// Hashes that were made with two keys would not join.
void checkHashKey(const ValueHasher& hasher, const Project& project, const TableDefinition& table,
                  const Repository& repository, const std::optional<Checkpoint>& own)
{
    const auto hasKey = [](const std::optional<Checkpoint>& checkpoint) {
        return checkpoint && !checkpoint->wasReset && !checkpoint->hashKeyMark.isEmpty();
    };
    const auto check = [&](const TableDefinition& hashed, const std::optional<Checkpoint>& checkpoint) {
        if (hasKey(checkpoint) && checkpoint->hashKeyMark != hasher.keyMark())
            throw Error::failed(tr("The hash key is not the one that %1 was loaded with.").arg(hashed.name),
                                tr("Give that key. To change it on purpose, reset the refresh value of every table "
                                   "with a hashed column."));
    };
    check(table, own);
    for (const TableDefinition& other : hasKey(own) ? std::vector<TableDefinition>() : project.tables) {
        if (hasRule(other.rules, Rule::Kind::Hash))
            check(other, repository.checkpointOf(other.checkpointKey()));
    }
}

Sharing sharingOf(const TableInspection& state, const TargetLayout& layout, const Databases& databases)
{
    const TableDefinition& table = state.source.definition;
    if (table.hasExternalLoader() || (state.checkpoint && !table.isShared()))
        return {};
    Sharing sharing{databases.repository().sharersOf(table.targetName())};
    std::erase_if(sharing.others, [&](const Sharer& each) { return sameName(each.part, table.checkpointKey()); });
    const auto unshared = table.isShared() ? databases.repository().checkpointOf(table.targetName()) : std::nullopt;
    if (!unshared || !databases.warehouse->find(layout.place))
        return sharing;
    const bool isSameSource =
        unshared->origin ? isSameDatabase(*unshared->origin, state.origin) : table.source.isEmpty();
    if (!isSameSource || !isSameTable(unshared->settings.table, state.source, *databases.source))
        throw Error::failed(tr("The target %1 holds the rows of %2, and is not shared yet.")
                                .arg(table.targetName(), unshared->settings.table),
                            tr("Mark the table that loaded it as shared, and run that first."));
    sharing.unshared = unshared;
    return sharing;
}

/// A warehouse with date types must be told what the numbers in a loose source's dates mean. Once that is known, it
/// stays.
void resolveTimeForms(SourceTable& table, const std::optional<Checkpoint>& checkpoint, SourceConnection& source)
{
    for (const Column& column : Columns(table.loaded)) {
        if (!column.type.isLoose() || !column.type.isTemporal() || hasExactly(table.delta, column.name))
            continue;
        const Column* known = checkpoint ? findColumn(checkpoint->columns, column.name) : nullptr;
        const bool isSameColumn = known && known->mark == column.mark && known->type.declared == column.type.declared;
        const TimeForm settled = isSameColumn ? known->type.timeForm : TimeForm::PerValue;
        const bool stays = hasNumbers(settled) || settled == TimeForm::Unknown;
        table.setTimeForm(column.name, stays ? settled : source.timeFormOf(table.info, column));
    }
}

/// A table that is gone from under its name, or has lost a column, may well have been migrated.
SourceTable resolveOrTellLosses(SourceConnection& source, const TableDefinition& table, const PrivacyRecord& last)
{
    try {
        return SourceTable::resolve(source, table, last);
    } catch (Error& error) {
        if (error.side != Side::None || !table.usesImages())
            throw;
        if (const qint64 losses = lossesOf(source, table); losses > 0)
            error.cause += ' ' + lossNotice(losses);
        error.advice = (error.advice + ' '
                        + tr("If the application has renamed it, change the table's settings to match and apply its "
                             "change capture script; the next run is then a full load."))
                           .trimmed();
        throw;
    }
}

/// Call it after the clock has been read: a transaction that has ended by now is one whose rows the extract sees.
void applyOpenTransactions(TablePlan& plan, WindowInputs& inputs, SourceConnection& source)
{
    const auto open = source.openTransactions();
    if (!open)
        return;
    if (!plan.definition().isTimed()) {
        (open->oldest ? plan.cautions : plan.notes) << tr(
            "An open transaction cannot be placed among pointers, so only the limits guard against late commits.");
        return;
    }
    if (!open->blindSpot.isEmpty())
        plan.cautions << tr("Not all open transactions can be seen, because %1. Only the limits guard against those.")
                             .arg(open->blindSpot);
    if (!open->oldest)
        return;
    const Window without = Window::of(inputs);
    inputs.openEdge = inputs.scale.ofInstant(*open->oldest) - plan.source.tick();
    const Window with = Window::of(inputs);
    if (inputs.append ? with.range.upTo != without.range.upTo : with.nextAfter() != without.nextAfter())
        plan.cautions << (inputs.append
                              ? tr("A transaction, %1, has been open since %2. The window stops there.")
                              : tr("A transaction, %1, has been open since %2. The next window reaches back to then."))
                             .arg(open->who, DeltaScale{DeltaKind::Timestamp, inputs.scale.zone}.text(
                                                 floorTo(*open->oldest, oneSecond)));
}

bool isKeyComparisonDue(const TablePlan& plan, const Project& project, const Databases& databases,
                        const PlanOptions& options)
{
    std::optional<Limit> interval = plan.definition().compareEvery;
    const std::optional<Position> last = plan.checkpoint ? plan.checkpoint->keysComparedAt : std::nullopt;
    if (!interval || !last)
        return true;
    // The sweep leaves missing and deleted rows to this comparison, and promises that all are right within its period.
    if (const SweepPeriod sweep = plan.definition().sweepPeriod(project.settings); sweep.isOn())
        interval = std::min(*interval, sweep.period);
    const std::optional<Verification> verified =
        databases.repository().lastVerification(plan.definition().checkpointKey());
    if (verified && verified->counts.extra > verified->counts.repaired
        && verified->afterRun >= plan.checkpoint->keysComparedBy)
        return true;
    const Clock& standIn = options.asOf ? options.asOf : options.clock;
    Position now = plan.instant.value_or(0);
    if (!plan.instant)
        now = standIn ? standIn() : databases.source->clock();
    // Runs start a little earlier or later each time, which should not put a comparison off by a whole run.
    return now < *last || now - *last >= interval->length - interval->length / 24;
}

DeleteSearch deleteSearchOf(const TablePlan& plan, const Project& project, const Databases& databases,
                            const PlanOptions& options)
{
    const DeleteDetection detection = plan.definition().deleteDetection();
    if (detection == DeleteDetection::Ignore || !plan.target.found.exists)
        return DeleteSearch::None;
    if (plan.window.isFull())
        return DeleteSearch::AllRows;
    if (detection == DeleteDetection::Trigger)
        return plan.drift.comparesKeys ? DeleteSearch::Keys : DeleteSearch::Trigger;
    return isKeyComparisonDue(plan, project, databases, options) ? DeleteSearch::Keys : DeleteSearch::KeysLater;
}

/// Format 2 did not store a starting value. The first run that followed one has it in the history.
std::optional<Position> startingValueOf(const TablePlan& plan, const Databases& databases)
{
    if (!plan.checkpoint || plan.window.isFull())
        return std::nullopt;
    const Checkpoint& last = *plan.checkpoint;
    const bool hasAllRows = last.lastFullRun > 0 || last.proof.comparedSince();
    if (last.startingValue || !last.proof.isOfFormat2() || hasAllRows)
        return last.startingValue;
    std::optional<Position> start = last.refresh;
    for (const RunReport& run :
         databases.repository().history(plan.origin.project).runsOf(plan.target.checkpointKey())) {
        if (const std::optional<QString>& since = run.tables.front().since)
            errorOf([&] { start = std::min(start, std::optional(plan.source.scale.parse(*since))); });
    }
    return start;
}

/// The checkpoint of the load that left the target as it is.
const std::optional<Checkpoint>& lastLoadOf(const TableInspection& state)
{
    return state.target.unshared ? state.target.unshared : state.checkpoint;
}

/// Format 2 could load a hashed column in clear, in a large first load between two SQLite files.
void noticeClearValues(TableInspection& state, WarehouseConnection& warehouse)
{
    TargetTable& target = state.target;
    for (const Column& column : target.found.columns) {
        if (!ValueHasher::isHashed(column) || !hasExactly(target.loaded, column.name)
            || target.unpurged.contains(column.name))
            continue;
        const QString select = QString("SELECT 1 FROM %1 t WHERE %2 AND LENGTH(%3) <> %4")
                                   .arg(target.quoted(), target.isOurs("t"), target.sql->column("t", column.name),
                                        QString::number(ValueHasher::digits));
        if (warehouse.firstRows(select, 1).empty())
            continue;
        target.fullReason = tr("an earlier release loaded the hashed column %1 in clear").arg(column.name);
        target.unpurged << column.name;
        target.warnings
            << tr("%1 was loaded in the clear before it was hashed. Purge it, to remove what is left of that.")
                   .arg(column.name);
    }
}

/// The columns that the table loads in clear, and that its last load did not.
QStringList columnsNewlyLoaded(const TableInspection& state)
{
    QStringList added;
    for (const Column& column : state.target.found.exists ? state.target.loaded : Columns()) {
        const Column* known = findColumn(state.target.found.columns, column.name);
        const bool wasMissing = !known || known->mark == droppedMark || known->mark == purgedMark;
        if ((wasMissing || ValueHasher::isHashed(*known)) && !state.source.privacy.hashes(column.name))
            added << column.name;
    }
    return added;
}

/// Whether the target may have rows that the source has purged.
bool mayBeArchive(const TableInspection& state)
{
    const std::optional<Checkpoint>& last = lastLoadOf(state);
    if (!state.target.found.exists || !last || last->wasReset || (!last->refresh && last->lastFullRun == 0))
        return false;
    const LoadSettings& settings = last->settings;
    return settings.load != LoadMode::Replace && settings.deletes == DeleteDetection::Ignore
           && !settings.hasExternalLoader;
}

Queries queriesOfSource(const TableDefinition& table, const SourceConnection& source, const PlanOptions& options)
{
    if (!table.query.isEmpty())
        return {};
    Queries queries = source.queriesToDescribe(table.sourceTable())
                      + source.queriesForCondition(TableName::parse(table.sourceTable()));
    if (table.isTimed() && !options.clock)
        return queries + source.queriesForClock() + source.queriesForOpenTransactions();
    return queries;
}

} // namespace

WindowInputs TableInspection::limits(const Preferences& preferences) const
{
    const TableDefinition& table = source.definition;
    return {.scale = source.scale,
            .append = !table.isMerge(),
            .lower = table.lowerLimit(preferences),
            .upper = table.upperLimit()};
}

QStringList TableInspection::warnings() const
{
    QStringList all = drift.warnings + target.warnings + source.privacy.warnings();
    if (fullReason.isEmpty() && !drift.doubt.isEmpty() && source.definition.isAppend())
        all << tr("Rows may be missing or doubled, because %1. An append keeps what it has and continues from its "
                  "refresh value, and the run then compares every row.")
                   .arg(drift.doubt);
    if (hasUnacceptedView && !drift.refusal && !drift.deleteRefusal)
        all << tr("The table is not verified until you accept that row security hides rows from the account "
                  "(refresh --accept-source).");
    if (source.info.losesRowsSilently && source.definition.deleteDetection() == DeleteDetection::Trigger)
        all << tr("A cascading foreign key deletes its rows without firing the trigger. Find deletes by comparing keys "
                  "instead.");
    if (source.info.hasChildren && source.definition.usesImages() && source.definition.hasExternalLoader())
        all << tr("Other tables inherit from it, and their deletes fire no trigger.");
    if (hasExactly(source.key, source.info.rowEnd))
        all << tr("%1 changes when a row is deleted, so its delete is not found. Leave it out of the key.")
                   .arg(source.info.rowEnd);
    return all;
}

TableInspection TableInspection::read(const Project& project, const TableDefinition& table, const Databases& databases)
{
    const Repository repository = databases.repository();
    const auto id = repository.id();

    const auto checkpoint = id ? repository.checkpointOf(table.checkpointKey()) : std::nullopt;
    const PrivacyRecord lastPrivacy = id ? repository.privacyOf(project.id, table, checkpoint) : PrivacyRecord();
    TableInspection state{.source = resolveOrTellLosses(*databases.source, table, lastPrivacy),
                          .settings = LoadSettings::of(table, databases.source->zone().name()),
                          .checkpoint = checkpoint};
    state.settings.hashed = withNames(state.settings.hashed, state.source.privacy.record.hashed);
    state.settings.hashed.sort();
    state.settings.filter = state.source.filter; // So that a parameter's new value counts as a change.
    state.settings.query = state.source.info.query;
    if (!state.settings.hashed.isEmpty())
        state.source.hasher = ValueHasher::of(project);
    if (id && state.source.hasher)
        checkHashKey(*state.source.hasher, project, table, repository, state.checkpoint);
    if (state.checkpoint && !state.checkpoint->wasReset
        && !isSameTable(state.checkpoint->settings.table, state.source, *databases.source))
        throw Error::failed(
            tr("The target %1 holds the rows of %2.").arg(table.targetName(), state.checkpoint->settings.table),
            tr("Choose another target, or reset this table's refresh value to load it there all the same."));
    state.origin = currentOrigin(project, state.source, *databases.source);
    state.drift = SourceDrift::between(state.checkpoint, state.origin, project, table);
    keepOwner(state.origin, state.checkpoint, project);
    const WarehouseDialect& warehouse =
        databases.warehouse ? databases.warehouse->dialect() : project.warehouse.warehouseDialect();
    if (!warehouse.traits.engine.isLoose && !table.hasExternalLoader())
        resolveTimeForms(state.source, state.checkpoint, *databases.source);
    state.drift.comparesKeys = state.drift.comparesKeys || state.source.info.hasChildren;
    const TargetLayout layout =
        TargetLayout::of(warehouse, table, state.source.key, state.source.loaded, project.preferences.indexSpace);
    state.target = TargetTable::inspect(table.hasExternalLoader() ? nullptr : databases.warehouse.get(), layout,
                                        state.checkpoint, id ? sharingOf(state, layout, databases) : Sharing());
    if (state.drift.doubt.isEmpty())
        state.drift.doubt = state.target.doubt;
    if (table.usesImages())
        state.images = CaptureState::read(*databases.source, state.source, state.checkpoint, id);
    state.origin.triggerStamps = state.images.triggerStamps;
    state.drift.warnings += state.images.warnings;
    const std::optional<Checkpoint>& last = lastLoadOf(state);
    if (last && last->proof.isOfFormat2() && warehouse.traits.engine.isLoose)
        noticeClearValues(state, *databases.warehouse);
    state.awaitsDeleteChoice = state.target.found.exists && last && dd::awaitsDeleteChoice(table, *last);
    state.target.findsDeletes = state.target.findsDeletes && !state.awaitsDeleteChoice;
    Checkpoint asNow = last.value_or(Checkpoint());
    asNow.origin = state.origin;
    state.hasUnacceptedView = asNow.hasUnacceptedView(project.id);
    state.fullReason = reasonFromState(state);
    const QStringList added = columnsNewlyLoaded(state);
    if (!added.isEmpty() && !state.fullReason.contains(' ' + added.join(", ") + ' '))
        state.fullReason = tr("%1, and it now loads %2").arg(state.fullReason, added.join(", "));
    state.isReadAlike = project.sourceOf(table).driver == project.warehouse.driver && state.target.mirrorsSourceTypes();
    return state;
}

std::optional<Error> TableInspection::fault() const
{
    if (drift.refusal)
        return drift.refusal;
    return images.fault ? images.fault : target.fault;
}

std::optional<QString> TableInspection::refreshText() const
{
    if (!checkpoint || !checkpoint->refresh)
        return std::nullopt;
    return DeltaScale{checkpoint->settings.deltaKind, source.scale.zone}.text(*checkpoint->refresh);
}

TablePlan TablePlan::make(const Project& project, const TableDefinition& table, const Databases& databases,
                          const PlanOptions& options)
{
    SourceConnection& source = *databases.source;
    const QueryPrefetch prefetch(source, queriesOfSource(table, source, options));
    TablePlan plan{TableInspection::read(project, table, databases)};
    if (plan.fullReason.isEmpty() && options.full)
        plan.fullReason = tr("a full load was asked for");
    if (plan.fullReason.isEmpty() && options.takesPrecautions)
        takePrecautions(plan, *databases.warehouse);

    WindowInputs inputs = plan.limits(project.preferences);
    inputs.refresh = options.refresh;
    if (table.isTimed())
        plan.instant = checkClock(plan, project, inputs, source, options);
    inputs.present = plan.instant ? inputs.scale.ofInstant(*plan.instant) : plan.source.greatestPointer(source);
    plan.images.trustsReference = plan.images.trustsReference && plan.fullReason.isEmpty();
    if (options.refresh)
        plan.fullReason.clear();
    else if (plan.fullReason.isEmpty() && plan.checkpoint)
        std::tie(inputs.refresh, inputs.heldEdge) = std::tie(plan.checkpoint->refresh, plan.checkpoint->heldEdge);
    plan.cautions = plan.warnings();
    if (!options.clock && !options.asOf && table.deltaKind != DeltaKind::None) {
        applyOpenTransactions(plan, inputs, source);
        // A standby may be behind the refresh value. What it has yet to replay belongs in the next window.
        if (plan.origin.table.isOnStandby && table.isTimed() && !inputs.append && inputs.present < inputs.refresh)
            inputs.openEdge =
                std::min(inputs.openEdge.value_or(highestPosition), minus(inputs.present.value(), inputs.lower.length));
    }
    plan.window = Window::of(inputs);
    plan.deleteSearch = deleteSearchOf(plan, project, databases, options);
    plan.startingValue = startingValueOf(plan, databases);
    plan.reloadsAppend =
        table.isAppend() && !table.hasExternalLoader() && plan.window.isFull() && !options.full && mayBeArchive(plan);
    // The rows up to the last refresh value are in the target, and no later window may bring them again.
    if (const auto& last = lastLoadOf(plan); plan.reloadsAppend && last->refresh > plan.window.range.upTo
                                             && last->settings.deltaKind == table.deltaKind
                                             && last->settings.deltaColumns == table.deltaColumns)
        plan.window.range.upTo = plan.window.nextRefresh = last->refresh;

    if (table.deltaKind != DeltaKind::None && inputs.lower.isZero() && inputs.upper.isZero())
        plan.cautions << limitConsequences(table, project.preferences);
    const bool outlastsAnyOffset = !inputs.append && inputs.lower >= Limit::days(1);
    if (table.isTimed() && source.zoneIsAssumed() && !outlastsAnyOffset)
        plan.cautions << tr(
            "Its stamps are taken to be in UTC. If they are not, rows can be lost: set the source's time zone.");
    if (table.deltaKind == DeltaKind::Pointer && inputs.refresh && inputs.present && *inputs.present < *inputs.refresh)
        plan.cautions << tr("The greatest pointer, %1, is below the refresh value, %2. If the numbers started again, "
                            "reset the refresh value.")
                             .arg(number(*inputs.present), number(*inputs.refresh));
    return plan;
}

Queries TablePlan::queriesOfWarehouse(const TableDefinition& table, WarehouseConnection& warehouse)
{
    if (warehouse.lake())
        return {};
    const TableName target = TargetLayout::placeOf(warehouse.dialect(), table);
    return Repository(&warehouse).queriesForId() + Repository::queriesForCheckpoint(table.checkpointKey())
           + warehouse.queriesToFind(target);
}

Queries TablePlan::queriesToCheckSource(const SourceConnection& connection) const
{
    if (!source.info.query.isEmpty())
        return {};
    return connection.queriesToFind(source.info.place) + connection.queriesForCondition(source.info.place);
}

bool TablePlan::keepsDeletedRows() const
{
    if (definition().isMerge())
        return definition().deleteDetection() == DeleteDetection::Ignore;
    return !window.isFull() || reloadsAppend;
}

bool TablePlan::isBeforeStart(Position position) const
{
    return startingValue && position <= *startingValue && window.place(position) == Window::Place::Before;
}

BatchLookup::Query inTarget(const TablePlan& plan, const Columns& given, const QString& results)
{
    const TargetTable& target = plan.target;
    return {target.asSource() + " t",
            given,
            sameKey(*target.sql, target.key, "t", "k") + " AND " + target.isLive("t"),
            results,
            plan.source.scale.zone,
            target.key};
}

bool TablePlan::takesRowsAsTheyAre() const
{
    const bool wantsAllRows =
        window.isFull() && !definition().isAppend() && !window.range.upTo && definition().filter.isEmpty();
    return wantsAllRows && !source.info.isView && !source.altersValuesFor(*target.sql);
}

TableCondition TablePlan::checkSourceUnchanged(SourceConnection& connection) const
{
    const bool isQuery = !source.info.query.isEmpty();
    const TableInfo now = (isQuery ? describeRelation(connection, definition()) : connection.find(source.info.place))
                              .value_or(TableInfo());
    const auto keepsItsType = [&](const Column& planned) {
        const Column* column = findColumn(now.columns, planned.name);
        const bool isWatched = !hasExactly(source.info.columns, planned.name);
        return isWatched || (column && column->type.declared == planned.type.declared);
    };
    if (std::ranges::all_of(source.inSource(source.selected), keepsItsType)) {
        if (TableCondition condition = connection.conditionOf(now); isUnchanged(origin, condition))
            return condition;
    }
    throw Error::passing(tr("The source table was altered while the run was starting."), tr("Run again."));
}

Clock clockAt(const QString& time, const SourceZone& zone)
{
    return [instant = DeltaScale{DeltaKind::Timestamp, zone}.parse(time)] { return instant; };
}

} // namespace dd
