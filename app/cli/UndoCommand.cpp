#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/admin/Undo.h"
#include "models/source/AddableTables.h"
#include "models/state/RunJson.h"

#include <QJsonArray>

namespace dd::cli {

namespace {

QJsonObject undoJson(const Undo& undo)
{
    QJsonArray tables;
    for (const Undo::Table& table : undo.tables) {
        QJsonArray runs;
        for (const qint64 run : table.runs)
            runs << run;
        tables << QJsonObject{{"table", table.name},
                              {"runs", runs},
                              {"restored", table.restoredRows},
                              {"removed", table.removedRows},
                              {"needsConfirmation", table.needsConfirmation},
                              {"obstacle", table.obstacle ? table.obstacle->cause.text() : QJsonValue()}};
    }
    QJsonArray steps;
    for (const auto& [plan, name] : undo.steps)
        steps << QJsonObject{{"plan", plan}, {"step", name}};
    return {{"run", runJson(undo.undoRun)},
            {"undone", undo.run},
            {"tables", tables},
            {"steps", steps},
            {"externallyLoaded", QJsonArray::fromStringList(undo.externallyLoaded)}};
}

QString undoText(const Project& project, const Undo& undo)
{
    const bool isDone = undo.undoRun > 0;
    std::vector<QStringList> lines;
    for (const Undo::Table& table : undo.tables)
        lines.push_back({"  " + table.name, table.effect()});
    QStringList after = undo.limitations();
    for (const auto& [plan, name] : isDone ? undo.steps : std::vector<Undo::Step>())
        after << "  " + project.command("run", {"--plan", plan, name});
    if (isDone)
        after << tr("The tables are paused. When the source is correct again, resume them, and their next run makes "
                    "them equal to it:")
              << "  " + project.command("table resume", undo.tableNames());
    const QString headline = isDone ? tr("Run %1 has undone run %2.").arg(undo.undoRun).arg(undo.run)
                                    : tr("An undo of run %1 would do this, and pause the tables:").arg(undo.run);
    return headline + '\n' + tabulate(lines) + after.join('\n');
}

Exit runUndo(const Call& call)
{
    call.required("run");
    const qint64 run = call.count("run", 0);
    const Project project = call.project();
    const QStringList tables = expandPatterns(project, call.argumentsFrom(1));
    const Undo undo = call.has("dry-run") ? Undo::preview(project, run, tables, call.cancellation())
                                          : Undo::perform(project, run, tables, call.has("yes"), call.cancellation());
    call.report(undoJson(undo), undoText(project, undo));
    return std::ranges::any_of(undo.tables, [](const Undo::Table& table) { return table.obstacle.has_value(); })
               ? Exit::Failed
               : Exit::Done;
}

} // namespace

Command undoCommand()
{
    return {.name = "undo",
            .usage = "PROJECT --run N [TABLE ...] [--dry-run] [--yes]",
            .summary = tr("Return tables to their state before a run."),
            .examples = {"undo crm.deltadesk --run 4 S_OPTY --dry-run", "undo crm.deltadesk --run 4 S_OPTY"},
            .description = tr("Return the tables that a run loaded to their state before it, and pause them. Their "
                              "later runs are undone too."),
            .mostArguments = Command::any,
            .options = {{"run", tr("The first run to undo."), "N"},
                        {"dry-run", tr("Say what the undo would do, and change nothing.")},
                        {"yes", tr("Confirm the undo of a table that keeps what the source has "
                                   "purged, such as an append.")}},
            .run = runUndo};
}

} // namespace dd::cli
