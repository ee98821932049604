#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/RunText.h"
#include "models/state/Databases.h"
#include "models/state/RunHistory.h"
#include "models/verify/RunRows.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

QString particularsOf(const RunReport& run, bool withSql)
{
    QString text = run.headline() + " (" + run.origin() + ")\n";
    for (const TableReport& task : run.tables)
        text += '\n' + task.table + ": " + task.particulars().replace('\n', "\n  ") + '\n'
                + (withSql ? task.sql + '\n' : QString());
    return text;
}

void reportRows(const Call& call, const RunRows& rows)
{
    QJsonArray json;
    std::vector<QStringList> lines{QStringList(tr("Now")) + rows.columns};
    for (const RunRows::Entry& entry : rows.entries) {

        QJsonObject values;
        lines.push_back({entry.stateText()});
        for (int i = 0; i < rows.columns.size(); ++i) {
            const bool isKnown = !entry.isFromHistory || !rows.notInHistory.contains(rows.columns[i]);
            if (isKnown)
                values[rows.columns[i]] = jsonOf(entry.values[i].optionalText());
            lines.back() << ((entry.hasValues() && isKnown) || !entry.values[i].isNull() ? entry.values[i].excerpt(40)
                                                                                         : QString());
        }
        json << QJsonObject{{"key", QJsonArray::fromStringList(entry.key)},
                            {"status", RunRows::stateNames.of(entry.state)},
                            {"overwrittenBy", runJson(entry.laterRun)},
                            {"values", entry.hasValues() ? QJsonValue(values) : QJsonValue()}};
    }
    const qint64 unlisted = rows.surviving + rows.overwrittenByName - std::ssize(rows.entries);
    call.report({{"run", rows.run},
                 {"table", call.value("rows")},
                 {"target", rows.load.target},
                 {"from", jsonOf(rows.load.from)},
                 {"to", jsonOf(rows.load.to)},
                 {"refresh", jsonOf(rows.load.refresh)},
                 {"written", rows.surviving + rows.overwritten},
                 {"overwritten", rows.overwritten},
                 {"removed", rows.removed},
                 {"summary", rows.summary()},
                 {"rows", json}},
                rows.load.particulars() + "\n\n" + rows.summary() + '\n'
                    + (rows.entries.empty() ? QString() : '\n' + tabulate(lines))
                    + (unlisted > 0 ? tr("%1 more; see --limit.").arg(number(unlisted)) : QString()));
}

Exit runHistory(const Call& call)
{
    for (const char* option : {"sql", "rows"}) {
        if (call.has(option) && !call.has("run"))
            throw Error::invalid(tr("--%1 can be given only with --run.").arg(option));
    }
    const Project project = call.project();
    if (call.has("rows")) {
        const qint64 most = call.count("limit", call.wantsJson() ? 1000 : 20);
        reportRows(call,
                   RunRows::read(project, call.count("run", 0), call.required("rows"), most, call.cancellation()));
        return Exit::Done;
    }
    const auto warehouse = openWarehouse(project, call.cancellation());
    const RunHistory history(warehouse.get(), project.id);
    if (call.has("run")) {
        const RunReport run = history.run(call.count("run", 0));
        call.report({{"runs", QJsonArray{jsonOf(run, call.has("sql"))}}}, particularsOf(run, call.has("sql")));
        return Exit::Done;
    }
    const qint64 limit = call.count("limit", Command::any);
    QJsonArray runs;
    QString text;
    if (call.wantsJson()) {
        for (const RunReport& run : history.runs(limit))
            runs << jsonOf(run);
    } else if (call.has("verbose")) {
        for (const RunReport& run : history.runs(limit))
            text += verboseTextOf(run);
    } else {
        text = listOfRuns(history.digests(limit));
    }
    call.report({{"runs", runs}}, history.newestNumber() == 0 ? tr("There are no runs yet.") : text);
    return Exit::Done;
}

} // namespace

Command historyCommand()
{
    return {.name = "history",
            .usage = "PROJECT [--limit N] [--verbose] [--run N [--sql | --rows TABLE]]",
            .summary = tr("List past runs, or show one."),
            .examples = {"history crm.deltadesk --limit 10", "history crm.deltadesk --run 4 --rows S_OPTY"},
            .description = tr("List the runs, newest first."),
            .options = {{"limit", tr("List only the newest N runs. With --rows, list up to N rows."), "N"},
                        {"verbose", tr("List every table of each run, with all its counts.")},
                        {"run", tr("Show one run, with its windows and the time of each step."), "N"},
                        {"rows",
                         tr("With --run, list the rows that it wrote to this table's target, and say which have been "
                            "overwritten since."),
                         "TABLE"},
                        {"sql", tr("With --run, also show the SQL that it ran.")}},
            .run = runHistory};
}

} // namespace dd::cli
