#pragma once

#include "models/core/Error.h"
#include "models/project/ReviewRule.h"
#include "models/state/ChangeFigures.h"
#include "models/window/Position.h"

#include <functional>
#include <optional>

namespace dd {

class WarehouseConnection;
struct TargetTable;

/// What a user has allowed a run to do, beyond the usual.
struct AcceptedChanges {
    bool massDelete = false; ///< Any number of deletes.
    bool all = false;        ///< Any number of deletes and changes.

    bool allowsDeletes() const { return massDelete || all; }
};

/// The review of one table's load in one run.
struct Review {
    ReviewRule rule;
    QString project; ///< Its id.
    qint64 run = 0;
    Position time = 0;         ///< By the source's clock.
    qint64 knownRows = 0;      ///< About how many rows the target has, or 0. It only spares counting them.
    qint64 changedEarlier = 0; ///< The rows that the same run has already changed or deleted.
};

/// Decides whether a load may change or delete so many rows. It always refuses a mass delete, and with a Review also a
/// load that is unusually large. Every kind of target asks it, and so does whatever predicts a run: the preview, Verify
/// and the check.
class ChangeGuard
{
public:
    /// The first two must outlive it. With a `refusal`, no row at all may be deleted.
    ChangeGuard(WarehouseConnection& warehouse, const TargetTable& target, AcceptedChanges accepted = {},
                std::optional<Error> refusal = {}, Review review = {})
        : m_warehouse(warehouse), m_target(target), m_accepted(accepted), m_refusal(std::move(refusal)),
          m_review(std::move(review))
    {
    }

    /// Why a load with these counts may not be committed; nothing if it may. The target must be as it was before.
    std::optional<Error> objectionTo(const LoadCounts& counts) const;

    /// Throws if so many rows may not be deleted, whatever else the load does.
    void checkDeletes(qint64 deleted) const
    {
        std::optional<HeldChanges> held;
        checkDeletes(deleted, held);
    }
    /// Also sets `held`, as check() does.
    void checkDeletes(qint64 deleted, std::optional<HeldChanges>& held) const
    {
        ChangeGuard(m_warehouse, m_target, m_accepted, m_refusal).check({.deleted = deleted}, 0, held);
    }

    /// Fills in the columns of a load that is about to be held, and returns a sentence about their values, if any.
    using Description = std::function<Message(ColumnChangeCounts&)>;
    /// Throws the objection, if there is one, to a load that has already deleted so many rows. It sets `held` if a user
    /// can accept the changes.
    void check(const LoadCounts& counts, qint64 alreadyDeleted, std::optional<HeldChanges>& held,
               const Description& describe = {}) const;

private:
    bool isMassDeleteIn(const HeldChanges& changes) const;
    /// The figures of a load that may not be committed.
    std::optional<HeldChanges> judge(const LoadCounts& counts, qint64 alreadyDeleted) const;
    Error errorFor(const HeldChanges& held, const Message& values) const;

    WarehouseConnection& m_warehouse;
    const TargetTable& m_target;
    AcceptedChanges m_accepted;
    std::optional<Error> m_refusal;
    Review m_review;
};

} // namespace dd
