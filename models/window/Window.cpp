#include "models/window/Window.h"

#include <algorithm>

namespace dd {

Window Window::of(const WindowInputs& inputs)
{
    const DeltaScale& scale = inputs.scale;
    const auto repeatAround = [&](Position position) {
        return scale.kind == DeltaKind::Timestamp ? scale.zone.repeatAround(position) : std::nullopt;
    };
    if (scale.kind == DeltaKind::None)
        return {.inputs = inputs, .range = {.undated = !inputs.followsLog}};
    Window window{.inputs = inputs, .range = {.undated = !inputs.append}};

    if (inputs.refresh) {
        Position from = (window.isHeldOpen() ? inputs.heldEdge : window.limitEdge()).value_or(0);
        // A stamp from the second pass of a repeated hour can read earlier than one from the first.
        if (const auto repeat = repeatAround(from); repeat && !inputs.append && from < repeat->change)
            from = repeat->start - 1;
        window.from = from;
        // A day is not over when it is first read, so a merge reads it again.
        window.range.after = scale.kind == DeltaKind::Day && !inputs.append ? from - 1 : from;
    }

    if (!inputs.present) {
        window.nextRefresh = inputs.refresh;
        if (inputs.append)
            window.range.upTo = inputs.refresh.value_or(lowestPosition);
        return window;
    }

    Position to = minus(*inputs.present, inputs.upper.length);
    if (inputs.append)
        to = std::min(to, inputs.openEdge.value_or(to));
    if (const auto repeat = repeatAround(to); repeat && inputs.append)
        to = repeat->start - 1;
    if (inputs.append || (inputs.refresh && !inputs.upper.isZero()))
        window.range.upTo = to;
    window.nextRefresh = std::max(to, inputs.refresh.value_or(to));
    return window;
}

Window::Place Window::place(Position position) const
{
    if (inputs.followsLog || (range.after && position <= *range.after))
        return Place::Before;
    if (range.upTo && position > *range.upTo)
        return Place::After;
    return inputs.refresh && position <= *inputs.refresh ? Place::Overlap : Place::Fresh;
}

std::optional<QString> Window::textOf(std::optional<Position> position) const
{
    return position ? std::optional(inputs.scale.text(*position)) : std::nullopt;
}

std::optional<Position> Window::nextAfter() const
{
    WindowInputs next = inputs;
    next.refresh = nextRefresh;
    next.heldEdge = inputs.openEdge;
    return of(next).range.after;
}

} // namespace dd
