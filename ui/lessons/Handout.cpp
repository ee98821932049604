#include "ui/lessons/Handout.h"

#include "models/project/ProjectFile.h"
#include "models/training/Demo.h"
#include "models/verify/Advice.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/lessons/CommitTimeline.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace dd {
namespace {

QString element(const QString& name, const QString& text)
{
    return QString("<%1>%2</%1>").arg(name, text.toHtmlEscaped());
}

QString pictureOf(const Lesson& lesson, const stage::Frame& frame)
{
    const OnPaper onPaper;
    CommitTimeline chart;
    chart.setPalette({Qt::white, Qt::white});
    chart.showFrame(frame, lesson.view);
    QBuffer png;
    chart.toPixmap(860, 240, 2).save(&png, "png");
    return QString("<p><img width='600' height='167' src='data:image/png;base64,%1'></p>")
        .arg(QString(png.data().toBase64()));
}

QString demoTable(const std::vector<PreviewSummary>& previewSummaries)
{
    QString rows = "<tr>";
    for (const QString& heading :
         {tr("Table"), tr("Will load"), tr("Late", "a column of counts"), tr("Missed", "a column of counts")})
        rows += element("th", heading);
    for (const PreviewSummary& previewSummary : previewSummaries) {
        rows += "</tr><tr>" + element("td", previewSummary.table);
        for (const qint64 count :
             {previewSummary.loads(), previewSummary.counts[Verdict::Late], previewSummary.missed.all})
            rows += "<td align='right'>" + number(count) + "</td>";
    }
    return "<table border='1' cellspacing='0' cellpadding='4'>" + rows + "</tr></table>";
}

} // namespace

Handout Handout::gather(const Cancellation& cancellation)
{
    Handout handout;
    for (const Lesson& lesson : lessons())
        handout.played.emplace_back(lesson, lesson.playThrough(cancellation));
    const QTemporaryDir folder;
    const Project project = ProjectFile(createDemo(folder.path(), {}, cancellation)).load();
    for (const TableDefinition& table : project.tables)
        handout.demo.push_back(summariseNextRun(project, table.name, false, cancellation));
    return handout;
}

QString Handout::html() const
{
    const QString title = "DeltaDesk: " + tr("Lessons");
    QString pages = "<html><head>" + element("title", title) + "</head><body>" + element("h1", title)
                    + element("p", tr("○ timestamp   ● commit   Blue band: new since the last run   Amber band: the "
                                      "overlap   Hatched: a run under way")
                                       .replace("   ", " · "));
    QString answers;
    for (int count = 1; const auto& [lesson, frames] : played) {
        const QString heading = QString("%1. %2").arg(count).arg(lesson.title);
        pages += QString(count++ % 2 == 1 && count > 2 ? "<h2 style='page-break-before: always'>" : "<h2>")
                 + heading.toHtmlEscaped() + "</h2>";
        QStringList given;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const Beat& beat = lesson.beats[i];
            if (beat.prediction) {
                pages += "<p>" + element("b", beat.prediction->question)
                         + element("span", "  ☐ " + beat.prediction->choices.join("  ☐ ")) + "</p>";
                given << element("p", beat.prediction->question + ' ' + beat.prediction->answer(frames[i]) + ". "
                                          + beat.tell(frames[i]));
            } else {
                pages += element("p", beat.tell(frames[i]));
            }
        }
        pages += pictureOf(lesson, frames.back());
        answers += element("h3", heading) + given.join("");
    }
    return pages + "<h2 style='page-break-before: always'>" + tr("The demo, before its next run").toHtmlEscaped()
           + "</h2>" + demoTable(demo) + element("h2", tr("The answers")) + answers + "</body></html>";
}

} // namespace dd
