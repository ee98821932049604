#include "models/target/PrivateValueFilter.h"

#include "models/compare/ValueHasher.h"
#include "models/project/OwnColumns.h"
#include "models/project/PrivateColumns.h"
#include "models/state/Checkpoint.h"

namespace dd {
namespace {

/// By the table's settings, and by its last load. That may be from before they changed.
PrivacyRecord privacyInTarget(const TableDefinition& table, const Checkpoint& last)
{
    const QStringList loaded = namesOf(last.target.columns);
    const QStringList hashed = hashedColumns(table.rules);
    PrivacyRecord record{table.excluded + privateByPattern(table, loaded)
                             + withoutNames(last.privacy().excluded, table.revealed + hashed),
                         hashed + withoutNames(last.privacy().hashed, table.revealed)};
    // A column that the source no longer has may be a private one under its earlier name.
    const bool hasPrivateColumns = !(record.excluded + record.hashed).isEmpty();
    for (const Column& column : hasPrivateColumns ? last.target.columns : Columns()) {
        if (column.mark == droppedMark && !hasName(last.knownColumns + table.revealed, column.name))
            record.excluded << column.name;
    }
    for (const QString& column : record.excluded + record.hashed)
        record.excluded += withoutNames(columnsDerivedFrom(column), loaded);
    return record;
}

std::vector<std::size_t> indexesOf(const QStringList& names, const Columns& columns)
{
    std::vector<std::size_t> indexes;
    for (const QString& name : names) {
        if (const Column* column = findColumn(columns, name))
            indexes.push_back(std::size_t(column - columns.data()));
    }
    return indexes;
}

} // namespace

PrivateValueFilter::PrivateValueFilter(const Project& project, const TableDefinition& table,
                                       const Repository& repository, const Columns& inTarget)
    : m_columns(inTarget)
{
    std::map<qint64, PrivacyRecord> records;
    for (const TableDefinition& each : project.tables) {
        if (each.name != table.name && !each.sharesTargetWith(table))
            continue;
        auto last = repository.id() ? repository.checkpointOf(each.checkpointKey()) : std::nullopt;
        if (!last && repository.id())
            last = repository.checkpointOf(each.targetName());
        records[each.datasource] = privacyInTarget(each, last.value_or(Checkpoint()));
    }
    std::erase_if(m_columns, [&](const Column& column) {
        return std::ranges::all_of(records, [&](const auto& part) {
            return namesAt(inTarget, indexesOf(part.second.excluded, inTarget)).contains(column.name);
        });
    });

    PrivacyRecord all;
    for (const auto& [datasource, record] : records) {
        m_parts[datasource] = {indexesOf(record.excluded, m_columns), indexesOf(record.hashed, m_columns)};
        all.excluded += record.excluded;
        all.hashed += record.hashed;
    }
    m_parts[0] = {indexesOf(all.excluded, m_columns), indexesOf(all.hashed, m_columns)};
    if (const auto indexes = indexesOf({datasourceColumn}, m_columns); table.isShared() && !indexes.empty())
        m_datasourceIndex = indexes.front();
}

QString PrivateValueFilter::selectList(const Dialect& sql) const
{
    QStringList items;
    for (const Column& column : m_columns)
        items << sql.readable(sql.digestIfLarge(sql.column("t", column.name), column.type), column.type);
    return items.join(", ");
}

void PrivateValueFilter::replace(Row& row, const Value& forClearValue) const
{
    const qint64 datasource = m_datasourceIndex ? row[*m_datasourceIndex].integer() : 0;
    const Part& part = m_parts.at(m_parts.contains(datasource) ? datasource : 0);
    for (const std::size_t index : part.excluded)
        row[index] = Value();
    for (const std::size_t index : part.hashed) {
        if (ValueHasher::isClear(row[index]))
            row[index] = forClearValue;
    }
}

} // namespace dd
