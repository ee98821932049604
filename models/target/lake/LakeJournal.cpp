#include "models/target/lake/LakeJournal.h"

#include "models/project/OwnColumns.h"
#include "models/state/Repository.h"
#include "models/target/TargetLayout.h"

namespace dd {

std::array<Lineage, 3> familyLineages(Lake& lake, const std::vector<TableName>& family, FamilyMembers members)
{
    std::vector<TableName> tables;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (members.at(i))
            tables.push_back(family[i]);
    }
    const std::vector<Lineage> found = lake.lineagesOf(tables);
    std::array<Lineage, 3> lineages;
    for (std::size_t i = 0, next = 0; i < members.size(); ++i) {
        if (members.at(i)) // Other engines make a table without a first snapshot.
            lineages.at(i) = Lineage{"none"} + found[next++];
    }
    return lineages;
}

LakeJournal::LakeJournal(Lake& lake, const TableDefinition& table)
    : m_lake(lake), m_part(table.checkpointKey()),
      m_family(TargetLayout::familyOf(lake.dialect(), TargetLayout::placeOf(lake.dialect(), table)))
{
}

void LakeJournal::note(Checkpoint& checkpoint, const UnfinishedLoad& load) const
{
    LakeMarks marks = LakeMarks::of(checkpoint.target);
    marks.unfinished = load;
    marks.storeIn(checkpoint.target);

    const Repository repository(&m_lake);
    Transaction transaction(m_lake, TransactionKind::Write);
    const auto stored = LakeMarks::of(repository.checkpointOf(m_part).value_or(Checkpoint()).target).unfinished;
    const bool isStillOurs = stored ? stored->label == load.label : load.stage == UnfinishedLoad::Stage::Preparing;
    if (!isStillOurs) // This process has lost its lock, with its connection to the repository.
        throw Error::passing(msg("Another run has taken over the load of %1.").names(m_part), msg("Run again."));
    repository.store(m_part, checkpoint);
    transaction.commit();
}

void LakeJournal::store(const Checkpoint& checkpoint) const
{
    Transaction transaction(m_lake, TransactionKind::Write);
    Repository(&m_lake).store(m_part, checkpoint);
    transaction.commit();
}

Checkpoint LakeJournal::apply(Checkpoint checkpoint) const
{
    UnfinishedLoad load = LakeMarks::of(checkpoint.target).unfinished.value();
    m_lake.labelStatements(load.label);
    const auto unlabel = qScopeGuard([this] { m_lake.labelStatements({}); });
    for (const QString& statement : std::as_const(load.statements))
        m_lake.execute(statement);

    Checkpoint next = Checkpoint::fromText(load.checkpoint);
    FamilyMembers members = membersWith(load.before);
    members.front() = true; // The load may have created the target.
    mark(next.target, members);
    load.stage = UnfinishedLoad::Stage::Applied;
    load.checkpoint = next.toText();
    note(checkpoint, load);
    return next;
}

FamilySnapshots LakeJournal::snapshotsOf(FamilyMembers members) const
{
    FamilySnapshots snapshots;
    std::ranges::transform(familyLineages(m_lake, m_family, members), snapshots.begin(),
                           [](const Lineage& lineage) { return lineage.value(lineage.size() - 1); });
    return snapshots;
}

void LakeJournal::mark(TargetState& state, FamilyMembers members) const
{
    LakeMarks marks = LakeMarks::of(state);
    marks.snapshots = snapshotsOf(members);
    const Row totals =
        m_lake
            .rows(QString("SELECT COUNT(*), MAX(%1) FROM %2").arg(runColumn, m_lake.dialect().table(m_family.front())))
            .at(0);
    marks.rows = totals[0].integer();
    marks.newestRun = totals[1].integer();
    marks.storeIn(state);
    state.hasRows = marks.rows > 0;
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
    const auto lineages = familyLineages(m_lake, m_family, membersWith(load.before));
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
    const Checkpoint checkpoint = Repository(&m_lake).checkpointOf(m_part).value_or(Checkpoint());
    const std::optional<UnfinishedLoad> unfinished = LakeMarks::of(checkpoint.target).unfinished;
    if (!unfinished)
        return std::nullopt;
    const UnfinishedLoad& load = *unfinished;
    Repository(&m_lake).ensure();
    m_lake.stopStatements(load.label);

    const bool isApplied = load.stage == UnfinishedLoad::Stage::Applied;
    const Outcome progress = isApplied ? Outcome::Some : outcomeOf(load);
    if (half == Half::Leave && progress != Outcome::None)
        return std::nullopt;
    const bool finishes = isApplied || (progress == Outcome::Some && half == Half::Finish);
    Checkpoint next = checkpoint;
    if (isApplied)
        next = Checkpoint::fromText(load.checkpoint);
    else if (finishes)
        next = apply(checkpoint);
    LakeMarks marks = LakeMarks::of(next.target);
    marks.unfinished.reset();
    if (!finishes && progress != Outcome::None) { // No table has had such a snapshot, or so many rows.
        marks.snapshots.front() = "unknown";
        marks.rows = -1;
    }

    for (const char* suffix : {rowsSuffix, keysSuffix})
        m_lake.discard(load.label + suffix);
    for (const char* suffix : {changesSuffix, versionsSuffix})
        m_lake.execute(m_lake.dialect().dropIfExists("TABLE", {{}, load.label + suffix}));
    marks.storeIn(next.target);
    store(next);
    return finishes ? std::optional(load.run) : std::nullopt;
}

} // namespace dd
