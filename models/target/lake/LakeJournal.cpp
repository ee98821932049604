#include "models/target/lake/LakeJournal.h"

#include "models/project/OwnColumns.h"
#include "models/state/Repository.h"
#include "models/target/TargetLayout.h"

namespace dd {

std::array<Lineage, 3> familyLineages(Lake& lake, const std::vector<TableName>& family, const FamilySnapshots& present)
{
    std::vector<TableName> tables;
    for (std::size_t i = 0; i < present.size(); ++i) {
        if (!present.at(i).isEmpty())
            tables.push_back(family[i]);
    }
    const std::vector<Lineage> found = lake.lineagesOf(tables);
    std::array<Lineage, 3> lineages;
    for (std::size_t i = 0, next = 0; i < present.size(); ++i) {
        if (!present.at(i).isEmpty()) // Other engines make a table without a first snapshot.
            lineages.at(i) = Lineage{"none"} + found[next++];
    }
    return lineages;
}

LakeJournal::LakeJournal(Lake& lake, const TableDefinition& table)
    : m_lake(lake), m_part(table.checkpointKey()),
      m_family(TargetLayout::familyOf(lake.dialect(), TargetLayout::placeOf(lake.dialect(), table)))
{
}

void LakeJournal::note(const Checkpoint& checkpoint) const
{
    const UnfinishedLoad& load = checkpoint.lake.value().unfinished.value();
    const Repository repository(&m_lake);
    Transaction transaction(m_lake, TransactionKind::Write);
    const auto stored = repository.checkpointOf(m_part).value_or(Checkpoint()).lake.value_or(LakeMarks()).unfinished;
    const bool isStillOurs = stored ? stored->label == load.label : load.stage == UnfinishedLoad::Stage::Preparing;
    if (!isStillOurs) // This process has lost its lock, with its connection to the repository.
        throw Error::passing(tr("Another run has taken over the load of %1.").arg(m_part), tr("Run again."));
    repository.store(m_part, checkpoint);
    transaction.commit();
}

void LakeJournal::store(const Checkpoint& checkpoint) const
{
    Transaction transaction(m_lake, TransactionKind::Write);
    Repository(&m_lake).store(m_part, checkpoint);
    transaction.commit();
}

Checkpoint LakeJournal::apply(Checkpoint& checkpoint) const
{
    UnfinishedLoad& load = checkpoint.lake.value().unfinished.value();
    m_lake.labelStatements(load.label);
    const auto unlabel = qScopeGuard([this] { m_lake.labelStatements({}); });
    for (const QString& statement : std::as_const(load.statements))
        m_lake.execute(statement);

    Checkpoint next = Checkpoint::fromText(load.checkpoint);
    FamilySnapshots present = load.before;
    present.front() = "made";
    mark(next, present);
    load.stage = UnfinishedLoad::Stage::Applied;
    load.checkpoint = next.toText();
    note(checkpoint);
    return next;
}

FamilySnapshots LakeJournal::snapshotsOf(const FamilySnapshots& present) const
{
    FamilySnapshots snapshots;
    std::ranges::transform(familyLineages(m_lake, m_family, present), snapshots.begin(),
                           [](const Lineage& lineage) { return lineage.value(lineage.size() - 1); });
    return snapshots;
}

void LakeJournal::mark(Checkpoint& checkpoint, const FamilySnapshots& present) const
{
    LakeMarks& marks = checkpoint.lake.value();
    marks.snapshots = snapshotsOf(present);
    const Row totals =
        m_lake
            .rows(QString("SELECT COUNT(*), MAX(%1) FROM %2").arg(runColumn, m_lake.dialect().table(m_family.front())))
            .at(0);
    marks.rows = totals[0].integer();
    marks.newestRun = totals[1].integer();
    checkpoint.hasRows = marks.rows > 0;
}

LakeJournal::Outcome LakeJournal::outcomeOf(const UnfinishedLoad& load) const
{
    if (load.stage == UnfinishedLoad::Stage::Preparing)
        return Outcome::None;
    if (const bool makesTarget = load.before.front().isEmpty(); makesTarget)
        return m_lake.find(m_family.front()) ? Outcome::Some : Outcome::None;

    for (std::size_t i = 0; i < load.before.size(); ++i) {
        if (!load.before.at(i).isEmpty() && !m_lake.find(m_family[i]))
            return Outcome::Unknown;
    }
    bool hasMoved = false;
    const auto lineages = familyLineages(m_lake, m_family, load.before);
    for (std::size_t i = 0; i < lineages.size(); ++i) {
        const Lineage& lineage = lineages.at(i);
        if (!lineage.isEmpty() && !lineage.contains(load.before.at(i)))
            return Outcome::Unknown;
        hasMoved = hasMoved || (!lineage.isEmpty() && lineage.last() != load.before.at(i));
    }
    const auto isThere = [this](const QString& table) { return m_lake.find({{}, table}).has_value(); };
    if (!hasMoved)
        return Outcome::None;
    return std::ranges::all_of(load.workTables, isThere) ? Outcome::Some : Outcome::Unknown;
}

std::optional<qint64> LakeJournal::recover(Half half) const
{
    std::optional<Checkpoint> checkpoint = Repository(&m_lake).checkpointOf(m_part);
    if (!checkpoint || !checkpoint->lake || !checkpoint->lake->unfinished)
        return std::nullopt;
    const UnfinishedLoad load = *checkpoint->lake->unfinished;
    m_lake.stopStatements(load.label);

    const bool isApplied = load.stage == UnfinishedLoad::Stage::Applied;
    const Outcome progress = isApplied ? Outcome::Some : outcomeOf(load);
    if (half == Half::Leave && progress != Outcome::None)
        return std::nullopt;
    const bool finishes = isApplied || (progress == Outcome::Some && half == Half::Finish);
    Checkpoint next = isApplied ? Checkpoint::fromText(load.checkpoint) : finishes ? apply(*checkpoint) : *checkpoint;
    LakeMarks& marks = next.lake.value();
    marks.unfinished.reset();
    if (!finishes && progress != Outcome::None) { // No table has had such a snapshot, or so many rows.
        marks.snapshots.front() = "unknown";
        marks.rows = -1;
    }

    for (const char* suffix : {rowsSuffix, keysSuffix})
        m_lake.discard(load.label + suffix);
    for (const char* suffix : {changesSuffix, versionsSuffix})
        m_lake.execute(m_lake.dialect().dropIfExists("TABLE", {{}, load.label + suffix}));
    store(next);
    return finishes ? std::optional(load.run) : std::nullopt;
}

std::vector<TableDefinition> targetsWithUnfinishedLoads(WarehouseConnection& lake)
{
    std::vector<TableDefinition> targets;
    if (!Repository(&lake).id())
        return targets;
    for (const Row& row : lake.repository().rows(
             QString("SELECT TARGET_KEY FROM %1 WHERE SETTINGS LIKE ?").arg(Repository::checkpointTable),
             {QString("%\"unfinished\":%")}))
        targets.push_back({.target = row[0].text()});
    return targets;
}

std::optional<qint64> recoverLastLoad(WarehouseConnection& warehouse, const TableDefinition& table,
                                      LakeJournal::Half half)
{
    if (!warehouse.lake() || !Repository(&warehouse).id())
        return std::nullopt;
    try {
        return LakeJournal(*warehouse.lake(), table).recover(half);
    } catch (Error& error) {
        error.cause = tr("Its last load was cut short, and cannot be finished: %1").arg(error.cause);
        if (error.kind == Error::Kind::Failed)
            error.advice = tr("Mend that and run again, or reset the refresh value for a full load.");
        throw;
    }
}

} // namespace dd
