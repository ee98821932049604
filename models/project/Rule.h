#pragma once

#include "models/core/Names.h"

namespace dd {

/// Derives columns of a target from its rows and the ETL preferences.
struct Rule {
    enum class Kind { Money, Lov, StageDays, Alignment, Hash };

    /// `money:AMOUNT,CURRENCY,DATE`, `lov:COLUMN,TYPE`, `stage-days:START`, `alignment` or `hash:COLUMN`. Throws
    /// otherwise.
    static Rule parse(const QString& text);
    QString text() const;

    /// The source columns that it reads.
    QStringList inputs() const;
    /// The columns that it adds to the target.
    QStringList outputs() const;
    /// What it does, in a sentence.
    QString effect() const;

    Kind kind = Kind::Alignment;
    QString column;   ///< The amount, the code, the stage's start, or what is hashed.
    QString currency; ///< A column, as is `date`.
    QString date;
    QString listType;

    bool operator==(const Rule&) const = default;
};
using Rules = std::vector<Rule>;

inline constexpr Names<Rule::Kind, 5> ruleKindNames{{"money", "lov", "stage-days", "alignment", "hash"}};

Rules parseRules(const QStringList& texts);
QStringList ruleTexts(const Rules& rules);
bool hasRule(const Rules& rules, Rule::Kind kind);
QStringList hashedColumns(const Rules& rules);
/// The lov rule on `column`, or null.
const Rule* translationOf(const Rules& rules, const QString& column);

} // namespace dd
