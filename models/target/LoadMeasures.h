#pragma once

#include "models/target/LoadContext.h"
#include "models/target/TargetLoad.h"

namespace dd {

// What every kind of load that runs SQL finds out about its rows.

/// Whether an append that adds `rows`, a FROM item, repeats a key that is unique in the source.
bool repeatsAKey(const LoadContext& context, const QString& rows);

/// Adds to `result`, which has its counts, how late the late rows were. `changed` is a table of the rows that the load
/// writes, and `column` has their lateness. It warns if one was nearly too late.
void measureLateness(const LoadContext& context, const QString& changed, const QString& column, LoadResult& result);

} // namespace dd
