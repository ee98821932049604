#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "app/cli/TerminalObserver.h"
#include "models/alert/Alerting.h"
#include "models/core/Result.h"
#include "models/project/OutputFile.h"
#include "models/source/AddableTables.h"
#include "models/verify/FindingsList.h"
#include "models/verify/Verify.h"

#include <QJsonArray>

namespace dd::cli {
namespace {

QJsonObject verificationJson(const Verification& result, qint64 limit, const std::optional<Error>& error)
{
    QJsonArray rows;
    for (const WrongRow& row : std::span(result.rows).first(std::min<std::size_t>(limit, result.rows.size())))
        rows << withColumns({{"key", QJsonArray::fromStringList(row.key)},
                             {"delta", jsonOf(row.delta)},
                             {"kind", flawNames.of(row.flaw)},
                             {"cause", causeNames.of(row.cause)}},
                            row.columns);
    const VerifyCounts& counts = result.counts;
    return {{"table", result.table},
            {"verified", !result.skipped && result.view != Verification::View::Narrowed},
            {"proven", result.isProof()},
            {"equal", counts.equal},
            {"missing", counts.missing},
            {"different", counts.different},
            {"extra", counts.extra},
            {"pending", counts.pending},
            {"kept", counts.kept},
            {"altered", counts.altered},
            {"beforeStart", counts.beforeStart},
            {"repaired", counts.repaired},
            {"rows", rows},
            {"warnings", QJsonArray::fromStringList(result.notes)},
            {"error", error ? QJsonValue(error->text()) : QJsonValue()}};
}

QString verificationText(const Verification& result, qint64 limit)
{
    std::vector<QStringList> rows;
    for (const WrongRow& row : std::span(result.rows).first(std::min<std::size_t>(limit, result.rows.size())))
        rows.push_back(
            {"  " + flawNames.of(row.flaw), row.key.join(", "), row.delta.value_or(QString()),
             causeText(row.cause) + (row.columns.isEmpty() ? QString() : " (" + row.columns.join(", ") + ')')});
    const Health health = result.counts.open() > 0 ? Health::Bad : Health::Pending;
    return result.table + ": " + tinted(result.summary(), health) + '\n' + tabulate(rows);
}

Exit runVerify(const Call& call)
{
    const Project project = call.project();
    const qint64 limit = call.count("limit", call.wantsJson() ? 1000 : 20);
    const QString csv = call.has("csv") ? call.required("csv") : QString();
    if (!csv.isEmpty())
        checkOutputFile(project, csv);
    std::vector<Verification> results;
    QJsonArray json;
    QString text;
    bool faulty = false;
    bool locked = false;
    for (const TableDefinition& table : project.select(expandPatterns(project, call.argumentsFrom(1)))) {
        Verification result{.table = table.name, .skipped = true};
        const auto error = errorOf([&] {
            if (table.paused && !call.argumentsFrom(1).contains(table.name, Qt::CaseInsensitive)) {
                result.notes << tr("It is paused. To verify it anyway, name it.");
                return;
            }
            result = verifyTable(project, table.name,
                                 {.repairs = call.has("repair"),
                                  .allowMassDelete = call.has("allow-mass-delete"),
                                  .asOf = call.value("as-of"),
                                  .progress = [&](qint64 rows) { showProgress(table.name + ": " + rowsText(rows)); }},
                                 call.cancellation());
        });
        if (error && (error->kind == Error::Kind::Refused || error->kind == Error::Kind::Invalid))
            throw Error(*error);
        if (error)
            tellError(error->text());
        for (const QString& note : std::as_const(result.notes))
            warn(table.name + ": " + note);
        (error && error->kind == Error::Kind::Locked ? locked : faulty) |=
            error || result.counts.open() > 0 || result.hidesRows();
        json << verificationJson(result, limit, error);
        text += verificationText(result, limit);
        if (csv.isEmpty())
            result.rows.clear();
        else if (result.counts.wrong() > Verification::mostRows)
            warn(table.name + ": "
                 + tr("The first %1 are listed. A repair fixes all of them.").arg(number(Verification::mostRows)));
        results.push_back(std::move(result));
    }
    TerminalObserver terminal;
    alertAfterVerify(project, terminal, call.cancellation());
    if (!csv.isEmpty())
        exportFindings(csv, results);
    if (results.size() > 1)
        text += '\n' + summaryOfAll(results);
    call.report({{"tables", json}, {"summary", summaryOfAll(results)}},
                json.isEmpty() ? tr("The project has no tables.") : text);
    return faulty ? Exit::Failed : locked ? Exit::Locked : Exit::Done;
}

} // namespace

Command verifyCommand()
{
    return {.name = "verify",
            .usage = "PROJECT [TABLE ...] [--repair] [--allow-mass-delete] [--csv FILE] [OPTIONS]",
            .summary = tr("Compare every row, and repair the wrong ones."),
            .examples = {"verify crm.deltadesk S_OPTY --repair"},
            .description = tr(
                "Compare every row of the source with the warehouse. The exit status is 1 if any row is left wrong."),
            .mostArguments = Command::any,
            .options = {{"repair", tr("Repair the wrong rows.")},
                        {"allow-mass-delete", tr("Allow the run to delete more than half of a target's rows.")},
                        {"as-of", tr("Act as if the source's clock showed this time."), "TIME"},
                        {"csv", tr("Write the findings of all tables to this file."), "FILE"},
                        {"limit", tr("List up to N rows of each table."), "N"}},
            .run = runVerify};
}

} // namespace dd::cli
