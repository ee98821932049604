#include "models/core/Platform.h"
#include "models/core/Result.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/ReportPrinter.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QStandardPaths>
#include <QTimer>

namespace {

/// Returns the event loop's status. `again` is set after a change of language, and carries on with what was open.
int showConsole(bool again, bool& readOnly)
{
    const dd::ConsolePlaces places{
        .settingsFile = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/console.ini",
        .demoFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/demo",
        .projectFolder = QStandardPaths::writableLocation(QStandardPaths::HomeLocation)};
    const dd::Translation translation(dd::ConsoleSettings(places.settingsFile).language());

    QCommandLineParser parser;
    parser.setApplicationDescription(dd::tr("The DeltaDesk console. Without arguments it opens the last project."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"demo", dd::tr("Open the demo.")},
                       {"lessons", dd::tr("Open the lessons.")},
                       {"read-only", dd::tr("Open the project in read-only mode.")}});
    parser.addPositionalArgument("PROJECT", dd::tr("A .deltadesk file."), "[PROJECT]");
    parser.process(QApplication::arguments());
    const QStringList projects = parser.positionalArguments();
    if (projects.size() + int(parser.isSet("demo")) > 1)
        parser.showHelp(2);

    dd::MainWindow window(places);
    window.setReadOnly(again ? readOnly : parser.isSet("read-only"));
    if (parser.isSet("demo") && !again)
        window.openDemo();
    else if (!projects.isEmpty() && !again)
        window.openProject(projects.first());
    else
        window.openLastProject();
    window.show();
    if (parser.isSet("lessons") && !again)
        window.openLessons();
    const int status = QApplication::exec();
    readOnly = window.isReadOnly();
    return status;
}

/// For `deltadesk-cli report`: from HTML on standard input to a PDF on standard output.
int printReport()
{
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 1;
    const QByteArray pdf = dd::pdfOfReport(input.readAll());
    return output.write(pdf) == pdf.size() && output.flush() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    // These need no display.
    const QByteArray onlyArgument = argc == 2 ? argv[1] : "";
    if (onlyArgument == "--version" || onlyArgument == "--help" || onlyArgument == "--print-report")
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (onlyArgument == "--print-report")
        return printReport();
    QApplication::setApplicationName("deltadesk");
    QApplication::setApplicationVersion(DELTADESK_VERSION);
    QApplication::setDesktopFileName("deltadesk");
    // SIGTERM and SIGINT close the console without a question. That stops its run, as Stop would.
    QTimer listener;
    QObject::connect(&listener, &QTimer::timeout, [interruption = dd::platform::interruption()] {
        if (interruption.requested())
            QApplication::exit(130);
    });
    listener.start(200);
    try {
        bool readOnly = false;
        int status = showConsole(false, readOnly);
        while (status == dd::MainWindow::reopenStatus)
            status = showConsole(true, readOnly);
        return status;
    } catch (const dd::Error& error) {
        qCritical("%s", error.what());
        return 2;
    }
}
