#include "models/target/ChangeGuard.h"

#include "models/state/LoadRecord.h"
#include "models/target/TargetTable.h"

namespace dd {

bool ChangeGuard::isMassDeleteIn(const HeldChanges& changes) const
{
    return !m_accepted.allowsDeletes() && isMassDelete(changes.counts.deleted, changes.liveRows);
}

std::optional<HeldChanges> ChangeGuard::judge(const LoadCounts& counts, qint64 alreadyDeleted) const
{
    const qint64 ownRows = counts.updated + (m_accepted.massDelete ? 0 : counts.deleted);
    const qint64 rows = m_review.changedEarlier + ownRows;
    const ReviewRule& rule = m_review.rule;
    // The table may have shrunk since its rows were last counted, and so they count for half.
    const bool mayNeedReview =
        rule.kind == ReviewRule::Kind::Share
        || (rule.kind == ReviewRule::Kind::Auto && UsualChanges::isNoticeable(rows, m_review.knownRows / 2));
    HeldChanges changes{.counts = counts};
    if (m_accepted.all || ownRows <= 0 || !(mayNeedReview || isMassDeleteIn(changes)))
        return std::nullopt;

    const auto countLiveRows = [&] { return m_target.countLiveRows(m_warehouse) + alreadyDeleted; };
    if (isMassDeleteIn(changes) || rule.kind == ReviewRule::Kind::Share) {
        changes.liveRows = countLiveRows();
        const bool exceedsShare =
            rule.kind == ReviewRule::Kind::Share && double(rows) * 100 > rule.percent * double(changes.liveRows);
        if (isMassDeleteIn(changes) || exceedsShare)
            return changes;
    }
    if (!mayNeedReview || rule.kind != ReviewRule::Kind::Auto)
        return std::nullopt;

    const UsualChanges usual = UsualChanges::of(
        LoadRecords(m_warehouse, m_target.checkpointKey()).pastLoads(m_review.project, m_review.run), m_review.time);
    if (!usual.hasEnoughLoads || double(rows) <= usual.ordinaryLimit)
        return std::nullopt;
    changes.liveRows = countLiveRows();
    changes.usualRows = usual.usualRows;
    return usual.isExceededBy(rows, changes.liveRows) ? std::optional(changes) : std::nullopt;
}

Error ChangeGuard::errorFor(const HeldChanges& held, const Message& values) const
{
    if (isMassDeleteIn(held)) {
        return Error::failed(held.sizeMessage(m_target.name),
                             msg("If that is intended, run again and allow a mass delete (--allow-mass-delete)."));
    }
    Messages sentences{held.sizeMessage(m_target.name)};
    if (m_review.changedEarlier > 0)
        sentences.push_back(
            msg("That is in addition to %1 which it has already loaded.").arg(rowsMsg(m_review.changedEarlier)));
    if (held.usualRows)
        sentences.push_back(msg("A usual run changes or deletes about %1.").arg(numberMsg(*held.usualRows)));
    else
        sentences.push_back(msg("Its limit for a review is %1.").names(m_review.rule.text()));
    if (!held.columns.empty())
        sentences.push_back(msg("Columns that change: %1.").arg(held.columns.message(5)));
    sentences.push_back(values);
    sentences.push_back(msg("These changes are held for review, and none is loaded yet."));
    return Error::failed(joined(sentences), msg("Correct the source and run again, or accept the changes.")
                                                + commandHint("deltadesk-cli run PROJECT --restart --accept-changes"));
}

std::optional<Error> ChangeGuard::objectionTo(const LoadCounts& counts) const
{
    std::optional<HeldChanges> held;
    try {
        check(counts, 0, held);
    } catch (const Error& error) {
        if (held || (counts.deleted > 0 && m_refusal))
            return error;
        throw;
    }
    return std::nullopt;
}

void ChangeGuard::check(const LoadCounts& counts, qint64 alreadyDeleted, std::optional<HeldChanges>& held,
                        const Description& describe) const
{
    std::optional<HeldChanges> changes = judge(counts, alreadyDeleted);
    if (counts.deleted > 0 && m_refusal && !(changes && isMassDeleteIn(*changes)))
        throw Error(*m_refusal);
    if (!changes)
        return;
    const Message values = describe && counts.updated > 0 ? describe(changes->columns) : Message();
    held = changes;
    throw errorFor(*changes, values);
}

} // namespace dd
