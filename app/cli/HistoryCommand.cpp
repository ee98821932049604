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

/// Without the columns that are not known of the entry.
QJsonObject valuesJson(const RunRows& rows, const Row& values, bool isFromHistory = false)
{
    QJsonObject json;
    for (int i = 0; i < rows.columns.size(); ++i) {
        if (!isFromHistory || !rows.notInHistory.contains(rows.columns[i]))
            json[rows.columns[i]] = jsonOf(values[i].optionalText());
    }
    return json;
}

QJsonObject entryJson(const RunRows& rows, const RunRows::Entry& entry)
{
    const QJsonValue values = entry.hasValues ? valuesJson(rows, entry.values, entry.isFromHistory) : QJsonValue();
    return {{"key", QJsonArray::fromStringList(entry.key)},
            {"status", RunRows::stateNames.of(entry.state)},
            {"overwrittenBy", runJson(entry.laterRun)},
            {"values", values},
            {"verdict", entry.verdict ? verdictNames.of(*entry.verdict) : QJsonValue()},
            {"before", entry.before ? valuesJson(rows, *entry.before) : QJsonValue()},
            {"after", entry.hasAfter() ? values : QJsonValue()}};
}

QStringList entryLine(const RunRows& rows, const RunRows::Entry& entry)
{
    constexpr int longest = 40;
    QStringList line{entry.verdict ? verdictLabel(*entry.verdict) : QString(), entry.stateText()};
    for (int i = 0; i < rows.columns.size(); ++i) {
        const auto [earlier, value] = rows.cellOf(entry, i);
        line << (earlier ? earlier->excerpt(longest) + " → " : QString())
                    + (value ? value->excerpt(longest) : QString());
    }
    return line;
}

qint64 mostRows(const Call& call)
{
    return call.count("limit", call.wantsJson() ? 1000 : 20);
}

std::optional<Verdict> wantedVerdict(const Call& call)
{
    if (!call.has("verdict"))
        return std::nullopt;
    constexpr std::array verdicts{Verdict::New, Verdict::Changed, Verdict::Late, Verdict::Deleted};
    return verdicts.at(
        Names<std::size_t, 4>{{"new", "changed", "late", "deleted"}}.parse(call.value("verdict"), "--verdict"));
}

void reportRows(const Call& call, const RunRows& rows)
{
    QJsonArray json;
    std::vector<QStringList> lines{QStringList{tr("Result"), tr("Now")} + rows.columns};
    for (const RunRows::Entry& entry : rows.entries) {
        json << entryJson(rows, entry);
        lines.push_back(entryLine(rows, entry));
    }
    const bool isCutShort = std::ssize(rows.entries) == mostRows(call) && !call.has("verdict");
    const qint64 unlisted = isCutShort ? rows.total() - std::ssize(rows.entries) : 0;
    const ColumnChangeCounts& columns = rows.changedColumns;
    const QString columnsText =
        columns.empty() ? QString() : tr("Changed columns: %1.").arg(columns.message(columns.size()).text()) + '\n';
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
                 {"columns", columns.toJson()},
                 {"changesKept", rows.hasKeptChanges},
                 {"rows", json}},
                rows.load.particulars() + "\n\n" + rows.summary() + '\n' + columnsText
                    + (rows.entries.empty() ? QString() : '\n' + tabulate(lines))
                    + (unlisted > 0 ? tr("%1 more; see --limit.").arg(number(unlisted)) : QString()));
}

Exit runHistory(const Call& call)
{
    for (const char* option : {"sql", "rows"}) {
        if (call.has(option) && !call.has("run"))
            throw Error::invalid(tr("--%1 can be given only with --run.").arg(option));
    }
    if (call.has("verdict") && !call.has("rows"))
        throw Error::invalid(tr("--verdict can be given only with --rows."));
    const Project project = call.project();
    if (call.has("rows")) {
        reportRows(call, RunRows::read(project, call.count("run", 0), call.required("rows"), mostRows(call),
                                       call.cancellation(), wantedVerdict(call)));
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
    return {
        .name = "history",
        .usage = "PROJECT [--limit N] [--verbose] [--run N [--sql | --rows TABLE [--verdict V]]]",
        .summary = tr("List past runs, or show one."),
        .examples = {"history crm.deltadesk --limit 10", "history crm.deltadesk --run 4 --rows S_OPTY"},
        .description = tr("List the runs, newest first."),
        .options = {{"limit", tr("List only the newest N runs. With --rows, list up to N rows."), "N"},
                    {"verbose", tr("List every table of each run, with all its counts.")},
                    {"run", tr("Show one run, with its windows and the time of each step."), "N"},
                    {"rows",
                     tr("With --run, list the rows that it changed in this table, with their values before and after."),
                     "TABLE"},
                    {"verdict", tr("With --rows, list only the new, changed, late or deleted rows."), "V"},
                    {"sql", tr("With --run, also show the SQL that it ran.")}},
        .run = runHistory};
}

} // namespace dd::cli
