#include "models/preview/PreviewExport.h"

#include "models/plan/TablePlan.h"
#include "models/preview/CsvFile.h"
#include "models/preview/Explanation.h"

namespace dd {

void exportPreview(const QString& path, const Preview& preview, const Window& window, const RowSelection& rows,
                   const Cancellation& cancellation)
{
    const SourceTable& table = preview.plan->source;
    std::vector<std::size_t> exported; // A private delta or version column is selected, but goes into no file.
    for (const Column& column : table.selected) {
        if (!table.privacy.withholds(column.name))
            exported.push_back(table.indexOf(column));
    }
    CsvFile file(path, QStringList{"verdict"} + namesAt(table.selected, exported) + QStringList{"reason"});
    for (const quint32 index : rows) {
        cancellation.check();
        const PreviewEntry& entry = preview.entries[index];
        const PreviewRow row = preview.row(entry);
        Row fields{verdictNames.of(verdictOf(entry.facts, entry.position, window))};
        for (const std::size_t column : exported)
            fields.push_back(row.values[column]);
        fields.emplace_back(reasonFor(preview, window, entry, row));
        file.write(fields);
    }
    file.finish();
}

} // namespace dd
