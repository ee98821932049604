#pragma once

#include "models/window/Position.h"

#include <memory>
#include <vector>

namespace dd {

/// The zone in which a source writes its zoneless stamps. Cheap to copy, and safe to share between threads.
class SourceZone
{
public:
    SourceZone() = default;
    /// An IANA name; empty means UTC. Throws if there is no such zone.
    explicit SourceZone(const QString& name);

    /// The zone that a checkpoint names. A name that is no zone's was taken for UTC when its rows were loaded.
    static SourceZone ofEarlierLoad(const QString& name);

    QString name() const { return m_name; }

    /// Whether its clocks have not been changed since 1970.
    bool hasFixedOffset() const;
    /// Also under another name.
    bool isUtc() const { return hasFixedOffset() && m_lastOffset == 0; }
    /// Such as "+09:00". For a zone with summer time, it is the offset in January.
    QString lastOffsetText() const;

    Position toWall(Position instant) const;

    /// The last instant that a wall time can mean. Rows are placed with this, so that none is taken for older than it
    /// is. A time that the clocks skipped means the moment they jumped.
    Position latestInstant(Position wall) const;

    /// The first instant that a wall time can mean. Typed times are read with this, so that a window opens early
    /// rather than late.
    Position earliestInstant(Position wall) const;

    /// For SQL, in seconds and with commas: the Unix times from which an offset holds, and those offsets. The first
    /// time is before all others.
    std::pair<QString, QString> offsetLists() const;

    /// The instants whose wall times occur twice, as clocks go back: [start, end), with the change at `change`.
    struct Repeat {
        Position start;
        Position change;
        Position end;
    };
    std::optional<Repeat> repeatAround(Position instant) const;

private:
    struct Change {
        Position at;
        Position before; ///< The offset from UTC.
        Position after;
    };
    /// The first change for which `passed` is false; changes are months apart, so any such test is ordered.
    template <typename Passed>
    const Change* nextChange(Passed passed) const;

    QString m_name = "UTC";
    Position m_lastOffset = 0;
    std::shared_ptr<const std::vector<Change>> m_changes;
};

} // namespace dd
