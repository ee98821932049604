#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/core/Result.h"
#include "models/plan/TablePlan.h"
#include "models/preview/Explanation.h"
#include "models/preview/PreviewBuilder.h"
#include "models/preview/PreviewExport.h"
#include "models/preview/PreviewSummary.h"
#include "models/project/OutputFile.h"
#include "models/verify/Advice.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

struct Printed {
    QJsonObject json;
    QString text;
};

Printed printedPreview(const Call& call, const Preview& preview, std::span<const quint32> listed)
{
    const Window& window = preview.window;
    const SourceTable& table = preview.plan->source;
    const VerdictCounts counts = preview.counts(window);
    QJsonObject countsJson;
    QStringList countsText;
    qint64 total = 0;
    for (const Verdict verdict : reportedVerdicts) {
        countsJson[verdictNames.of(verdict)] = counts[verdict];
        countsText << verdictLabel(verdict) + ' ' + number(counts[verdict]);
        total += counts[verdict];
    }

    QJsonArray rowsJson;
    std::vector<QStringList> lines;
    for (const quint32 index : listed) {
        call.cancellation().check();
        const PreviewEntry& entry = preview.entries[index];
        const PreviewRow row = preview.row(entry);
        QStringList key;
        for (const Value& part : table.keyOf(row.values))
            key << part.text();
        const Value& cell = table.deltaCell(row.values);
        const auto delta = table.scale.read(cell).state == DeltaReading::State::Null
                               ? std::nullopt
                               : std::optional(table.scale.textOf(cell));
        const Verdict verdict = verdictOf(entry.facts, entry.position, window);
        const QString reason = reasonFor(preview, window, entry, row);
        if (call.wantsJson())
            rowsJson << withColumns({{"key", QJsonArray::fromStringList(key)},
                                     {"delta", jsonOf(delta)},
                                     {"verdict", verdictNames.of(verdict)},
                                     {"reason", reason}},
                                    namesAt(table.loaded, row.differsIn));
        else
            lines.push_back({verdictLabel(verdict), key.join(", "), delta.value_or("NULL"), reason});
    }

    const QString summary = plainText(summaryOf(preview, window));
    const auto searched = window.textOf(preview.searchedAfter);
    QString text = summary + '\n' + countsText.join(", ") + '\n';
    if (window.from && searched)
        text += tr("The window opens at %1. Missed rows were searched for back to %2.\n")
                    .arg(*window.fromText(), *searched);
    text += '\n' + tabulate(lines);
    if (total > std::ssize(listed))
        text += tr("%1 more; see --limit and --csv.").arg(number(total - std::ssize(listed)));
    const MissedRows missed = MissedRows::of(preview, window);
    return {{{"table", table.definition.name},
             {"mode", fullLoadNames.of(window.isFull())},
             {"from", jsonOf(window.fromText())},
             {"to", jsonOf(window.toText())},
             {"refresh", jsonOf(window.textOf(window.inputs.refresh))},
             {"searchedFrom", jsonOf(searched)},
             {"summary", summary},
             {"counts", countsJson},
             {"warnings", QJsonArray::fromStringList(preview.warnings)},
             {"provenAt", instantJson(preview.evidence.provenAt)},
             {"healedBy", instantJson(missed.healable > 0 ? missed.repairedBy : std::nullopt)},
             {"rows", rowsJson}},
            text};
}

PreviewPtr previewAsAsked(const Call& call, const Project& project, const TableDefinition& table)
{
    // Among all tables, a time says nothing about pointers, nor about a table without a window.
    const bool appliesToIt = !call.argument(1).isEmpty() || table.isTimed();
    const auto limit = [&](const QString& option) {
        const bool hasSuchALimit =
            appliesToIt && !(call.argument(1).isEmpty() && option == "lower" && table.isAppend());
        return call.has(option) && hasSuchALimit ? std::optional(Limit::parse(call.value(option), table.deltaKind))
                                                 : std::nullopt;
    };
    const auto text = [&](const QString& option) { return call.has(option) ? call.required(option) : QString(); };
    return buildAdvisedPreview(project,
                               {.table = table.name,
                                .lower = limit("lower"),
                                .upper = limit("upper"),
                                .asOf = text("as-of"),
                                .refresh = text("refresh"),
                                .lookBehind = limit("look-behind")},
                               call.cancellation());
}

Exit previewTable(const Call& call, const Project& project)
{
    const auto most = std::size_t(call.count("limit", call.wantsJson() ? 1000 : 20));
    const QString csv = call.has("csv") ? call.required("csv") : QString();
    if (!csv.isEmpty())
        checkOutputFile(project, csv);
    const PreviewPtr preview = previewAsAsked(call, project, project.table(call.argument(1)));
    for (const QString& warning : preview->warnings)
        warn(warning);
    const RowSelection rows = selectRows(*preview, preview->window, RowQuery::allReported(), call.cancellation());
    if (!csv.isEmpty())
        exportPreview(csv, project, *preview, preview->window, rows, call.cancellation());
    const Printed printed = printedPreview(call, *preview, std::span(rows).first(std::min(most, rows.size())));
    call.report(printed.json, printed.text);
    return Exit::Done;
}

