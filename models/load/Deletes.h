#pragma once

#include "models/core/Error.h"

namespace dd {

/// How a load learns which rows are gone.
enum class DeleteEvidence {
    None,
    DeletedKeys,  ///< They are staged.
    LiveKeys,     ///< All other keys are staged.
    AllRows,      ///< All other rows are staged.
    UnwantedRows, ///< For an append: every copy of each of these whole rows goes.
};

/// Whether deleting so many rows needs to be explicitly allowed.
constexpr bool isMassDelete(qint64 deleted, qint64 live)
{
    return deleted > 100 && deleted * 2 > live;
}

Error massDeleteError(qint64 deleted, qint64 live, const QString& target);
/// For UnwantedRows that stand for another number of rows than they should.
Error indistinctRowsError();

} // namespace dd
