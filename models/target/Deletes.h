#pragma once

#include "models/core/Error.h"

namespace dd {

/// How a load learns which rows are gone.
enum class DeleteInput {
    None,
    DeletedKeys,  ///< They are staged.
    AllRows,      ///< All other rows are staged.
    UnwantedRows, ///< For an append: every copy of each of these whole rows goes.
};

/// A history outlives a target that is dropped, which then has no deletes of its own. `hasAllRows` if the load is a
/// full one of a table that finds deletes.
constexpr DeleteInput deleteInputForHistory(DeleteInput forTarget, bool hasAllRows)
{
    return forTarget == DeleteInput::None && hasAllRows ? DeleteInput::AllRows : forTarget;
}

/// Whether deleting so many rows needs to be explicitly allowed.
constexpr bool isMassDelete(qint64 deleted, qint64 live)
{
    return deleted > 100 && deleted * 2 > live;
}

class Connection;
struct TargetTable;
/// Throws if deleting so many of the target's live rows is a mass delete.
void refuseMassDelete(Connection& warehouse, const TargetTable& target, qint64 deleted);
qint64 countLiveRows(Connection& warehouse, const TargetTable& target);
/// For UnwantedRows that stand for another number of rows than they should.
Error indistinctRowsError();

} // namespace dd
