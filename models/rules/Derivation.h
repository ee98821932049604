#pragma once

#include "models/project/Project.h"
#include "models/rules/DatedValues.h"

namespace dd {

/// Works out a table's rules as SQL for the warehouse, into which it first copies the reference data that they need.
class Derivation
{
public:
    /// Call it outside any transaction. All must outlive it. `zone` and `now` are those of the table's source, and
    /// `source` has the reference data.
    Derivation(const Project& project, const Rules& rules, const Columns& loaded, SourceZone zone,
               SourceConnection& source, WarehouseConnection& warehouse, Position now);

    /// Whether they read the reference data.
    static bool needsReferences(const Rules& rules)
    {
        return hasRule(rules, Rule::Kind::Money) || hasRule(rules, Rule::Kind::Lov);
    }

    /// Changes with anything but a row that its derived values depend on. Empty if there are none.
    QString digest() const { return m_digest; }
    Warnings warnings() const { return m_warnings; }

    /// Rows with an alias. Only a target keeps a translated column's code in another column.
    struct Rows {
        QString table;
        QString alias;
        bool isTarget = false;
    };

    /// Finds the rates that these rows need. Call it once, before the rest.
    void cover(const std::vector<Rows>& all) const;
    /// Each derived column with its value.
    std::vector<WarehouseDialect::Assignment> assignments(const Rows& rows) const;

    struct Defaults {
        qint64 currency = 0;
        qint64 rate = 0;
    };
    /// How many of the rows that meet `condition` take a default.
    Defaults countDefaults(const Rows& rows, const QString& condition) const;

private:
    QString copyTexts(SourceConnection& source, const References& references);

    QString value(const Rows& rows, const QString& column) const;
    QString dayOf(const Rows& rows, const QString& column) const;
    QString ownCurrency(const Rows& rows, const Rule& rule) const;
    QString currencyOf(const Rows& rows, const Rule& rule) const;
    QString rateOf(const Rows& rows, const Rule& rule, const QString& result) const;
    Rules moneyRules() const;

    const Preferences& m_preferences;
    const Rules& m_rules;
    const Columns& m_loaded;
    WarehouseConnection& m_warehouse;
    const WarehouseDialect& m_sql;
    SourceZone m_zone;
    qint64 m_today;
    std::optional<DatedValues> m_rates;
    std::unique_ptr<TemporaryTable> m_usedRates; ///< One for each currency and day that a row has.
    std::unique_ptr<TemporaryTable> m_texts;     ///< By the rule's position; -1 for the text that stands for NULL.
    QString m_digest;
    Warnings m_warnings;
};

} // namespace dd
