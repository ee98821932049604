#pragma once

#include <QString>

namespace dd {

// The columns that the product adds to a target, its change log, its history and its versions. In SQL about them, the
// alias `t` is the target, `s` staging, `k` a batch of given rows, and `b` the source's base table.

inline constexpr const char* runColumn = "ETL_PROC_WID"; ///< The run that last wrote the row.
inline constexpr const char* deletedColumn = "DELETE_FLG";
inline constexpr const char* signColumn = "CHANGE_SIGN";
inline constexpr const char* alignVersionColumn = "ALIGN_VERSION";

inline constexpr const char* datasourceColumn = "DATASOURCE_NUM_ID"; ///< Whose row of a shared target it is.
inline constexpr const char* validFromColumn = "VALID_FROM";
inline constexpr const char* validToColumn = "VALID_TO";
inline constexpr const char* currentColumn = "CURRENT_FLG";
inline constexpr const char* rowWidColumn = "ROW_WID";             ///< The surrogate key of a version in a history.
inline constexpr const char* closingRunColumn = "CLOSED_PROC_WID"; ///< The run that ended a version.

/// The name under which the warehouse's own tables know one entry's part of a target: W_CONTACT#2. `datasource` is 0
/// for a target that is not shared, which goes by its own name.
inline QString checkpointKeyOf(const QString& target, int datasource)
{
    return datasource == 0 ? target : target + '#' + QString::number(datasource);
}

} // namespace dd
