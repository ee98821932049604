#pragma once

#include "models/window/Limit.h"

#include <optional>

namespace dd {

/// The value of a setting that is a length of time or `off`, such as the sweep's period.
struct Period {
    Limit period; ///< Zero for off.

    static constexpr Period weekly() { return {Limit::days(7)}; }
    /// "7d" or "off"; nothing for the empty text. Throws otherwise, and names the `setting`.
    static std::optional<Period> parse(const QString& text, const QString& setting);

    bool isOn() const { return !period.isZero(); }
    /// The form that parse() reads back.
    QString text() const { return isOn() ? period.text(DeltaKind::Timestamp) : "off"; }
    QString label() const { return period.label(DeltaKind::Timestamp); }
    bool operator==(const Period&) const = default;
};

} // namespace dd