QStringList lineOfTable(const PreviewSummary& summary, const Message& fullReason, const Evidence& evidence)
{
    if (summary.error)
        return {summary.table, {}, {}, {}, {}, tr("Error: %1").arg(summary.error->text())};
    QString note;
    if (summary.window.isFull())
        note = tr("Full load, because %1.").arg(fullReason.text());
    else if (summary.missed.all > 0 && summary.recommended > summary.window.inputs.lower)
        note = tr("The recommended overlap is %1.")
                   .arg(summary.recommended.value().label(summary.window.inputs.scale.kind));
    if (evidence.wrongRows() > 0)
        note = (evidence.wrongRowsMessage().text() + ' ' + note).trimmed();
    return {summary.table,
            number(summary.loads()),
            number(summary.counts[Verdict::Late]),
            number(summary.counts[Verdict::Deleted]),
            number(summary.missed.all),
            note};
}

Exit previewProject(const Call& call, const Project& project)
{
    for (const char* option : {"refresh", "csv"}) {
        if (call.has(option))
            throw Error::invalid(tr("--%1 needs a table.").arg(option));
    }
    const auto most = std::size_t(call.count("limit", 20));
    qint64 wrongRows = 0;
    QJsonArray tables;
    std::vector<PreviewSummary> previewSummaries;
    std::vector<QStringList> lines{{tr("Table"), tr("To load"), tr("Late", "a column of counts"), tr("Deleted"),
                                    tr("Missed", "a column of counts"), tr("Notes")}};
    Tints tints{.column = 4, .rows = {Health::Pending}};
    for (const TableDefinition& table : project.tables) {
        Message fullReason;
        Evidence evidence;
        showProgress(table.name);
        PreviewSummary previewSummary{.table = table.name};
        QJsonObject json{{"table", table.name}};
        const auto error = errorOf([&] {
            const PreviewPtr preview = previewAsAsked(call, project, table);
            const RowSelection rows =
                selectRows(*preview, preview->window, RowQuery::allReported(), call.cancellation());
            json = printedPreview(call, *preview, std::span(rows).first(std::min(most, rows.size()))).json;
            previewSummary = PreviewSummary::of(*preview, preview->window);
            fullReason = preview->plan->fullReason;
            evidence = preview->evidence;
        });
        if (error && (error->kind == Error::Kind::Refused || error->kind == Error::Kind::Invalid))
            throw Error(*error);
        previewSummary.error = error;
        for (const QString& warning : std::as_const(previewSummary.warnings))
            warn(table.name + ": " + warning);
        json["error"] = error ? QJsonValue(error->text()) : QJsonValue();
        tables << json;
        lines.push_back(lineOfTable(previewSummary, fullReason, evidence));
        wrongRows += evidence.wrongRows();
        tints.rows.push_back(previewSummary.missed.all > 0 ? Health::Bad : Health::Pending);
        previewSummaries.push_back(std::move(previewSummary));
    }
    QString summary = previewSummaries.empty() ? tr("The project has no tables.") : projectSentence(previewSummaries);
    if (wrongRows > 0)
        summary += ' ' + counted(wrongRows, "%1 row is known to be wrong.", "%1 rows are known to be wrong.");
    call.report({{"summary", summary}, {"tables", tables}},
                tables.isEmpty() ? summary : summary + "\n\n" + tabulate(lines, tints));
    return std::ranges::any_of(previewSummaries,
                               [](const PreviewSummary& previewSummary) { return previewSummary.error.has_value(); })
               ? Exit::Failed
               : Exit::Done;
}

Exit runPreview(const Call& call)
{
    return (call.argumentsFrom(1).isEmpty() ? previewProject : previewTable)(call, call.project());
}

} // namespace

Command previewCommand()
{
    return {.name = "preview",
            .usage = "PROJECT [TABLE] [OPTIONS]",
            .summary = tr("Show what the next run would load or miss."),
            .examples = {"preview crm.deltadesk", "preview crm.deltadesk S_OPTY --lower 10d"},
            .description = tr("Show which rows the next run would load or miss, for one table or for all. This writes "
                              "to neither database."),

            .mostArguments = 2,
            .options = {{"lower", tr("Show what would happen with this overlap."), "L"},
                        {"upper", tr("Show what would happen with this upper limit."), "L"},
                        {"as-of", tr("Show what a run at this time would do."), "TIME"},
                        {"refresh", tr("Show what would happen with this refresh value."), "VALUE"},
                        {"look-behind", tr("How far before the window to search for missed rows."), "L"},
                        {"limit",
                         tr("The number of rows to list. The default is 20, or 1000 for one table with --json."), "N"},
                        {"csv", tr("Write all the rows to this file."), "FILE"}},
            .run = runPreview};
}

} // namespace dd::cli
