#pragma once

#include "models/core/Message.h"
#include "models/window/Position.h"

#include <compare>

namespace dd {

inline constexpr int maxPruneDays = 36'500;

/// A safety interval: a length on the delta axis.
struct Limit {
    Position length = 0;

    static constexpr Limit days(qint64 count) { return {count * oneDay}; }
    static Limit longest(DeltaKind kind);

    /// `300s`, `90m`, `12h`, `5d`, `2w`, `1d12h`, "1.5 days", or a bare number in the kind's own unit. Throws
    /// otherwise.
    static Limit parse(const QString& text, DeltaKind kind);

    /// Like parse(), where empty text means no limit of its own.
    static std::optional<Limit> parseOptional(const QString& text, DeltaKind kind)
    {
        return text.trimmed().isEmpty() ? std::nullopt : std::optional(parse(text, kind));
    }
    /// The shortest form that parse() reads back.
    QString text(DeltaKind kind) const;
    /// For a field: "6d18h" where that is "162h".
    QString typed(DeltaKind kind) const;
    /// "5 days", "1 day 11 h": the two largest units, for people.
    QString label(DeltaKind kind) const { return message(kind).text(); }
    Message message(DeltaKind kind) const;

    bool isZero() const { return length == 0; }
    auto operator<=>(const Limit&) const = default;
};

} // namespace dd
