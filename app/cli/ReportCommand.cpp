#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "models/health/AuditReport.h"
#include "models/project/OutputFile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace dd::cli {
namespace {

/// Laying out a page takes Qt's graphics libraries, which only the console depends on.
QString consoleProgram()
{
    QString program = QStandardPaths::findExecutable("deltadesk", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        throw Error::invalid(tr("A PDF needs the console's package, deltadesk, but no display."),
                             tr("Install that, or ask for an .html file."));
    return program;
}

QByteArray printedBy(const QString& program, const QByteArray& html, const Cancellation& cancellation)
{
    QProcess printer;
    printer.start(program, {"--print-report"});
    printer.write(html);
    printer.closeWriteChannel();
    while (printer.state() != QProcess::NotRunning && !printer.waitForFinished(100))
        cancellation.check();
    QByteArray pdf = printer.readAllStandardOutput();
    if (printer.exitStatus() != QProcess::NormalExit || printer.exitCode() != 0 || pdf.isEmpty())
        throw Error::failed(tr("The PDF could not be made: %1").arg(QString(printer.readAllStandardError()).trimmed()));
    return pdf;
}

Exit runReport(const Call& call)
{
    const QString path = call.argument(1);
    const QString printer = reportFormatOf(path) == ReportFormat::Pdf ? consoleProgram() : QString();
    const Project project = call.project();
    checkOutputFile(project, path);
    const QByteArray html =
        auditReport(project, QFileInfo(call.argument(0)).completeBaseName(), call.cancellation(), showProgress)
            .toUtf8();
    saveReport(path, printer.isEmpty() ? html : printedBy(printer, html, call.cancellation()));
    call.report({{"file", QFileInfo(path).absoluteFilePath()}}, tr("The report is in %1.").arg(path));
    return Exit::Done;
}

} // namespace

Command reportCommand()
{
    return {.name = "report",
            .usage = "PROJECT FILE",
            .summary = tr("Write a report as HTML or PDF."),
            .examples = {"report crm.deltadesk march.html"},
            .description =
                tr("Write the timeline and each table's status, overlap and late rows to one .html or .pdf file."),
            .fewestArguments = 2,
            .mostArguments = 2,
            .run = runReport};
}

} // namespace dd::cli
