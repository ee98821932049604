#include "models/target/VersionTimes.h"

#include "models/window/Stamp.h"

namespace dd {

namespace {

class VersionTimeWriter final : public BatchWriter
{
public:
    VersionTimeWriter(std::unique_ptr<BatchWriter> writer, std::vector<std::size_t> deltaIndexes)
        : m_writer(std::move(writer)), m_deltaIndexes(std::move(deltaIndexes))
    {
    }

    void write(Batch rows) override
    {
        for (Row& row : rows)
            row.push_back(timeOf(row));
        m_writer->write(rows);
        for (Row& row : rows)
            row.pop_back();
    }
    void finish() override { m_writer->finish(); }

private:
    /// It stays on the clock on which the row has it, since facts are joined by such timestamps of their own.
    Value timeOf(const Row& row) const
    {
        static const Position earliest = parseStamp(earliestVersionTime).value().micros;
        static const Position latest = parseStamp("9999-12-31 23:59:59").value().micros;
        for (const std::size_t index : m_deltaIndexes) {
            if (isMissingStamp(row[index]))
                continue;
            const std::optional<Stamp> stamp = readStamp(row[index]);
            return stamp ? Value(stampText(std::clamp(stamp->micros, earliest, latest))) : Value();
        }
        return {};
    }

    std::unique_ptr<BatchWriter> m_writer;
    std::vector<std::size_t> m_deltaIndexes;
};

} // namespace

bool datesVersionsByWallClock(const TableDefinition& table, const Columns& columns)
{
    const Column* delta = findColumn(columns, table.deltaColumns.value(0));
    return table.history && table.historyFrom == HistoryTime::Timestamp && delta
           && delta->type.family != ColumnType::Family::Instant;
}

std::optional<Column> versionTimeColumn(const TargetTable& target)
{
    if (!target.history || target.historyFrom != HistoryTime::Timestamp)
        return std::nullopt;
    return Column{unusedName(target.stored, "etl_version_time"),
                  ColumnType::plain(ColumnType::Family::Timestamp, 0, 6)};
}

std::unique_ptr<BatchWriter> withVersionTimes(std::unique_ptr<BatchWriter> writer, const LoadContext& context)
{
    if (!versionTimeColumn(context.target))
        return writer;
    const Columns& columns = context.target.sourceColumns;
    std::vector<std::size_t> indexes;
    for (const QString& name : context.table.deltaColumns) {
        if (const Column* column = findColumn(columns, name))
            indexes.push_back(std::size_t(column - columns.data()));
    }
    return std::make_unique<VersionTimeWriter>(std::move(writer), indexes);
}

} // namespace dd
