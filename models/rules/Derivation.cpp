#include "models/rules/Derivation.h"

#include "models/db/ValueConverter.h"
#include "models/rules/RuleColumns.h"
#include "models/window/Stamp.h"

#include <QRegularExpression>

namespace dd {

Derivation::Derivation(const Project& project, const Rules& rules, const Columns& loaded, SourceZone zone,
                       SourceConnection& source, WarehouseConnection& warehouse, Position now)
    : m_preferences(project.preferences), m_rules(rules), m_loaded(loaded), m_warehouse(warehouse),
      m_sql(warehouse.dialect()), m_zone(std::move(zone)), m_today(julianDayOf(m_zone.toWall(now)))
{
    using Family = ColumnType::Family;
    Row grounds;
    if (hasRule(rules, Rule::Kind::Money)) {
        m_rates.emplace(source, warehouse, ReferenceTable::require(source, project.references, Reference::Rates),
                        m_preferences.dwCurrency);
        m_warnings += m_rates->warnings();
        m_usedRates =
            std::make_unique<TemporaryTable>(warehouse, "W_ETL_USED_RATES",
                                             Columns{{"currency", ColumnType::plain(Family::Text, longestCurrency)},
                                                     {"row_day", ColumnType::plain(Family::Integer)},
                                                     {"rate_day", ColumnType::plain(Family::Integer)},
                                                     {"rate", ColumnType::plain(Family::Decimal)}});
        m_usedRates->index({"currency", "row_day"});
        grounds.insert(grounds.end(), {m_rates->digest(), m_preferences.dwCurrency, m_preferences.oltpCurrency,
                                       m_preferences.defaultExchangeRate});
    }
    if (hasRule(rules, Rule::Kind::Lov))
        grounds.emplace_back(copyTexts(source, project.references));
    if (hasRule(rules, Rule::Kind::StageDays))
        grounds.insert(grounds.end(), {m_today, qint64(m_preferences.maxDaysInStage)});
    if (grounds.empty())
        return;
    grounds.insert(grounds.end(), {ruleTexts(rules).join(' '), m_zone.name()});
    RowDigest digest;
    digest.add(grounds);
    m_digest = digest.text();
}

QString Derivation::copyTexts(SourceConnection& source, const References& references)
{
    const ReferenceTable list = ReferenceTable::require(source, references, Reference::Values);
    const ColumnType text = ColumnType::plain(ColumnType::Family::Text);
    const Columns columns{{"list", ColumnType::plain(ColumnType::Family::Integer)}, {"code", text}, {"shown", text}};
    m_texts = std::make_unique<TemporaryTable>(m_warehouse, "W_ETL_TEXTS", columns);
    static const QRegularExpression padding(" +\\z");
    ValueConverter converter(m_sql, columns, m_zone);
    RowDigest digest;
    QSet<qint64> filled;
    {
        const auto rows = list.read(source);
        const auto writer = m_texts->writer();
        for (Row row; rows->next(row);) {
            if (!sameName(row[3].text().trimmed(), m_preferences.language) || row[2].text().isEmpty())
                continue;
            for (qint64 rule = -1; rule < std::ssize(m_rules); ++rule) {
                const QString type = rule < 0 ? unspecifiedType : m_rules[rule].listType;
                if (type.isEmpty() || !sameName(row[0].text().trimmed(), type))
                    continue;
                Row entry{rule, row[1].text().remove(padding), row[2].text()};
                converter.convert(entry);
                digest.add(entry);
                writer->write(entry);
                filled << rule;
            }
        }
        writer->finish();
    }
    m_texts->index({"list", "code"});
    m_texts->analyse();
    for (qint64 rule = 0; rule < std::ssize(m_rules); ++rule) {
        if (m_rules[rule].kind == Rule::Kind::Lov && !filled.contains(rule))
            m_warnings << Warning{
                "no-display-texts",
                msg("%1 has no text of the type %2 in the language %3, so %4 shows its codes.")
                    .names(list.info.name, m_rules[rule].listType, m_preferences.language, m_rules[rule].column)};
    }
    return digest.text();
}

Rules Derivation::moneyRules() const
{
    Rules rules = m_rules;
    std::erase_if(rules, [](const Rule& rule) { return rule.kind != Rule::Kind::Money; });
    return rules;
}

QString Derivation::value(const Rows& rows, const QString& column) const
{
    const QString name = findColumn(m_loaded, column)->name;
    return m_sql.column(rows.alias, rows.isTarget ? columnHolding(m_sql, m_rules, name) : name);
}

QString Derivation::dayOf(const Rows& rows, const QString& column) const
{
    return m_sql.julianDay(value(rows, column), findColumn(m_loaded, column)->type, m_zone);
}

QString Derivation::ownCurrency(const Rows& rows, const Rule& rule) const
{
    return QString("NULLIF(SUBSTR(UPPER(TRIM(%1)), 1, %2), '')")
        .arg(value(rows, rule.currency), QString::number(longestCurrency));
}

QString Derivation::currencyOf(const Rows& rows, const Rule& rule) const
{
    return QString("COALESCE(%1, %2)").arg(ownCurrency(rows, rule), m_sql.literal(m_preferences.oltpCurrency));
}

QString Derivation::rateOf(const Rows& rows, const Rule& rule, const QString& result) const
{
    return QString("(SELECT u.%1 FROM %2 u WHERE u.currency = %3 AND u.row_day = COALESCE(%4, 0))")
        .arg(result, m_usedRates->quoted(), currencyOf(rows, rule), dayOf(rows, rule.date));
}

void Derivation::cover(const std::vector<Rows>& all) const
{
    if (!m_rates)
        return;
    QStringList selects;
    for (const Rule& rule : moneyRules()) {
        for (const Rows& rows : all)
            selects << QString("SELECT DISTINCT %1, COALESCE(%2, 0) FROM %3 %4")
                           .arg(currencyOf(rows, rule), dayOf(rows, rule.date), rows.table, rows.alias);
    }
    const QString used = m_usedRates->quoted();
    const QString rates =
        QString("FROM %1 r WHERE r.FROM_CURCY_CD = u.currency AND r.first_day").arg(m_rates->quoted());
    const auto update = [&](const QString& change, const Row& values = {}) {
        m_warehouse.execute("UPDATE " + used + " AS u SET " + change, values);
    };
    m_warehouse.execute("INSERT INTO " + used + " (currency, row_day) " + selects.join(" UNION "));
    update("rate_day = (SELECT MAX(r.first_day) " + rates + " <= u.row_day)");
    update("rate = (SELECT r.amount " + rates + " = u.rate_day ORDER BY r.since DESC, r.amount * 1 DESC LIMIT 1)");
    update("rate = 1, rate_day = row_day WHERE currency = ?", {m_preferences.dwCurrency});
    if (!m_preferences.defaultExchangeRate.isEmpty())
        update("rate = ? WHERE rate_day IS NULL", {m_preferences.defaultExchangeRate});
    m_usedRates->analyse();
}

std::vector<WarehouseDialect::Assignment> Derivation::assignments(const Rows& rows) const
{
    std::vector<WarehouseDialect::Assignment> all;
    for (std::size_t i = 0; i < m_rules.size(); ++i) {
        const Rule& rule = m_rules[i];
        const auto output = [&](int which) { return m_sql.ownName(rule.outputs().at(which)); };
        if (rule.kind == Rule::Kind::Money) {
            all.push_back({output(0), m_sql.product(value(rows, rule.column), findColumn(m_loaded, rule.column)->type,
                                                    rateOf(rows, rule, "rate"))});
        } else if (rule.kind == Rule::Kind::Lov) {
            all.push_back(
                {findColumn(m_loaded, rule.column)->name,
                 QString(
                     "(CASE WHEN %1 IS NULL THEN (%2 = -1) ELSE COALESCE((%2 = %3 AND l.code = RTRIM(%1)), %1) END)")
                     .arg(value(rows, rule.column), "SELECT MIN(l.shown) FROM " + m_texts->quoted() + " l WHERE l.list",
                          QString::number(i))});
        } else if (rule.kind == Rule::Kind::StageDays) {
            const QString days = QString("(%1 - %2)").arg(QString::number(m_today), dayOf(rows, rule.column));
            const QString most = QString::number(m_preferences.maxDaysInStage);
            all.push_back(
                {output(0), QString("(CASE WHEN %1 > %2 THEN %2 WHEN %1 < 0 THEN 0 ELSE %1 END)").arg(days, most)});
            all.push_back({output(1), QString("(CASE WHEN %1 > %2 THEN 'Y' ELSE 'N' END)").arg(days, most)});
        }
    }
    return all;
}

Derivation::Defaults Derivation::countDefaults(const Rows& rows, const QString& condition) const
{
    QStringList currency;
    QStringList rate;
    for (const Rule& rule : moneyRules()) {
        const QString lacks = value(rows, rule.column) + " IS NOT NULL AND ";
        currency << lacks + ownCurrency(rows, rule) + " IS NULL";
        rate << lacks + rateOf(rows, rule, "rate_day") + " IS NULL";
    }
    if (rate.isEmpty())
        return {};
    const Row counts =
        m_warehouse
            .rows(QString("SELECT COUNT(CASE WHEN %1 THEN 1 END), COUNT(CASE WHEN %2 THEN 1 END) FROM %3 %4 WHERE %5")
                      .arg(currency.join(" OR "), rate.join(" OR "), rows.table, rows.alias, condition))
            .at(0);
    return {counts[0].integer(), counts[1].integer()};
}

} // namespace dd
