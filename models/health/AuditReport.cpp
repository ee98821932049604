#include "models/health/AuditReport.h"

#include "models/core/Result.h"
#include "models/health/ProjectStatus.h"
#include "models/health/Redactor.h"
#include "models/preview/PreviewBuilder.h"
#include "models/verify/Advice.h"

#include <QFileInfo>
#include <QSaveFile>

namespace dd {
namespace {

constexpr const char* reportStyle = R"(
html { background: white }
body { font-family: sans-serif; color: #1c232b }
@supports (display: block) { body { max-width: 62em; margin: 2em auto; padding: 0 1em } } /* For browsers alone. */
h1 { font-size: x-large; margin-bottom: 0 }
h2 { font-size: large; margin-top: 26px; margin-bottom: 4px }
table { border-collapse: collapse }
th { color: #5c6672; font-weight: normal }
th, td { border-bottom: 1px solid #d3d8de; vertical-align: top }
.quiet { color: #5c6672 } .lead { font-size: large }
.good { color: #0b7a64 } .pending { color: #1f66b8 } .warning { color: #9a6200 } .bad { color: #c3281f }
)";

/// All that the page says about one table.
struct ReportEntry {
    const TableDefinition& table;
    TableStatus status;
    PreviewSummary previewSummary;
    std::optional<Advice> advice;
    qint64 healed = 0;
};

QString element(const QString& name, const QString& text, const QString& attributes = {})
{
    return QString("<%1%2>%3</%1>")
        .arg(name, attributes.isEmpty() ? QString() : ' ' + attributes, text.toHtmlEscaped());
}

QString gridOf(const QString& rows)
{
    return "<table width=\"100%\" cellspacing=\"0\" cellpadding=\"5\">\n" + rows + "</table>\n";
}

QString healthCell(const TableStatus& status)
{
    constexpr Names<Health, 4> classes{{"good", "pending", "warning", "bad"}};
    return element("td", healthSymbol(status.health) + ' ' + status.verdict,
                   "class=\"" + classes.of(status.health) + '"');
}

QString limitText(const ReportEntry& entry, const Project& project)
{
    const Limit lower = entry.table.lowerLimit(project.preferences);
    return lower.isZero() ? tr("none") : lower.label(entry.table.deltaKind);
}

QString overviewOf(const std::vector<ReportEntry>& entries, const Project& project)
{
    const QString right = "align=\"right\"";
    QString rows = "<tr>";
    for (const QString& header : {tr("Table"), tr("Health"), tr("Verified as of"), tr("Overlap")})
        rows += element("th", header, "align=\"left\"");
    for (const QString& header : {tr("Rescued"), tr("Repaired"), tr("Missed now")})
        rows += element("th", header, right);
    rows += "</tr>\n";
    for (const ReportEntry& entry : entries) {
        const std::optional<Position> provenAt = entry.status.evidence.provenAt;
        rows += "<tr>" + element("td", entry.table.name) + healthCell(entry.status)
                + element("td", provenAt ? momentText(*provenAt) : "–") + element("td", limitText(entry, project))
                + element("td", entry.advice ? number(entry.advice->rescued) : "–", right)
                + element("td", number(entry.healed), right)
                + element("td", entry.previewSummary.error ? "–" : number(entry.previewSummary.missed.all), right)
                + "</tr>\n";
    }
    return gridOf(rows);
}

QString windowText(const ReportEntry& entry, const Project& project)
{
    QStringList sentences{mechanismLabel(entry.table) + '.', limitConsequences(entry.table, project.preferences)};
    if (const auto from = entry.previewSummary.window.fromText();
        from && entry.table.isTimed()) // A pointer is a row's value.
        sentences << tr("The next run reads from %1").arg(from->section('.', 0, 0)) + '.';
    return sentences.join(' ');
}

QString sectionOf(const ReportEntry& entry, const Project& project, Position now)
{
    const auto line = [](const QString& label, const QString& text) {
        return "<tr>" + element("th", label, "width=\"16%\" align=\"left\"") + element("td", text.simplified())
               + "</tr>\n";
    };
    const Evidence& evidence = entry.status.evidence;
    const QString proof = evidence.text(now);
    const QString sweep =
        evidence.sweep.isOn()
            ? tr("Runs compare every row within %1, and repair what they find.").arg(evidence.sweep.label())
            : tr("The sweep is off.");
    const QString kept = entry.table.keepsGoneRows() ? tr("Rows that the source has deleted are kept.") : QString();

    QString rows =
        "<tr>" + element("th", tr("Health"), "width=\"16%\" align=\"left\"") + healthCell(entry.status) + "</tr>\n";
    if (const QString notes = QString(entry.status.detail).remove(proof).trimmed(); !notes.isEmpty())
        rows += line(tr("Notes"), notes);
    rows += line(tr("Verification"), proof + ' ' + sweep + ' ' + kept) + line(tr("Window"), windowText(entry, project));
    rows += line(tr("Next run"), entry.previewSummary.error ? entry.previewSummary.error->text()
                                                            : QString(entry.previewSummary.summary).remove(proof));
    if (const auto& advice = entry.advice) {
        const QString worst =
            advice->worst ? tr("The worst was %1 late.").arg(advice->worst->label(advice->kind)) : QString();
        rows += line(tr("Late rows"), QStringList{advice->lateRowsText(), worst, advice->outliersText()}.join(' '))
                + line(tr("Advice"), advice->headline());
    }
    return element("h2", entry.table.name + " → " + entry.table.targetName()) + gridOf(rows);
}

/// The report is made to be passed on, so its messages get the same treatment as an alert's.
void removeValues(ReportEntry& entry, const Redactor& redactor)
{
    HealthFacts& facts = entry.status.facts;
    TableReport& last = facts.record.outcome.last;
    last.error = redactor.error(last);
    last.warnings = last.warnings.redacted();
    facts.source.doubts = facts.source.doubts.redacted();
    for (std::optional<Error>* error : {&facts.source.fault, &facts.source.captureFault, &entry.previewSummary.error}) {
        if (*error && (*error)->quotes != Error::Quotes::NoRows) {
            (*error)->cause = (*error)->cause.redacted();
            (*error)->advice = (*error)->advice.redacted();
        }
    }
}

ReportEntry entryFor(const Project& project, const TableDefinition& table, const ProjectStatus& status,
                     const RunHistory& history, const Redactor& redactor, const Cancellation& cancellation)
{
    ReportEntry entry{table, status.tables.value(table.name)};
    const auto error = errorOf([&] {
        const PreviewPtr preview = buildPreview(project, {.table = table.name}, cancellation);
        entry.previewSummary = PreviewSummary::of(*preview, preview->window);
        if (Advice advice = Advice::of(project, *preview, cancellation); advice.obstacle.isEmpty())
            entry.advice = std::move(advice);
    });
    entry.previewSummary.error = error;
    removeValues(entry, redactor);
    entry.status = entry.status.withPreview(entry.previewSummary);
    for (const RunReport& run : history.runsOf(table.checkpointKey()))
        entry.healed += run.tables.front().counts.healed;
    return entry;
}

} // namespace

QString auditReport(const Project& project, const QString& title, const Cancellation& cancellation,
                    const std::function<void(const QString&)>& progress)
{
    const ProjectStatus status = ProjectStatus::read(project, cancellation);
    if (const auto& fault = status.sourceFault ? status.sourceFault : status.warehouseFault)
        throw Error(*fault);
    const auto warehouse = openWarehouse(project, cancellation);
    const RunHistory history(warehouse.get(), project.id);
    const Redactor redactor(project);
    std::vector<ReportEntry> entries;
    std::vector<PreviewSummary> previewSummaries;
    qint64 verified = 0;
    for (const TableDefinition& table : project.tables) {
        if (progress)
            progress(table.name);
        entries.push_back(entryFor(project, table, status, history, redactor, cancellation));
        previewSummaries.push_back(entries.back().previewSummary);
        verified += qint64(entries.back().status.health == Health::Good);
    }

    const QDateTime now = QDateTime::currentDateTime();
    QStringList sources;
    for (const Endpoint* source : project.sources())
        sources << source->label();
    const QString heading = tr("Load report: %1").arg(title);
    QString body = element("h1", heading);
    body += element("p",
                    tr("From %1 into %2. Made on %3.")
                        .arg(sources.join(", "), project.warehouse.label(), momentText(instantOf(now))),
                    "class=\"quiet\"");
    body += element("p",
                    tr("Tables verified: %1 of %2.").arg(number(verified), number(std::ssize(entries))) + ' '
                        + projectSentence(previewSummaries),
                    "class=\"lead\"");
    body += overviewOf(entries, project);
    body += element(
        "p",
        tr("A table is verified when every row has been compared with the source within its sweep's period, or without "
           "one within a day, and none is known to be wrong. Rescued rows were committed late, and caught by the "
           "overlap. Repaired rows were found by the sweep. Both are counted over the runs on record."),
        "class=\"quiet\"");
    for (const ReportEntry& entry : entries)
        body += sectionOf(entry, project, instantOf(now));
    return QString("<!DOCTYPE html>\n<html><head><meta "
                   "charset=\"utf-8\">%1<style>%2</style></head>\n<body>%3</body></html>\n")
        .arg(element("title", heading), reportStyle, body);
}

ReportFormat reportFormatOf(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "pdf" && ending != "html" && ending != "htm")
        throw Error::invalid(tr("The report's file has to end in .html or .pdf, and %1 does not.").arg(path));
    return ending == "pdf" ? ReportFormat::Pdf : ReportFormat::Html;
}

void saveReport(const QString& path, const QByteArray& contents)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit())
        throw Error::failed(tr("%1 cannot be written: %2").arg(path, file.errorString()));
}

} // namespace dd
