#pragma once

#include "models/core/Error.h"

#include <optional>

namespace dd {

class Connection;
struct TargetTable;

/// Decides whether a load may delete so many rows. Every kind of target asks it before it deletes, and so does whatever
/// predicts a run: the preview, Verify and the check.
class DeleteGuard
{
public:
    /// The first two must outlive it. With a `refusal`, no row at all may be deleted.
    DeleteGuard(Connection& warehouse, const TargetTable& target, bool allowsMassDelete = false,
                std::optional<Error> refusal = {})
        : m_warehouse(warehouse), m_target(target), m_allowsMassDelete(allowsMassDelete), m_refusal(std::move(refusal))
    {
    }

    /// Why so many of the target's live rows may not be deleted; nothing if they may.
    std::optional<Error> objectionTo(qint64 deleted) const;
    /// Throws the objection, if there is one.
    void check(qint64 deleted) const;

private:
    Connection& m_warehouse;
    const TargetTable& m_target;
    bool m_allowsMassDelete;
    std::optional<Error> m_refusal;
};

} // namespace dd
