#pragma once

#include "models/source/SourceTable.h"

namespace dd {

/// Throws, naming the key, if a row in `range` shares its key with any other row of the source.
void checkKeysUnique(const SourceTable& table, SourceConnection& source, const DeltaRange& range);
/// Throws if `row`, of the table's `selected` columns, has NULL in its key.
void checkKeyNotNull(const SourceTable& table, const Row& row);

} // namespace dd
