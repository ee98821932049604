#include "models/compare/BatchLookup.h"

namespace dd {

BatchLookup::BatchLookup(WarehouseConnection& connection, Query query)
    : m_connection(connection), m_query(std::move(query)),
      m_converter(connection.dialect(), m_query.columns, m_query.zone, m_query.key),
      m_batchSize(std::clamp<std::size_t>(connection.dialect().traits.maxBoundValues / m_query.columns.size(), 1,
                                          connection.dialect().traits.rowsInLookup))
{
}

std::vector<std::optional<Row>> BatchLookup::find(std::span<const Row> rows)
{
    std::vector<std::optional<Row>> found(rows.size());
    const WarehouseDialect& sql = m_connection.dialect();
    for (std::size_t first = 0; first < rows.size();) {
        std::size_t count = 1;
        for (std::size_t bytes = sql.weightOf(rows[first]); first + count < rows.size(); ++count) {
            if (bytes += sql.weightOf(rows[first + count]); bytes > sql.traits.bytesInLookup)
                break;
        }
        findTogether(rows.subspan(first, count), std::span(found).subspan(first, count));
        first += count;
    }
    return found;
}

void BatchLookup::findTogether(std::span<const Row> rows, std::span<std::optional<Row>> found)
{
    const std::size_t width = m_query.columns.size();
    m_values.resize(rows.size() * width);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        std::copy_n(rows[i].begin(), width, m_values.begin() + qsizetype(i * width));
        m_converter.convert(std::span(m_values).subspan(i * width));
    }

    std::vector<int> matches(rows.size());
    const QString counter = unusedName(m_query.columns, "etl_n");
    const QString given = m_connection.dialect().givenRows(m_query.columns, counter, m_values);
    const auto stream = m_connection.stream(QString("SELECT %1, k.%5 FROM %2 JOIN %3 ON %4")
                                                .arg(m_query.results, given, m_query.table, m_query.match, counter),
                                            m_values);
    for (Row result; stream->next(result);) {
        const auto index = std::size_t(result.back().integer());
        const bool isOnlyMatch = ++matches.at(index) == 1;
        found[index] = isOnlyMatch ? std::optional(Row(result.begin(), result.end() - 1)) : std::nullopt;
    }
}

} // namespace dd
