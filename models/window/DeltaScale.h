#pragma once

#include "models/core/Value.h"
#include "models/window/SourceZone.h"

namespace dd {

/// Where a cell puts its row on the axis.
struct DeltaReading {
    enum class State { Known, Null, Unreadable };
    State state = State::Null;
    Position position = 0;

    bool known() const { return state == State::Known; }
};

/// Turns one kind of delta value into positions, and back into text.
struct DeltaScale {
    DeltaKind kind = DeltaKind::Timestamp;
    SourceZone zone;

    /// Digits beyond the microsecond round up, which keeps both `>` and `<=` against a window's ends exact.
    DeltaReading read(const Value& value) const;

    /// A value as the user types it, in the source's zone. Throws if it is none.
    Position parse(const QString& text) const;

    /// The form of the command line and its JSON, in the source's zone.
    QString text(Position position) const;
    /// Like text(), but for a cell, with every digit it has.
    QString textOf(const Value& value) const;
    /// "10 Jan 08:00", for labels.
    QString label(Position position, bool withYear = false) const;

    /// The wall clock's reading at a timestamp or day position.
    Position wall(Position position) const { return kind == DeltaKind::Timestamp ? zone.toWall(position) : position; }
    /// The position of a clock's instant.
    Position ofInstant(Position instant) const;
};

} // namespace dd
