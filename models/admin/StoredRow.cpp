#include "models/admin/StoredRow.h"

#include "models/admin/Spelling.h"
#include "models/diff/Differences.h"
#include "models/rules/RuleColumns.h"

namespace dd {
namespace {

Error severalRowsError(const QStringList& key)
{
    return Error::invalid(tr("Several rows have these values, so nothing was erased."),
                          key.isEmpty() ? tr("Name more of the row's columns.")
                                        : tr("Name the row by its key: %1.").arg(key.join(", ")));
}

} // namespace

StoredRow::StoredRow(const Project& project, const ValueHolder& holder, const SourceTable& table,
                     const std::vector<TraceTerm>& terms, WarehouseConnection& warehouse)
    : m_holder(holder), m_table(table), m_terms(terms), m_warehouse(warehouse),
      m_checkpoint(holder.checkpoint.value_or(Checkpoint())),
      m_keyColumns(holder.checkpoint ? m_checkpoint.settings.key : holder.table.key)
{
    for (const ValuePlace& place : valuePlacesOf(project, holder, warehouse)) {
        const auto info = place.holdsRows() ? warehouse.find(place.table) : std::nullopt;
        if (info && !m_checkpoint.target.columns.empty())
            m_tables.push_back(*info);
    }
    for (const TraceTerm& term : m_tables.empty() || holder.isFormer ? std::vector<TraceTerm>() : terms) {
        const Column* known = findColumn(m_checkpoint.target.columns, term.column);
        if (!known || known->mark == purgedMark)
            throw Error::invalid(tr("The warehouse has no values of %1 by which to find the row.").arg(term.column),
                                 severalRowsError(m_keyColumns).advice);
    }
    if (!isFound())
        respellTerms();
    const bool wasFound = isFound() || m_terms != terms;
    if (!m_keyColumns.isEmpty())
        findKey();
    else if (!m_tables.empty() && select(m_tables.front(), m_checkpoint.target.columns, m_terms, 2).size() > 1)
        throw severalRowsError({});
    if (wasFound && !isFound())
        throw Error::failed(
            tr("The warehouse has the row, but cannot find it again by its values. Nothing was erased."));
}

bool StoredRow::isFound() const
{
    return std::ranges::any_of(m_tables, [this](const TableInfo& rows) {
        return !select(rows, {m_checkpoint.target.columns.front()}, identity(), 1).empty();
    });
}

/// The source takes many spellings of one value, and a warehouse that keeps it as text only one. So before we say that
/// there is no such row, we read them all.
void StoredRow::respellTerms()
{
    Columns columns;
    for (const TraceTerm& term : m_terms) {
        const Column* known = findColumn(m_checkpoint.target.columns, term.column);
        if (!known)
            return;
        columns.push_back(*known);
    }
    QStringList typed;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool isHashed = ValueHasher::isHashed(columns[i]) && m_table.privacy.hashes(columns[i].name);
        typed << canonicalText(isHashed ? RowSearch::of(m_table, {m_terms[i]}).values.front().text() : m_terms[i].value,
                               columns[i].type);
    }

    std::vector<TraceTerm> similar;
    for (const TableInfo& rows : m_tables) {
        const auto stream = m_warehouse.stream(selectOf(rows, columns) + m_holder.isOurs(rows));
        for (Row row; stream->next(row);) {
            QStringList stored;
            for (std::size_t i = 0; i < columns.size(); ++i)
                stored << canonicalText(row[i].text(), columns[i].type);
            const auto isSimilar = [](const QString& a, const QString& b) {
                return sameName(a.trimmed(), b.trimmed());
            };
            if (!std::ranges::equal(stored, typed, isSimilar))
                continue;
            similar.clear();
            for (std::size_t i = 0; i < columns.size(); ++i)
                similar.push_back({columns[i].name, row[i].text()});
            if (stored == typed) {
                m_terms = similar;
                return;
            }
        }
    }
    QStringList spelling;
    for (const TraceTerm& term : similar)
        spelling << term.column + '='
                        + (m_table.privacy.withholds(term.column) || m_table.privacy.hashes(term.column) ? "…"
                                                                                                         : term.value);
    if (!similar.empty())
        throw Error::invalid(
            tr("No row has exactly these values, but one differs only in case or spaces: \"%1\". Nothing was erased.")
                .arg(spelling.join(' ')),
            tr("If that is the row, repeat the command with its spelling."));
}

void StoredRow::findKey()
{
    Columns columns;
    for (const QString& name : std::as_const(m_keyColumns))
        columns.push_back(findColumn(m_checkpoint.target.columns, name) ? *findColumn(m_checkpoint.target.columns, name)
                                                                        : Column{name});
    for (const TableInfo& rows : m_tables) {
        for (const Row& values : select(rows, columns, m_terms, 2)) {
            std::vector<TraceTerm> key;
            for (std::size_t i = 0; i < columns.size(); ++i)
                key.push_back({columns[i].name, values[i].text()});
            if (!m_key.empty() && key != m_key)
                throw severalRowsError(m_keyColumns);
            m_key = key;
        }
    }
    // Findings and runs may know a key that no table of rows has any longer.
    if (!m_key.empty() || std::ssize(m_terms) != m_keyColumns.size())
        return;
    for (const QString& name : std::as_const(m_keyColumns)) {
        const auto term =
            std::ranges::find_if(m_terms, [&](const TraceTerm& each) { return sameName(each.column, name); });
        if (term == m_terms.end())
            return m_key.clear();
        m_key.push_back({name, term->value});
    }
}

