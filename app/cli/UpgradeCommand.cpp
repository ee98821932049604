#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/UpgradeChoices.h"
#include "models/project/ProjectFile.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

QString openChoicesText(const Project& project, const std::vector<UndecidedTable>& tables)
{
    QStringList lines;
    if (!tables.empty()) {
        std::vector<QStringList> rows{{tr("Table"), tr("Deleted rows")}};
        for (const UndecidedTable& table : tables)
            rows.push_back(
                {table.name, table.deletedRows > 0 ? number(table.deletedRows) : tr("not known until its next run")});
        lines << tr("These tables were loaded without finding deletes. Until you choose, rows that the source has "
                    "deleted stay in their targets and count as wrong. A table in which a run finds no such row "
                    "applies deletes from then on.")
              << tabulate(rows).trimmed()
              << tr("To apply deletes: %1").arg(project.command("upgrade", {"--deletes", "compare"}))
              << tr("To keep deleted rows, as an archive does: %1")
                     .arg(project.command("upgrade", {"--deletes", "ignore"}));
    }
    if (project.settings.isSweepUndecided)
        lines << tr("The sweep is off, so a row that changes without a timestamp stays wrong. New projects have it on.")
              << tr("To repair such rows within a week: %1").arg(project.command("upgrade", {"--sweep", "7d"}))
              << tr("To keep it off: %1").arg(project.command("upgrade", {"--sweep", "off"}));
    return lines.isEmpty() ? tr("Nothing is left to choose.") : lines.join('\n');
}

Exit runUpgrade(const Call& call)
{
    ProjectFile file(call.argument(0));
    Project project = withLogins(file.load());
    std::optional<DeleteDetection> deletes;
    if (call.has("deletes")) {
        const bool ignores = Names<bool, 2>{{"compare", "ignore"}}.parse(call.required("deletes"), "--deletes");
        deletes = ignores ? DeleteDetection::Ignore : DeleteDetection::Compare;
    }
    if (call.has("sweep"))
        project.settings.set(RunSetting::Sweep, call.required("sweep"));

    std::vector<UndecidedTable> tables = undecidedTables(project, call.cancellation());
    QStringList chosen;
    for (const UndecidedTable& table : deletes ? std::exchange(tables, {}) : std::vector<UndecidedTable>()) {
        project.table(table.name).chooseDeletes(deletes != DeleteDetection::Ignore);
        chosen << table.name;
    }
    if (!chosen.isEmpty() || call.has("sweep"))
        file.save(project);

    QStringList lines;
    if (!chosen.isEmpty())
        lines << (deletes == DeleteDetection::Ignore ? tr("These tables keep deleted rows: %1.")
                                                     : tr("From their next run on, these tables apply deletes: %1."))
                     .arg(chosen.join(", "));
    if (call.has("sweep"))
        lines << "sweep=" + project.settings.sweep.text();
    lines << openChoicesText(project, tables);
    QJsonArray undecided;
    for (const UndecidedTable& table : tables)
        undecided << QJsonObject{{"table", table.name}, {"deletedRows", table.deletedRows}};
    call.report({{"chosen", QJsonArray::fromStringList(chosen)},
                 {"undecided", undecided},
                 {"sweep", project.settings.sweep.text()},
                 {"sweepUndecided", project.settings.isSweepUndecided}},
                lines.join('\n'));
    return Exit::Done;
}

} // namespace

Command upgradeCommand()
{
    return {.name = "upgrade",
            .usage = "PROJECT [--deletes compare|ignore] [--sweep L|off]",
            .summary = tr("Make the choices that an upgrade left open."),
            .examples = {"upgrade crm.deltadesk --sweep 7d"},
            .description = tr("Show or make the choices that are still open in a project from an earlier release."),
            .options = {{"deletes",
                         tr("For all tables without a choice: compare applies deletes, and ignore keeps deleted rows."),
                         "HOW"},
                        {"sweep", tr("Turn the sweep on with this period, such as 7d, or keep it off."), "L"}},
            .run = runUpgrade};
}

} // namespace dd::cli
