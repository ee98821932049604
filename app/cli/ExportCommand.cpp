#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/run/ParquetExport.h"
#include "models/source/AddableTables.h"

#include <QJsonArray>

namespace dd::cli {

namespace {

Exit runExport(const Call& call)
{
    const QString folder = call.required("parquet");
    const Project project = call.project();
    const ParquetExport result =
        ParquetExport::run(project, expandPatterns(project, call.argumentsFrom(1)), folder, call.cancellation());
    QJsonArray files;
    std::vector<QStringList> rows;
    for (const ParquetExport::File& file : result.files) {
        files << QJsonObject{{"table", file.table}, {"target", file.target}, {"file", file.path}, {"rows", file.rows}};
        rows.push_back({file.table, rowsText(file.rows), file.path});
    }
    for (const QString& warning : result.warnings.texts())
        warn(warning);
    call.report({{"files", files}, {"warnings", QJsonArray::fromStringList(result.warnings.texts())}},
                tabulate(rows) + result.summary());
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {.name = "export",
            .usage = "PROJECT [TABLE ...] --parquet DIR",
            .summary = tr("Write the warehouse tables as Parquet files."),
            .examples = {"export crm.deltadesk --parquet share"},
            .description = tr("Write each target to a Parquet file. Each file is replaced in one step, so readers "
                              "never see a part of it."),
            .mostArguments = Command::any,
            .options = {{"parquet", tr("The folder for the files. It is created if it is missing."), "DIR"}},
            .run = runExport};
}

} // namespace dd::cli
