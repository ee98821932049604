#pragma once

#include "models/target/TargetTable.h"

namespace dd {

/// The table beside a target that keeps the rows which runs have changed, as they were before. It has the target's
/// columns, and these of its own. ETL_PROC_WID is the run that had written the row, or NULL if there was no such row.
struct KeptTable {
    /// The run that changed the row. The entries of a load that was held for review have its number as a negative.
    static constexpr const char* changedByColumn = "ETL_CHANGED_BY";
    static constexpr const char* kindColumn = "ETL_CHANGE";            ///< One of Kind.
    static constexpr const char* wasDeletedColumn = "ETL_WAS_DELETED"; ///< The row's DELETE_FLG.
    static constexpr const char* isLateColumn = "ETL_IS_LATE";

    /// In an entry that a merge has made, a bit for each loaded column that it changed. It serves only to count those.
    static constexpr const char* differencesColumn = "ETL_DIFFERENCES";

    enum class Kind : char {
        New = 'N', ///< Unless the row was there and flagged as deleted, the entry has only its key.
        Changed = 'C',
        Deleted = 'D',
        /// The values that a held load would have written, or that an undo has restored. Those of any other run are in
        /// the target, or in the entry of the next run that changed the row.
        After = 'A',
    };

    static TableName placeOf(const Dialect& sql, const TableName& target);
    static KeyIndex indexOf(const Dialect& sql, const TableName& target);
    static QString literal(Kind kind) { return QString("'%1'").arg(char(kind)); }
    /// The columns of its own, in the order in which they stand above, after ETL_PROC_WID.
    static QStringList ownColumns();
    /// Whether the warehouse can have such a table for this target.
    static bool fits(const TargetTable& target);

    /// Creates the table, or gives it the columns that the target has gained or widened. The target must be up to date.
    static void align(WarehouseConnection& warehouse, const TargetTable& target);
};

} // namespace dd
