#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/state/Evidence.h"
#include "models/verify/SingleRowLoad.h"
#include "models/verify/Trace.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

QJsonValue valuesJson(const std::optional<NamedRow>& row)
{
    if (!row)
        return {};
    QJsonObject json;
    for (int i = 0; i < row->columns.size(); ++i)
        json[row->columns[i]] = jsonOf(row->values.at(i).optionalText());
    return json;
}

QString sideBySide(const TracedRow& row)
{
    const auto places = row.places();
    if (places.empty())
        return {};
    std::vector<QStringList> lines{{"  " + tr("Column")}};
    for (const auto& place : places)
        lines.front() << place.first;
    for (const QString& column : row.columns()) {
        lines.push_back({(row.differsIn.contains(column) ? "≠ " : "  ") + column});
        for (const auto& place : places) {
            const Value* value = place.second->find(column);
            lines.back() << (value ? value->optionalText().value_or("NULL").left(40) : QString());
        }
    }
    return '\n' + tabulate(lines);
}

QJsonArray versionsJson(const TracedRow& row)
{
    QJsonArray json;
    for (const RowVersion& version : row.versions) {
        QStringList changed;
        for (const CellChange& change : version.changes)
            changed << change.column;
        json << QJsonObject{
            {"run", version.run > 0 ? QJsonValue(version.run) : QJsonValue()},
            {"from", version.time.isValid() ? QJsonValue(version.time.toString(Qt::ISODate)) : QJsonValue()},
            {"deleted", version.isDeleted},
            {"changed", QJsonArray::fromStringList(changed)},
            {"values", version.isDeleted ? QJsonValue() : valuesJson(version.values)}};
    }
    return json;
}

QString versionsText(const TracedRow& row)
{
    std::vector<QStringList> lines;
    for (const RowVersion& version : row.versions) {
        QStringList changes;
        for (const CellChange& change : version.changes)
            changes << QString("%1: %2 → %3")
                           .arg(change.column, change.before.optionalText().value_or("NULL").left(40),
                                change.after.optionalText().value_or("NULL").left(40));
        lines.push_back({"  " + (version.run > 0 ? tr("Run %1").arg(version.run) : QString()),
                         version.time.isValid() ? momentText(instantOf(version.time)) : QString(),
                         version.note() + changes.join("; ")});
    }
    return lines.empty() ? QString() : '\n' + tr("Its history") + '\n' + tabulate(lines);
}

Exit runTrace(const Call& call)
{
    std::vector<TraceTerm> terms;
    std::ranges::transform(call.argumentsFrom(2), std::back_inserter(terms), TraceTerm::parse);
    if (call.has("load")) {
        if (call.has("as-of"))
            throw Error::invalid(tr("--load and --as-of do not go together."));
        loadRow(call.project(), call.argument(1), terms, call.cancellation());
    }
    const Trace trace = Trace::find(call.project(), call.argument(1), terms, call.value("as-of"), call.cancellation());
    QJsonArray json;
    QStringList texts;
    for (const TracedRow& row : trace.rows) {
        QJsonObject images;
        for (const CapturedRow& each : row.captured)
            images[each.code] = valuesJson(each.row);
        QJsonArray runs;
        QStringList numbers;
        for (const CoveringRun& run : row.runs) {
            runs << QJsonObject{{"run", run.run}, {"from", jsonOf(run.from)}, {"to", jsonOf(run.to)}};
            numbers << QString::number(run.run);
        }
        json << withColumns({{"key", QJsonArray::fromStringList(row.key)},
                             {"delta", jsonOf(row.delta)},
                             {"status", fateNames.of(row.fate)},
                             {"explanation", row.story},
                             {"source", valuesJson(row.source)},
                             {"warehouse", valuesJson(row.warehouse)},
                             {"images", images},
                             {"runs", runs},
                             {"versions", versionsJson(row)}},
                            row.differsIn);
        texts
            << tabulate({{fateLabel(row.fate) + ": " + row.story}}) + sideBySide(row) + versionsText(row)
                   + (numbers.isEmpty()
                          ? QString()
                          : '\n' + tr("Runs whose windows covered its timestamp: %1").arg(numbers.mid(0, 40).join(", "))
                                + '\n');
    }
    if (trace.hasMore)
        warn(tr("More than %1 match. Name another column to narrow the search.").arg(rowsText(Trace::mostRows)));
    call.report({{"table", trace.table}, {"rows", json}, {"more", trace.hasMore}}, texts.join('\n'));
    return Exit::Done;
}

} // namespace

Command traceCommand()
{
    return {.name = "trace",
            .usage = "PROJECT TABLE COLUMN=VALUE... [--as-of TIME | --load]",
            .summary = tr("Find a row, and explain where it is."),
            .examples = {"trace crm.deltadesk S_EVT_LOG EVT_NUM=42"},
            .description = tr("Find a row in the source and in the warehouse, and explain why it is or is not loaded."),
            .fewestArguments = 3,
            .mostArguments = Command::any,
            .options = {{"as-of", tr("Act as if the source's clock showed this time."), "TIME"},
                        {"load", tr("First load this one row into the warehouse.")}},
            .run = runTrace};
}

} // namespace dd::cli
