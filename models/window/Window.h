#pragma once

#include "models/window/DeltaScale.h"
#include "models/window/Limit.h"

namespace dd {

/// All that decides a window.
struct WindowInputs {
    DeltaScale scale;
    bool append = false;
    Limit lower;
    Limit upper;
    std::optional<Position> refresh; ///< None means a full load.
    std::optional<Position> present; ///< None for an empty pointer table, and for the kind None.
    // One tick before the oldest open transaction began: as the last run saw it, and now.
    std::optional<Position> heldEdge;
    std::optional<Position> openEdge;
    /// The run reads what the source's log names. It has no refresh value then, and every row lies before its window.
    bool followsLog = false;
};

/// The delta values that a run reads.
struct Window {
    enum class Place { Before, Overlap, Fresh, After };

    WindowInputs inputs;
    std::optional<Position> from; ///< As reported. `range.after` is its exclusive form.
    DeltaRange range;
    std::optional<Position> nextRefresh;

    static Window of(const WindowInputs& inputs);

    bool isFull() const { return !inputs.refresh && !inputs.followsLog; }
    /// Where it closes, or would if it had an upper limit.
    std::optional<Position> end() const { return range.upTo && inputs.present ? range.upTo : inputs.present; }
    Place place(Position position) const;
    /// Where the lower limit alone would open it. It opens earlier while a transaction holds it open.
    std::optional<Position> limitEdge() const
    {
        return inputs.refresh ? std::optional(minus(*inputs.refresh, inputs.lower.length)) : std::nullopt;
    }
    bool isHeldOpen() const { return !inputs.append && inputs.heldEdge && inputs.heldEdge < limitEdge(); }

    std::optional<QString> fromText() const { return textOf(from); }
    std::optional<QString> toText() const { return inputs.present ? textOf(range.upTo) : std::nullopt; }
    std::optional<QString> textOf(std::optional<Position> position) const;

    /// The exclusive start of the window after this one, if the settings stay.
    std::optional<Position> nextAfter() const;
};

} // namespace dd
