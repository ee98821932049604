#pragma once

#include "models/core/Decimal.h"
#include "models/core/Value.h"

namespace dd {

// What the rules need of a warehouse's SQL, for the databases that run inside this process and lack it.

/// The Julian day number of a date or time in the zone of that name; nothing if it is neither.
std::optional<qint64> julianDayIn(const Value& time, std::string_view zone);
/// Nothing if one of them is blank. Throws if one is no number.
std::optional<Decimal> exactProduct(const QStringList& factors);

} // namespace dd