const Column* StoredRow::columnIn(const TableInfo& rows, const QString& name) const
{
    const Column* holding =
        findColumn(rows.columns, columnHolding(m_warehouse.dialect(), m_checkpoint.target.rules, name));
    return holding ? holding : findColumn(rows.columns, name);
}

/// A column that is hashed, or once was, may have a row's hash or its clear value.
std::optional<Query> StoredRow::conditionOn(const TableInfo& rows, const std::vector<TraceTerm>& terms) const
{
    Query condition{m_holder.isOurs(rows)};
    for (const TraceTerm& term : terms) {
        const Column* stored = columnIn(rows, term.column);
        const Column* known = findColumn(m_checkpoint.target.columns, term.column);
        if (!stored || !known)
            return std::nullopt;
        const bool isInSource = findColumn(m_table.info.columns, term.column);
        const Value given = term.value.isEmpty() ? Value() : Value(term.value);
        const Value sought = isInSource ? RowSearch::of(m_table, {term}).values.front() : given;
        const auto equals = [&](const Value& value) {
            return RowSearch{{{stored->name, known->type}}, {value}}.condition(m_warehouse.dialect(), {},
                                                                               condition.values);
        };
        QStringList ways;
        const bool isHashed = m_table.privacy.hashes(known->name);
        if (!isHashed || ValueHasher::isHashed(*known))
            ways << equals(sought);
        if (isHashed)
            ways << equals(given);
        condition.sql += " AND (" + ways.join(" OR ") + ')';
    }
    return condition;
}

QString StoredRow::selectOf(const TableInfo& rows, const Columns& columns) const
{
    const Dialect& sql = m_warehouse.dialect();
    QStringList items;
    for (const Column& column : columns) {
        const Column* stored = columnIn(rows, column.name);
        items << (stored
                      ? sql.readable(sql.digestIfLarge(sql.quote(stored->name), sql.stored(column.type)), column.type)
                      : "NULL");
    }
    return QString("SELECT %1 FROM %2 WHERE ").arg(items.join(", "), sql.table(rows.place));
}

std::vector<Row> StoredRow::select(const TableInfo& rows, const Columns& columns, const std::vector<TraceTerm>& terms,
                                   qint64 most) const
{
    const std::optional<Query> condition = conditionOn(rows, terms);
    if (!condition)
        return {};
    // Not every type can be compared by DISTINCT.
    std::vector<Row> distinct;
    const auto stream = m_warehouse.stream(selectOf(rows, columns) + condition->sql, condition->values);
    for (Row row; std::ssize(distinct) < most && stream->next(row);) {
        if (std::ranges::count(distinct, row) == 0)
            distinct.push_back(row);
    }
    return distinct;
}

void StoredRow::addTo(RowMentions& mentions) const
{
    constexpr qint64 mostVersions = 10'000;
    for (const TraceTerm& term : m_terms)
        mentions.addValue(term.value);
    if (!m_key.empty()) {
        Row given;
        for (const TraceTerm& term : m_key)
            given.emplace_back(term.value);
        mentions.addName(m_keyColumns, textsOfKey(given));
        mentions.addName(m_keyColumns, textsOfKey(RowSearch::of(m_table, m_key).values));
    }
    for (const TableInfo& rows : m_tables) {
        for (Row& row : select(rows, m_checkpoint.target.columns, identity(), mostVersions)) {
            for (const Value& value : row)
                mentions.addValue(value);
            row.resize(std::min(row.size(), namingValuesWithoutKey));
            if (m_keyColumns.isEmpty())
                mentions.addName(namesOf(m_checkpoint.target.columns), textsOfKey(row));
        }
    }
}

std::vector<Row> StoredRow::countIn(const TableInfo& rows, const QString& column) const
{
    const std::optional<Query> condition = m_holder.checkpoint ? conditionOn(rows, identity()) : std::nullopt;
    if (!condition)
        return {};
    return m_warehouse.rows(QString("SELECT %1, COUNT(*) FROM %2 WHERE %3 GROUP BY %1")
                                .arg(column, m_warehouse.dialect().table(rows.place), condition->sql),
                            condition->values);
}

qint64 StoredRow::deleteFrom(const TableInfo& rows) const
{
    const std::optional<Query> condition = m_holder.checkpoint ? conditionOn(rows, identity()) : std::nullopt;
    if (!condition)
        return 0;
    return m_warehouse.execute("DELETE FROM " + m_warehouse.dialect().table(rows.place) + " WHERE " + condition->sql,
                               condition->values);
}

bool StoredRow::leavesOtherRows() const
{
    if (m_tables.empty())
        return false;
    const TableInfo& target = m_tables.front();
    return !m_warehouse
                .firstRows("SELECT 1 FROM " + m_warehouse.dialect().table(target.place) + " WHERE "
                               + m_holder.isOurs(target),
                           1)
                .empty();
}

} // namespace dd
