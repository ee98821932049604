#include "tests/bench/Timing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace dd::test {

Timing timed(const QStringList& command)
{
    Database::letGoOfFiles();
    QProcess process;
    const double seconds = secondsOf([&] {
        process.start("/usr/bin/time", QStringList{"-f", "\n%M"} + command);
        process.waitForFinished(-1);
    });
    const QByteArray errors = process.readAllStandardError().trimmed();
    if (process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.join(' ')), errors.constData());
    return {seconds, errors.split('\n').last().toDouble() / 1024,
            QJsonDocument::fromJson(process.readAllStandardOutput())["tables"][0].toObject()};
}

Timing timedDeltaDesk(Rig& rig, const QString& command, const QHash<QString, int>& expected)
{
    const Timing timing = timed({DELTADESK_CLI, command, rig.save(), "--json"});
    for (auto count = expected.begin(); count != expected.end(); ++count) {
        if (timing.table[count.key()] != count.value())
            qFatal("Expected %d %s: %s", count.value(), qPrintable(count.key()),
                   QJsonDocument(timing.table).toJson().constData());
    }
    return timing;
}

void compareTimings(const QString& what, const std::function<double()>& baseline, const std::function<Timing()>& work)
{
    std::vector<double> own;
    std::vector<double> others;
    std::vector<double> ratios;
    double megabytes = 0;
    for (int i = 0; i < repeats; ++i) {
        others.push_back(baseline());
        const Timing timing = work();
        own.push_back(timing.seconds);
        ratios.push_back(timing.seconds / others.back());
        megabytes = std::max(megabytes, timing.megabytes);
    }
    printFigure(what, QString::asprintf("%.2fx (%.2f s against %.2f s), %.0f MB", median(ratios), median(own),
                                        median(others), megabytes));
}

} // namespace dd::test
