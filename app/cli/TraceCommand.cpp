#include "app/cli/Command.h"
#include "app/cli/Output.h"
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

Exit runTrace(const Call& call)
{
    std::vector<TraceTerm> terms;
    std::ranges::transform(call.argumentsFrom(2), std::back_inserter(terms), TraceTerm::parse);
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
                             {"runs", runs}},
                            row.differsIn);
        texts << tabulate({{fateLabel(row.fate) + ": " + row.story}}) + sideBySide(row)
                     + (numbers.isEmpty()
                            ? QString()
                            : '\n' + tr("Runs whose windows covered its stamp: %1").arg(numbers.mid(0, 40).join(", "))
                                  + '\n');
    }
    if (trace.hasMore)
        warn(tr("More than %1 match. Add a term.").arg(rowsText(Trace::mostRows)));
    call.report({{"table", trace.table}, {"rows", json}, {"more", trace.hasMore}}, texts.join('\n'));
    return Exit::Done;
}

} // namespace

Command traceCommand()
{
    return {.name = "trace",
            .usage = "PROJECT TABLE COLUMN=VALUE... [--as-of TIME]",
            .summary = tr("Tell where a row is, and why."),
            .fewestArguments = 3,
            .mostArguments = Command::any,
            .options = {{"as-of", tr("Stand in for the source's clock."), "TIME"}},
            .run = runTrace};
}

} // namespace dd::cli
