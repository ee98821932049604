#include "tests/bench/Timing.h"
#include "tests/support/Cli.h"

#include <QRegularExpression>
#include <QThread>
#include <random>
#include <thread>

namespace dd::test {
namespace {

/// Inserts, updates, deletes and changes of key, all over the table.
void keepWriting(Connection& application, qint64 rows, const std::stop_token& stop)
{
    std::minstd_rand random(7);
    for (qint64 next = rows + 1; !stop.stop_requested(); ++next) {
        const qint64 id = qint64(random()) % rows;
        const std::array writes{QString("INSERT INTO t VALUES (%1, 'new', 0, LOCALTIMESTAMP)").arg(next),
                                QString("UPDATE t SET ver = ver + 1, ts = LOCALTIMESTAMP WHERE id = %1").arg(id),
                                QString("UPDATE t SET id = %2, ts = LOCALTIMESTAMP WHERE id = %1").arg(id).arg(-next),
                                QString("DELETE FROM t WHERE id = %1").arg(id)};
        application.execute(writes.at(random() % writes.size()));
        QThread::msleep(5);
    }
}

double peakMegabytesOf(const QProcess& process)
{
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
    return peak.match(contentsOf(QString("/proc/%1/status").arg(process.processId()))).captured(1).toDouble() / 1024;
}

/// By the ledger, as counting them would take long.
qint64 rowsGathered(Rig& rig)
{
    if (!rig.analyst->describe("W_ETL_PIECES_W_t"))
        return 0;
    return rig.warehouse("SELECT SUM((OUTCOME::json ->> 'rows')::bigint) FROM W_ETL_PIECES_W_t").toLongLong();
}

} // namespace

void benchResume(qint64 rows)
{
    Rig rig(Backend::Postgres, Backend::Postgres);
    rig.sql(
        QString(
            "CREATE TABLE t (id BIGINT NOT NULL, v VARCHAR(50), ver INTEGER, ts STAMP); INSERT INTO t SELECT i, 'v' || "
            "i, "
            "0, LOCALTIMESTAMP - INTERVAL '9 days' FROM generate_series(1, %1) i; ALTER TABLE t ADD PRIMARY KEY (id); "
            "CREATE INDEX ON t (ts); VACUUM ANALYZE t; CHECKPOINT")
            .arg(rows));
    rig.add("t", [](TableDefinition& table) { table.deletes = DeleteDetection::Compare; });
    rig.project.settings.connections = RunSettings::connectionsOfNewProject;

    double megabytes = 0;
    const double seconds = secondsOf([&] {
        const auto application = rig.sourceDatabase.session();
        const std::jthread writer([&](const std::stop_token& stop) { keepWriting(*application, rows, stop); });
        for (const int percent : {30, 60, 90}) {
            Cli doomed({"run", rig.save()});
            while (rowsGathered(rig) < rows * percent / 100) {
                if (doomed.process.waitForFinished(100))
                    qFatal("The run ended by itself: %s", qPrintable(doomed.err()));
            }
            megabytes = std::max(megabytes, peakMegabytesOf(doomed.process));
            doomed.process.kill();
            doomed.status();
            while (rig.analyst->isLocked("target W_T"))
                QThread::msleep(50);
            if (rig.analyst->describe("W_t"))
                qFatal("Readers see a half-loaded target");
        }
        const Timing last = timedDeltaDesk(rig, "run", {});
        megabytes = std::max(megabytes, last.megabytes);
        printFigure("Read by the run after the third kill, at 90%", rowsText(last.table["extracted"].toInteger()));
    });
    printFigure(rowsText(rows) + ", killed three times under a writer",
                QString::asprintf("%.0f s, %.0f MB", seconds, megabytes));

    const Timing next = timedDeltaDesk(rig, "run", {});
    const QString sums = "SELECT COUNT(*), SUM(hashtextextended(concat_ws('|', id, v, ver, ts), 0)) FROM ";
    if (rig.warehouseDatabase.client(sums + "W_t WHERE DELETE_FLG = 'N'") != rig.sourceDatabase.client(sums + 't'))
        qFatal("The target differs from its source");
    printFigure("The next run, after which the two are equal",
                QString::asprintf("%.0f s, %.0f MB: %d inserted, %d updated, %d deleted", next.seconds, next.megabytes,
                                  next.table["inserted"].toInt(), next.table["updated"].toInt(),
                                  next.table["deleted"].toInt()));
}

} // namespace dd::test
