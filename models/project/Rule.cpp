#include "models/project/Rule.h"

#include <algorithm>

namespace dd {

Rule Rule::parse(const QString& text)
{
    Rule rule{.kind = ruleKindNames.parse(text.section(':', 0, 0), tr("A rule"))};
    const QStringList arguments = splitNames(text.section(':', 1));
    if (arguments.size() != std::array{3, 2, 1, 0, 1}.at(std::size_t(rule.kind)))
        throw Error::invalid(
            msg("The rule \"%1\" has the wrong number of parts.").arg(text),
            msg("Write money:AMOUNT,CURRENCY,DATE, lov:COLUMN,TYPE, stage-days:START, alignment or hash:COLUMN."));
    rule.column = arguments.value(0);
    (rule.kind == Kind::Lov ? rule.listType : rule.currency) = arguments.value(1);
    rule.date = arguments.value(2);
    return rule;
}

QString Rule::text() const
{
    const QStringList arguments = kind == Kind::Lov ? QStringList{column, listType} : inputs();
    return ruleKindNames.of(kind) + (arguments.isEmpty() ? QString() : ':' + arguments.join(','));
}

QStringList Rule::inputs() const
{
    QStringList names{column, currency, date};
    names.removeAll(QString());
    return names;
}

QStringList Rule::outputs() const
{
    const std::array<QStringList, 5> names{
        {{column + "_DW"}, {column + "_I"}, {"DAYS_IN_STAGE", "STAGE_OVERDUE_FLG"}, {}, {}}};
    return names.at(std::size_t(kind));
}

QString Rule::effect() const
{
    switch (kind) {
    case Kind::Money:
        return tr("Adds %1_DW: %1 in the DW Currency, at the rate for %2 on %3.").arg(column, currency, date);
    case Kind::Lov:
        return tr("Shows %1 in the Default Language, from the list %2, and keeps its code in %1_I.")
            .arg(column, listType);
    case Kind::StageDays:
        return tr("Adds DAYS_IN_STAGE, counted from %1, and STAGE_OVERDUE_FLG.").arg(column);
    case Kind::Hash:
        return tr("Loads a keyed hash instead of %1. Equal values can still be joined, but nobody can read them.")
            .arg(column);
    case Kind::Alignment:
        break;
    }
    return tr("Keeps numbered versions of the rows in a table that ends in _VER.");
}

Rules parseRules(const QStringList& texts)
{
    Rules rules;
    std::ranges::transform(texts, std::back_inserter(rules), Rule::parse);
    return rules;
}

QStringList ruleTexts(const Rules& rules)
{
    QStringList texts;
    std::ranges::transform(rules, std::back_inserter(texts), &Rule::text);
    return texts;
}

bool hasRule(const Rules& rules, Rule::Kind kind)
{
    return std::ranges::count(rules, kind, &Rule::kind) > 0;
}

QStringList hashedColumns(const Rules& rules)
{
    QStringList columns;
    for (const Rule& rule : rules) {
        if (rule.kind == Rule::Kind::Hash)
            columns << rule.column;
    }
    return columns;
}

const Rule* translationOf(const Rules& rules, const QString& column)
{
    const auto found = std::ranges::find_if(
        rules, [&](const Rule& rule) { return rule.kind == Rule::Kind::Lov && sameName(rule.column, column); });
    return found == rules.end() ? nullptr : &*found;
}

} // namespace dd
