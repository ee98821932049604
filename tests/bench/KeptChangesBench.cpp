#include "tests/bench/Bench.h"
#include "tests/bench/Timing.h"

namespace dd::test {

void benchKeptChanges(Backend backend, int rows)
{
    Rig rig(backend, backend);
    generateTable(rig, rows);
    addBenchTable(rig, false);
    rig.project.settings.sweep = Period::weekly();
    // So short that each run also deletes what the one before it kept, as every run does after the first two weeks.
    rig.table().keepChanges = Period{Limit{oneSecond}};
    TableDefinition plain = rig.table();
    std::tie(plain.name, plain.from, plain.target, plain.keepChanges, plain.review) =
        std::tuple("plain", "t", "W_plain", Period(), ReviewRule());
    rig.project.tables.push_back(plain);
    const QString project = rig.save();
    timed({DELTADESK_CLI, "run", project});

    const auto timeRun = [&](const QString& table) {
        if (rig.warehouseEngine() == postgresEngine)
            rig.warehouseSql("VACUUM; CHECKPOINT");
        timed({"sync"});
        const Timing timing = timed({DELTADESK_CLI, "run", project, table, "--json"});
        if (timing.table["updated"] != rows / 10)
            qFatal("The run of %s did not change a tenth of the rows", qPrintable(table));
        return timing;
    };
    const auto changeAndRunPlain = [&] {
        rig.sql(QString("UPDATE t SET ver = ver + 1, amount = amount + 1, ts = %1 WHERE n % 10 = 0")
                    .arg(rig.sourceEngine() == sqliteEngine ? "datetime('now')" : "LOCALTIMESTAMP"));
        return timeRun("plain").seconds;
    };
    compareTimings(backendNames.of(backend) + ": a tenth changed, kept and reviewed", changeAndRunPlain,
                   [&] { return timeRun("t"); });

    const double run = changeAndRunPlain();
    timeRun("t");
    const Timing undo = timed({DELTADESK_CLI, "undo", project, "--run", QString::number(rig.history().newestNumber())});
    printFigure(backendNames.of(backend) + ": the undo of such a run",
                QString("%1x").arg(undo.seconds / run, 0, 'f', 2));
}

} // namespace dd::test
