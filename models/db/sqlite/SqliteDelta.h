#pragma once

#include "models/db/SourceDialect.h"

// SQLite has no date type, and one column may mix several spellings of a time. A function on our own connection
// places each value exactly. Plain comparisons beside it let an index skip the values that are surely too old.

namespace dd {

inline constexpr const char* sqlitePositionFunction = "deltadesk_position";

QString sqliteInRange(const QString& alias, const Columns& delta, DeltaKind kind, const DeltaRange& range);
QString sqliteGreatestPointer(const QString& from, const Columns& delta);
QString sqliteNewestStamp(const QString& alias, const Column& stamp, const QString& fromWhere);

} // namespace dd
