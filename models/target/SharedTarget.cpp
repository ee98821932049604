#include "models/target/ColumnChanges.h"
#include "models/target/TargetTable.h"

// The part of TargetTable that deals with the other entries of a shared target. Each entry's checkpoint has the columns
// that it loads, with its own types. The target has the columns of all, each with the widest of their types.

namespace dd {
namespace {

bool hasLoadedIt(const Sharer& sharer)
{
    return sharer.checkpoint.ownsTarget && !sharer.checkpoint.columns.empty();
}

/// A run that was cut short while it made a target shared has noted the tables that it created in the checkpoint of its
/// new part.
void takeClaims(Checkpoint& unshared, const Checkpoint& part)
{
    if (!unshared.historyAt)
        std::tie(unshared.historyAt, unshared.historyKey) = std::tie(part.historyAt, part.historyKey);
    if (unshared.changeLog == ChangeLogState::None && part.changeLog != ChangeLogState::None)
        unshared.changeLog = ChangeLogState::Stale;
}

bool isAsWide(const ColumnType& type, const ColumnType& other, const Dialect& warehouse)
{
    const ColumnType wide = warehouse.stored(type);
    const ColumnType narrow = warehouse.stored(other);
    return warehouse.traits.engine.isLoose || sameName(wide.declared, narrow.declared) || keepsValues(narrow, wide);
}

} // namespace

std::optional<Checkpoint> TargetTable::shapeOf(const std::optional<Checkpoint>& checkpoint, const Sharing& sharing)
{
    unshared = sharing.unshared;
    if (unshared && checkpoint)
        takeClaims(*unshared, *checkpoint);
    if (unshared)
        return unshared;
    const auto sharer = std::ranges::find_if(sharing.others, hasLoadedIt);
    if (sharer == sharing.others.end() || (checkpoint && checkpoint->ownsTarget && !checkpoint->columns.empty()))
        return checkpoint;
    if (!isShared())
        throw Error::failed(tr("The target %1 is shared.").arg(name),
                            tr("Mark this table as shared too, or choose another target."));
    Checkpoint shape = checkpoint.value_or(Checkpoint{.rules = rules});
    shape.ownsTarget = true;
    shape.settings = sharer->checkpoint.settings; // Its key is the one that is indexed.
    owed.siblingsMayLag = true;
    return shape;
}

/// One source's ID is another's id.
void TargetTable::takeSpellings(const Checkpoint& shape, const std::vector<Sharer>& sharers)
{
    for (const Sharer& sharer : unshared ? std::vector<Sharer>() : sharers) {
        for (const Column& theirs : sharer.checkpoint.columns) {
            Column* ours = findCounterpart(theirs, sharer.checkpoint.columns, loaded);
            if (ours && !findColumn(shape.columns, ours->name))
                ours->name = theirs.name;
        }
    }
}

void TargetTable::reconcileWithSharers(const std::vector<Sharer>& sharers, const TableInfo& info)
{
    if (!isShared() || unshared)
        return;
    std::vector<Sharer> others;
    std::ranges::copy_if(sharers, std::back_inserter(others), hasLoadedIt);
    for (const Sharer& other : others) {
        const LoadSettings& theirs = other.checkpoint.settings;
        if (!sameName(theirs.key.join('\n'), namesOf(key).join('\n')) || append == (theirs.load == LoadMode::Merge))
            throw Error::failed(
                tr("%1 has other entries' rows, which were loaded by another key or in another way.").arg(name),
                tr("Drop %1 so that it is loaded afresh, or choose a new target.").arg(name));
    }
    for (const Column& column : loaded) {
        if (isTranslated(column.name) || !sql->columnMeantBy(column.name, info.columns))
            continue;
        bool isAnothers = false;
        bool hasRoom = false;
        for (const Sharer& other : others) {
            const Column* theirs = findColumn(other.checkpoint.columns, column.name);
            if (theirs && !canShareColumn(column.type, theirs->type, *sql))
                throw sharingClash(column, theirs->type, other.part);
            isAnothers = isAnothers || theirs;
            hasRoom = hasRoom || (theirs && isAsWide(theirs->type, column.type, *sql));
        }
        if (hasRoom)
            std::erase_if(owed.widened, [&](const Column& each) { return each.name == column.name; });
        else if (isAnothers && !hasExactly(found.columns, column.name))
            owed.widened.push_back(column);
    }
    const auto isWidened = [this](const Column& column) { return hasExactly(owed.widened, column.name); };
    found.keyIndexed = found.keyIndexed && !(sql->traits.ddlCommits && std::ranges::any_of(key, isWidened));
}

/// What this entry is about to make anew is empty for the others, who would not know. `present` are the target's
/// columns.
void TargetTable::noteWhatSharersLose(const std::vector<Sharer>& sharers, const Columns& present)
{
    const auto isLost = [&](const Column& column) { return unshared || !findColumn(present, column.name); };
    for (Sharer sharer : sharers) {
        Checkpoint& theirs = sharer.checkpoint;
        const bool losesColumns = std::erase_if(theirs.columns, isLost) > 0;
        const bool losesLog = logsChanges && !found.hasLog && theirs.changeLog == ChangeLogState::Current;
        if (!losesColumns && !losesLog && !owed.lacksDerivedColumns)
            continue;
        theirs.rulesDigest.clear();
        if (theirs.changeLog == ChangeLogState::Current)
            theirs.changeLog = ChangeLogState::Stale;
        owed.sharers.push_back(sharer);
    }
}

} // namespace dd
