#include "models/preview/PreviewExport.h"

#include "models/db/LargeValues.h"
#include "models/diff/TargetLookup.h"
#include "models/plan/TablePlan.h"
#include "models/preview/CsvFile.h"
#include "models/preview/Explanation.h"

namespace dd {

namespace {

/// Looks up what the warehouse has of the rows that differ from the source.
class OldValues
{
public:
    OldValues(const Project& project, const Preview& preview, const Cancellation& cancellation)
        : m_table(preview.plan->source)
    {
        const TablePlan& plan = *preview.plan;
        if (!plan.target.comparable() || !plan.definition().isMerge())
            return;
        for (const Column& column : m_table.loaded) {
            if (!hasExactly(m_table.key, column.name))
                m_indexes.push_back(m_table.indexOf(column));
        }
        m_warehouse = openWarehouse(project, cancellation);
        m_lookup.emplace(*m_warehouse, inTarget(plan, plan.target.key,
                                                plan.target.selectList(m_table.selected, LargeValues::AsDigests)));
    }

    QStringList headers() const
    {
        QStringList headers = namesAt(m_table.selected, m_indexes);
        for (QString& header : headers)
            header.prepend("old ");
        return headers;
    }

    std::size_t batchSize() const { return m_lookup ? m_lookup->batchSize() : 500; }

    /// Notes that the line at this place needs the old values of `row`.
    void ask(std::size_t line, const Row& row)
    {
        m_lines.push_back(line);
        m_keys.push_back(m_table.keyOf(row));
    }

    void appendTo(std::vector<Row>& lines)
    {
        auto found = m_lookup && !m_keys.empty() ? m_lookup->find(m_keys) : std::vector<std::optional<Row>>();
        for (std::size_t i = 0; i < found.size(); ++i) {
            Row old = found[i].value_or(Row(m_table.selected.size()));
            showStandIns(old);
            m_table.hideClearValues(old);
            for (const std::size_t index : m_indexes)
                lines[m_lines[i]].push_back(old[index]);
        }
        m_lines.clear();
        m_keys.clear();
    }

private:
    const SourceTable& m_table;
    std::vector<std::size_t> m_indexes;
    std::unique_ptr<WarehouseConnection> m_warehouse;
    std::optional<BatchLookup> m_lookup;
    std::vector<std::size_t> m_lines;
    std::vector<Row> m_keys;
};

} // namespace

void exportPreview(const QString& path, const Project& project, const Preview& preview, const Window& window,
                   const RowSelection& rows, const Cancellation& cancellation)
{
    const SourceTable& table = preview.plan->source;
    std::vector<std::size_t> exported; // A private delta or version column is selected, but goes into no file.
    for (const Column& column : table.selected) {
        if (!table.privacy.withholds(column.name))
            exported.push_back(table.indexOf(column));
    }

    OldValues oldValues(project, preview, cancellation);
    const QStringList headers =
        QStringList{"verdict"} + namesAt(table.selected, exported) + QStringList{"reason"} + oldValues.headers();
    CsvFile file(path, headers);
    for (std::span rest(rows); !rest.empty();) {
        cancellation.check();
        std::vector<Row> lines;
        for (const quint32 index : rest.first(std::min(rest.size(), oldValues.batchSize()))) {
            const PreviewEntry& entry = preview.entries[index];
            const PreviewRow row = preview.row(entry);
            if (entry.facts.match == Match::Different)
                oldValues.ask(lines.size(), row.values);
            Row& fields = lines.emplace_back(Row{verdictNames.of(verdictOf(entry.facts, entry.position, window))});
            for (const std::size_t column : exported)
                fields.push_back(row.values[column]);
            fields.emplace_back(reasonFor(preview, window, entry, row));
        }
        oldValues.appendTo(lines);
        for (Row& line : lines) {
            line.resize(headers.size());
            file.write(line);
        }
        rest = rest.subspan(lines.size());
    }
    file.finish();
}

} // namespace dd
