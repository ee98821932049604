#include "models/health/AuditReport.h"

#include "models/core/Result.h"
#include "models/health/ProjectStatus.h"
#include "models/health/Redactor.h"
#include "models/health/ReportTimeline.h"
#include "models/preview/PreviewBuilder.h"
#include "models/state/Databases.h"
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

QString headerCells(const QStringList& headers, const char* alignment)
{
    QString cells;
    for (const QString& header : headers)
        cells += element("th", header, QString("align=\"%1\"").arg(alignment));
    return cells;
}

QString countCell(std::optional<qint64> count)
{
    return element("td", count ? number(*count) : "–", "align=\"right\"");
}

QString healthGrid(const std::vector<ReportEntry>& entries)
{
    QString rows = "<tr>"
                   + headerCells({tr("Table"), tr("Target"), tr("Status"), tr("Verified as of"), tr("Sweep")}, "left")
                   + headerCells({tr("Repaired by the sweep")}, "right") + "</tr>\n";
    for (const ReportEntry& entry : entries) {
        const Evidence& evidence = entry.status.evidence;
        rows += "<tr>" + element("td", entry.table.name) + element("td", entry.table.targetName())
                + healthCell(entry.status) + element("td", evidence.provenAt ? momentText(*evidence.provenAt) : "–")
                + element("td", evidence.sweep.isOn() ? evidence.sweep.label() : tr("off")) + countCell(entry.healed)
                + "</tr>\n";
    }
    return gridOf(rows);
}

QString timelineGrid(const std::vector<ReportEntry>& entries)
{
    std::vector<const PreviewSummary*> summaries;
    Limit longest;
    for (const ReportEntry& entry : entries) {
        summaries.push_back(&entry.previewSummary);
        if (TimelineStrip::canShow(entry.previewSummary))
            longest = std::max(longest, entry.previewSummary.window.inputs.lower);
    }
    const std::optional<SharedAxis> axis = SharedAxis::fitting(summaries, longest);

    QString rows =
        "<tr>" + headerCells({tr("Table")}, "left") + "<th align=\"left\">" + (axis ? axisPicture(*axis) : QString())
        + "</th>"
        + headerCells({tr("To load"), tr("Late", "a column of counts"), tr("Missed", "a column of counts")}, "right")
        + "</tr>\n";
    for (const ReportEntry& entry : entries) {
        const PreviewSummary& summary = entry.previewSummary;
        rows += "<tr>" + element("td", entry.table.name)
                + (axis && TimelineStrip::canShow(summary)
                       ? "<td>" + stripPicture(summary, *axis) + "</td>"
                       : element("td", TimelineStrip::captionOf(summary, entry.table), "class=\"quiet\""));
        for (const qint64 count : {summary.loads(), summary.counts[Verdict::Late], summary.missed.all})
            rows += countCell(summary.error ? std::nullopt : std::optional(count));
        rows += "</tr>\n";
    }
    return gridOf(rows);
}

QString adviceGrid(const std::vector<ReportEntry>& entries, const Project& project)
{
    QString rows =
        "<tr>"
        + headerCells({tr("Table"), tr("Method"), tr("Overlap"), tr("Recommended"), tr("Worst lateness")}, "left")
        + headerCells({tr("Caught")}, "right") + "</tr>\n";
    for (const ReportEntry& entry : entries) {
        const Advice advice = entry.advice.value_or(Advice());
        const auto lengthCell = [&](std::optional<Limit> length) {
            return element("td", length ? length->label(advice.kind) : "–");
        };
        rows += "<tr>" + element("td", entry.table.name) + element("td", mechanismLabel(entry.table))
                + element("td", limitText(entry, project)) + lengthCell(advice.recommended) + lengthCell(advice.worst)
                + countCell(entry.advice ? std::optional(advice.rescued) : std::nullopt) + "</tr>\n";
    }
    return gridOf(rows);
}

/// Only what the columns do not say.
QString notesGrid(const std::vector<ReportEntry>& entries)
{
    QString rows;
    for (const ReportEntry& entry : entries) {
        QStringList notes{entry.status.health == Health::Good ? QString() : entry.status.detail};
        if (const auto& error = entry.previewSummary.error; error && !notes.first().contains(error->cause.text()))
            notes << error->text();
        if (entry.advice)
            notes << entry.advice->outliersText();
        if (entry.table.keepsGoneRows())
            notes << tr("Rows that the source has deleted are kept.");
        if (const QString text = notes.join(' ').simplified(); !text.isEmpty())
            rows += "<tr>" + element("td", entry.table.name) + element("td", text) + "</tr>\n";
    }
    return rows.isEmpty() ? QString() : element("h2", tr("Notes")) + gridOf(rows);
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
    entry.status = entry.status.judgedAt(entry.status.facts.now, &entry.previewSummary);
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
    const auto explanation = [](const QString& text) { return element("p", text, "class=\"quiet\""); };
    body += healthGrid(entries)
            + explanation(tr("A table is verified when every row has been compared with the source within its sweep's "
                             "period, and none is known to be wrong. Without a sweep, that period is one day. The "
                             "repairs are those of the runs on record."));
    body += element("h2", tr("The next run")) + timelineGrid(entries)
            + explanation(tr(
                "Bars count rows by their timestamps. The overlap is amber, and the time since the last run is blue. "
                "◆ marks late rows that the run catches, and ▼ rows that it misses."));
    body += element("h2", tr("Late rows")) + adviceGrid(entries, project)
            + explanation(tr("Caught rows were committed late and loaded thanks to the overlap, in the runs on record. "
                             "The worst lateness leaves out the outliers, which are in the notes."));
    body += notesGrid(entries);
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
