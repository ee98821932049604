#pragma once

#include "models/core/Names.h"

#include <functional>
#include <limits>

namespace dd {

enum class DeltaKind { Timestamp, Day, Pointer, None };

inline constexpr Names<DeltaKind, 4> deltaKindNames{{"timestamp", "day", "pointer", "none"}};

/// A delta value on its axis. For a timestamp: microseconds since 1970 in UTC. For a day: the same, at that date's
/// midnight in UTC. For a pointer: the number itself.
using Position = qint64;

inline constexpr Position oneSecond = 1'000'000;
inline constexpr Position oneMinute = 60 * oneSecond;
inline constexpr Position oneHour = 60 * oneMinute;
inline constexpr Position oneDay = 24 * oneHour;
inline constexpr Position lowestPosition = std::numeric_limits<Position>::min();
inline constexpr Position highestPosition = std::numeric_limits<Position>::max();

/// Tells the present instant.
using Clock = std::function<Position()>;

/// This machine's clock.
Position systemTime();

/// The greatest multiple of `step` at or below `position`.
constexpr Position floorTo(Position position, Position step)
{
    return position - ((position % step) + step) % step;
}

/// `a - b`, stopping at the ends of the axis.
constexpr Position minus(Position a, Position b)
{
    if (b > 0 && a < lowestPosition + b)
        return lowestPosition;
    return b < 0 && a > highestPosition + b ? highestPosition : a - b;
}

/// The delta values in (after, upTo]. An absent end is open.
struct DeltaRange {
    std::optional<Position> after;
    std::optional<Position> upTo;
    bool undated = true; ///< Also the rows whose delta value is NULL or unreadable.

    bool contains(Position position) const { return (!after || position > *after) && (!upTo || position <= *upTo); }
};

} // namespace dd
