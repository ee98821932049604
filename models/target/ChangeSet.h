#pragma once

#include <QtGlobal>

namespace dd {

/// How a load learns which rows are gone.
enum class DeleteInput {
    None,
    DeletedKeys,  ///< It is given their keys.
    AllRows,      ///< It is given all the other rows.
    UnwantedRows, ///< For an append: it is given whole rows, and every copy of each goes.
};

/// A history outlives a target that is dropped, which then has no deletes of its own. `hasAllRows` if the load is a
/// full one of a table that finds deletes.
constexpr DeleteInput deleteInputForHistory(DeleteInput forTarget, bool hasAllRows)
{
    return forTarget == DeleteInput::None && hasAllRows ? DeleteInput::AllRows : forTarget;
}

/// What the rows and deletes that a load was given amount to.
struct ChangeSet {
    qint64 rows = 0;
    qint64 skippedRows = 0; ///< Further rows, which were read and not sent, because the target has them as they are.
    DeleteInput deletes = DeleteInput::None;
    qint64 unwantedCopies = 0; ///< How many of the target's rows the UnwantedRows stand for.

    bool isComplete = false; ///< The rows and the skipped rows are all that the table has.
    /// A comparison has narrowed a full load down, and the keys given as deletes are the only ones that can be gone.
    bool isNarrowed = false;
    bool isTargetEqual = false; ///< A comparison has just found every row of the target equal to the source's.
    /// Some of the rows were found wrong, so somebody may have edited the target behind the change log's back.
    bool isRepair = false;
    bool recomputesRules = false; ///< What rules derive is worked out again for all of the target's rows.
};

} // namespace dd
