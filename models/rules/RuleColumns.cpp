#include "models/rules/RuleColumns.h"

namespace dd {

ColumnType translatedType(const Dialect& warehouse, const ColumnType& source)
{
    // A display text may be longer than any code. SQLite heeds no length, and another affinity would alter a code.
    return warehouse.traits.engine.isLoose ? source : ColumnType::plain(ColumnType::Family::Text);
}

QString columnHolding(const Dialect& warehouse, const Rules& rules, const QString& column)
{
    const Rule* rule = translationOf(rules, column);
    return rule ? warehouse.ownName(rule->outputs().first()) : column;
}

Columns ruleColumns(const Dialect& warehouse, const Rules& rules, const Columns& loaded)
{
    using Family = ColumnType::Family;
    Columns added;
    for (const Rule& rule : rules) {
        const auto input = [&](const QString& name, const Message& content, auto suits) {
            const Column* column = findColumn(loaded, name);
            if (!column)
                throw Error::failed(
                    msg("The rule %1 reads %2, which is not among the loaded columns.").names(rule.text()).names(name));
            const ColumnType& type = column->type;
            const bool isText = type.family == Family::Text || type.family == Family::Any
                                || (type.family == Family::Other && !type.isBuiltIn && !type.declared.endsWith("[]"));
            if (!isText && !suits(type))
                throw Error::failed(msg("The rule %1 needs %2 in %3, whose type is %4.")
                                        .names(rule.text())
                                        .arg(content)
                                        .names(name, type.declared));
            return type;
        };
        const auto code = [&](const QString& name) {
            return input(name, msg("text"), [](const ColumnType&) { return false; });
        };
        const auto date = [&](const QString& name) {
            input(name, msg("a date"), [&](const ColumnType& type) {
                return type.isTemporal() || (type.isNumeric() && warehouse.traits.engine.isLoose);
            });
        };

        std::vector<ColumnType> types;
        if (rule.kind == Rule::Kind::Money) {
            input(rule.column, msg("a number"), std::mem_fn(&ColumnType::isNumeric));
            code(rule.currency);
            date(rule.date);
            types = {warehouse.productType()};
        } else if (rule.kind == Rule::Kind::Lov) {
            types = {translatedType(warehouse, code(rule.column))};
        } else if (rule.kind == Rule::Kind::Hash) {
            input(rule.column, {}, [](const ColumnType&) { return true; });
        } else if (rule.kind == Rule::Kind::StageDays) {
            date(rule.column);
            types = {ColumnType::plain(Family::Integer, 10), ColumnType::plain(Family::Text, 1)};
        }
        for (std::size_t i = 0; i < types.size(); ++i) {
            const QString name = warehouse.ownName(rule.outputs().at(qsizetype(i)));
            if (findColumn(loaded, name))
                throw Error::failed(
                    msg("The rule %1 adds the column %2, but the source already has a column of that name.")
                        .names(rule.text())
                        .names(name),
                    msg("Leave that column out of the table."));
            warehouse.checkLength(name);
            added.push_back({name, types[i]});
        }
    }
    return added;
}

} // namespace dd
