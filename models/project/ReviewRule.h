#pragma once

#include <QString>
#include <optional>

namespace dd {

/// Says which loads are held for review instead of being committed.
struct ReviewRule {
    enum class Kind {
        Off,
        Auto,  ///< Those that change or delete far more rows than the table's usual.
        Share, ///< Those that change or delete more than `percent` of its rows.
    };

    /// "auto", "off" or "20%"; nothing for the empty text. Throws otherwise.
    static std::optional<ReviewRule> parse(const QString& text);

    bool isOn() const { return kind != Kind::Off; }
    /// The form that parse() reads back.
    QString text() const;
    bool operator==(const ReviewRule&) const = default;

    Kind kind = Kind::Off;
    double percent = 0;
};

} // namespace dd
