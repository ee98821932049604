#include "models/state/Checkpoint.h"
#include "models/state/Repository.h"
#include "models/window/Stamp.h"
#include "tests/bench/Timing.h"
#include "tests/support/Cli.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd::test {
namespace {

constexpr int rowsADay = 14'000;

/// Checks that the rows arrived, and drops the table. What is left to write is written before the next one is timed.
void checkAndDrop(Rig& rig, const QString& table)
{
    const QString sums = "SELECT COUNT(*), SUM(n), SUM(LENGTH(e)), MAX(id) FROM ";
    if (rig.warehouse(sums + table) != rig.source(sums + 't'))
        qFatal("The rows did not arrive in %s", qPrintable(table));
    rig.warehouseSql("DROP TABLE " + table
                     + (rig.warehouseEngine() == postgresEngine ? "; CHECKPOINT"
                        : rig.warehouseEngine() == sqliteEngine ? "; VACUUM"
                                                                : ""));
    timed({"sync"});
}

/// The database's own copy of t, into a table with the same key.
double timeOwnCopy(Rig& rig)
{
    rig.warehouseSql(QString("CREATE TABLE t ") + benchColumns);
    const QString from = rig.sourceDatabase.name();
    const QString to = rig.warehouseDatabase.name();
    const auto pipe = [&](const char* script) {
        return QStringList{
            "bash", "-o", "pipefail", "-c", script, "-", QString::number(rig.sourceDatabase.server()->port()),
            from,   to};
    };
    const double seconds =
        timed(rig.sourceEngine() == sqliteEngine
                  ? QStringList{"sqlite3", to, "ATTACH '" + from + "' AS s; INSERT INTO t SELECT * FROM s.t"}
              : rig.sourceEngine() == postgresEngine
                  ? pipe("psql -X -h 127.0.0.1 -U admin -p $1 $2 -c 'COPY t TO STDOUT' | psql -X -h 127.0.0.1 -U admin "
                         "-p $1 $3 -c 'COPY t FROM STDIN'")
                  : pipe("mariadb-dump --no-defaults -h 127.0.0.1 -u admin -P $1 --no-create-info $2 t | mariadb "
                         "--no-defaults -h 127.0.0.1 -u admin -P $1 $3"))
            .seconds;
    checkAndDrop(rig, "t");
    return seconds;
}

double timePgloader(Rig& rig)
{
    const QString schema = rig.sourceDatabase.name(); // It makes one for a MariaDB database.
    rig.sql("DROP INDEX t_ts ON t");
    const double seconds = timed({"pgloader", "--root-dir", rig.folder.filePath("pgloader") + '/', "--with",
                                  "prefetch rows = 10000", rig.project.source.url({}), rig.project.warehouse.url({})})
                               .seconds;
    checkAndDrop(rig, schema + ".t");
    rig.sql("CREATE INDEX t_ts ON t (ts)");
    return seconds;
}

/// It copies the index on the stamp too, which a target does not have, so that is set aside.
double timePgcopydb(Rig& rig)
{
    rig.sql("DROP INDEX t_ts");
    const QTemporaryDir work;
    const double seconds = timed({"pgcopydb", "clone", "--dir", work.path(), "--source", rig.project.source.url({}),
                                  "--target", rig.project.warehouse.url({})})
                               .seconds;
    rig.sql("CREATE INDEX t_ts ON t (ts)");
    checkAndDrop(rig, "t");
    return seconds;
}

Timing timeFirstLoad(Rig& rig, int rows)
{
    const Timing timing = timedDeltaDesk(rig, "run", {{"inserted", rows}});
    if (rig.table().changeLog)
        checkAndDrop(rig, "W_t_CHG");
    checkAndDrop(rig, "W_t");
    return timing;
}

/// The window reaches back over a tenth of the rows.
Timing timePreview(Rig& rig, int rows)
{
    const QString lower = QString("%1m").arg(qint64(rows / 10) * 24 * 60 / rowsADay);
    return timed({DELTADESK_CLI, "preview", rig.save(), "t", "--lower", lower, "--look-behind", "0"});
}

/// The run finds the sweep a night behind.
Timing timeNightsSweep(Rig& rig)
{
    const Repository repository(rig.analyst.get());
    Proof proof = repository.checkpointOf("W_t").value().proof;
    proof.pacedTo -= oneDay;
    repository.storeProof("W_t", proof);
    return timedDeltaDesk(rig, "run", {{"healed", 0}});
}

void startSweep(Rig& rig)
{
    rig.project.settings.sweep = Period::weekly();
    timedDeltaDesk(rig, "run", {{"healed", 0}}); // It cuts the slices.
}

/// Spread over the whole table, and stamped within the overlap of the next run only.
Timing timeChanges(Rig& rig, int rows, int round)
{
    const int changes = std::min(rows, 10'000);
    rig.sql(
        QString("UPDATE t SET ver = ver + 1, amount = amount + 1, ts = LOCALTIMESTAMP WHERE n % %1 = %2; CHECKPOINT")
            .arg(rows / changes)
            .arg(round % (rows / changes)));
    timed({"sync"});
    return timedDeltaDesk(rig, "run", {{"updated", changes}});
}

} // namespace

void generateTable(Rig& rig, int rows, int bytesOfText)
{
    const Engine engine = rig.sourceEngine();
    const QString age = QString("(60 + (%1 - i) * %2)").arg(rows).arg(86'400.0 / rowsADay);
    const QString values =
        engine == sqliteEngine
            ? "printf('1-%08X', i), datetime('now', -" + age
                  + " || ' seconds'), 0, 'First ' || i, 'Last ' || (i % 9973), 'Street ' || (i % 977), "
                    "'City ' || (i % 97), hex(randomblob(16)), i % 100000 / 100.0, i FROM (WITH RECURSIVE s(i) AS "
                    "(SELECT 1 UNION ALL SELECT i + 1 FROM s WHERE i < @) SELECT i FROM s)"
            : "CONCAT('1-', LPAD(CONCAT(i), 8, '0')), LOCALTIMESTAMP - "
                  + (engine == postgresEngine ? age + " * INTERVAL '1 second'" : "INTERVAL " + age + " SECOND")
                  + ", 0, CONCAT('First ', i), CONCAT('Last ', i % 9973), CONCAT('Street ', i % 977), CONCAT('City ', "
                    "i % 97), REPEAT(MD5(CONCAT(i)), "
                  + QString::number(std::max(bytesOfText / 32, 1)) + "), i % 100000 / 100.0, i FROM "
                  + (engine == postgresEngine ? "generate_series(1, @) i"
                                              : "(SELECT CAST(seq AS SIGNED) AS i FROM seq_1_to_@) s");
    rig.sql("CREATE TABLE t "
            + QString(benchColumns).replace("TEXT", engine == mariaEngine && bytesOfText > 0 ? "LONGTEXT" : "TEXT")
            + "; INSERT INTO t SELECT " + QString(values).replace('@', QString::number(rows))
            + "; CREATE INDEX t_ts ON t (ts)" + (engine == postgresEngine ? "; VACUUM ANALYZE t; CHECKPOINT" : ""));
}

void addBenchTable(Rig& rig, bool images)
{
    rig.project.tables.clear();
    rig.project.preferences.pruneDays = 1;
    rig.add("t", [&](TableDefinition& table) {
        table.deltaColumns = QStringList{"ts"};
        table.versionColumn = "ver";
        table.suffix = images ? "C1" : "";
    });
}

void benchLoads(Backend backend, int rows)
{
    Rig rig(backend, backend);
    if (backend == Backend::Sqlite) // The source is the application's, with SQLite's default.
        rig.sql("PRAGMA journal_mode = DELETE; PRAGMA page_size = 4096; VACUUM");
    generateTable(rig, rows);
    addBenchTable(rig, false);
    std::vector<double> copies;
    rig.project.settings.connections = RunSettings::connectionsOfNewProject;
    const auto firstLoad = [&] { return timeFirstLoad(rig, rows); };
    compareTimings(
        "First load, against its own copy", [&] { return copies.emplace_back(timeOwnCopy(rig)); }, firstLoad);
    const auto copy = [&] { return median(copies); };
    if (backend == Backend::Postgres)
        compareTimings(
            "First load, against pgcopydb", [&] { return timePgcopydb(rig); }, firstLoad);
    rig.table().changeLog = true;
    compareTimings("First load with a change log", copy, firstLoad);
    rig.table().changeLog = false;

    timedDeltaDesk(rig, "run", {{"inserted", rows}});
    if (backend == Backend::Postgres) // The server would do this by itself, in the middle of some later timing.
        rig.warehouseSql("VACUUM ANALYZE W_t; CHECKPOINT");
    rig.table().deletes = DeleteDetection::Ignore;
    compareTimings("No changes, ignoring deletes", copy, [&] {
        return timedDeltaDesk(rig, "run", {{"inserted", 0}, {"updated", 0}});
    });
    if (rig.warehouse("SELECT COUNT(DISTINCT ETL_PROC_WID) FROM W_t") != "1")
        qFatal("A run without changes wrote to the target");
    compareTimings("Preview of a tenth of the rows, ignoring deletes", copy, [&] { return timePreview(rig, rows); });
    rig.table().deletes.reset();
    timedDeltaDesk(rig, "run", {{"deleted", 0}});
    compareTimings("No changes, comparing keys", copy, [&] {
        return timedDeltaDesk(rig, "run", {{"updated", 0}, {"deleted", 0}});
    });
    compareTimings("Preview of a tenth of the rows, comparing keys", copy, [&] { return timePreview(rig, rows); });
    compareTimings("Verify", copy, [&] { return timedDeltaDesk(rig, "verify", {{"equal", rows}}); });
    startSweep(rig);
    compareTimings("No changes, and a night's sweep of 7 days", copy, [&] { return timeNightsSweep(rig); });
    rig.project.settings.sweep = {};
    addBenchTable(rig, true);
    timedDeltaDesk(rig, "run", {{"unchanged", rows}});
    compareTimings("Full load into a loaded target, 100 rows differing", copy, [&] {
        rig.sql(QString("UPDATE t SET amount = amount + 1 WHERE n % %1 = 0").arg(rows / 100));
        rig.applyScript(ScriptAction::Reinstall);
        return timedDeltaDesk(rig, "run", {{"unchanged", rows - 100}, {"updated", 100}});
    });
    compareTimings("No changes, image tables", copy, [&] { return timedDeltaDesk(rig, "run", {{"extracted", 0}}); });
}

void benchAcrossEngines(int rows)
{
    Rig rig(Backend::MariaDb, Backend::Postgres);
    generateTable(rig, rows);
    addBenchTable(rig, false);
    rig.project.settings.connections = RunSettings::connectionsOfNewProject;
    compareTimings(
        "MariaDB to PostgreSQL, against pgloader", [seconds = timePgloader(rig)] { return seconds; },
        [&] { return timeFirstLoad(rig, rows); });
}

void benchSweep(Backend backend, int rows)
{
    for (const auto& [kind, type, key] : {std::tuple("an integer", "INTEGER", "n"),
                                          {"a text", "VARCHAR(15)", "id"},
                                          {"a random text", "VARCHAR(32)", "LOWER(e)"}}) {
        Rig rig(backend, backend);
        generateTable(rig, rows);
        rig.sql(
            QString(
                "ALTER TABLE t RENAME TO generated_rows; CREATE TABLE t %1; INSERT INTO t SELECT %2, ts, ver, a, b, c, "
                "d, e, amount, n FROM generated_rows %3; DROP TABLE generated_rows; CREATE INDEX t_ts ON t (ts)")
                .arg(QString(benchColumns).replace("VARCHAR(15)", type), key,
                     backend == Backend::MariaDb ? "ORDER BY 1" : "")
            + (backend == Backend::Postgres ? "; VACUUM ANALYZE t; CHECKPOINT" : ""));
        addBenchTable(rig, false);
        timedDeltaDesk(rig, "run", {{"inserted", rows}});
        if (backend == Backend::Postgres)
            rig.warehouseSql("ANALYZE W_t");
        startSweep(rig);
        compareTimings(
            QString("%1, by %2, against Verify").arg(backendNames.of(backend), kind),
            [&] {
                return timedDeltaDesk(rig, "verify", {{"equal", rows}}).seconds;
            },
            [&] {
                Timing timing = timeNightsSweep(rig);
                timing.seconds -= timedDeltaDesk(rig, "run", {{"swept", 0}}).seconds;
                return timing;
            });
    }
}

void benchLargeValues()
{
    constexpr int megabytes = 100;
    for (const Backend source : {Backend::Postgres, Backend::MariaDb, Backend::Sqlite}) {
        for (const Backend warehouse : {Backend::Postgres, Backend::MariaDb, Backend::Sqlite}) {
            Server::shared(Backend::MariaDb).admin().execute("SET GLOBAL max_allowed_packet = 1073741824");
            Rig rig(source, warehouse);
            const QString value = source == Backend::Postgres ? "decode(repeat('%1', %2), 'escape')"
                                  : source == Backend::Sqlite ? "CAST(printf('%.%2c', '%1') AS BLOB)"
                                                              : "REPEAT('%1', %2)";
            const auto filled = [&](char letter) { return value.arg(QChar(letter), QString::number(megabytes << 20)); };
            rig.sql(QString("CREATE TABLE t (id INTEGER PRIMARY KEY, updated_at STAMP, v %1); INSERT INTO t VALUES (1, "
                            "'2020-01-01', %2), (2, '2020-01-01', %2)")
                        .arg(source == Backend::Postgres ? "bytea" : "LONGBLOB", filled('a')));
            rig.add("t");
            QStringList figures;
            const auto note = [&](const char* work, const Timing& timing) {
                figures << QString::asprintf("%s %.1fx", work, timing.megabytes / megabytes);
            };
            note("first load", timedDeltaDesk(rig, "run", {{"inserted", 2}}));
            note("Verify", timedDeltaDesk(rig, "verify", {{"equal", 2}}));
            rig.sql("UPDATE t SET v = " + filled('b'));
            note("Trace", timed({DELTADESK_CLI, "trace", rig.save(), "t", "id=1", "--json"}));
            note("repair", timed({DELTADESK_CLI, "verify", rig.save(), "--repair"}));
            rig.sql("UPDATE t SET updated_at = CURRENT_TIMESTAMP, v = " + filled('c'));
            note("preview", timed({DELTADESK_CLI, "preview", rig.save(), "t"}));
            note("merge", timedDeltaDesk(rig, "run", {{"updated", 2}}));
            printFigure(QString("Memory for values of 100 MB, %1 to %2")
                            .arg(backendNames.of(source), backendNames.of(warehouse)),
                        figures.join(", "));
        }
    }
}

void benchGrowth(int rows)
{
    const auto memory = [](Rig& rig, const QString& what, int count) {
        const Timing load = timedDeltaDesk(rig, "run", {{"inserted", count}});
        const Timing verify = timedDeltaDesk(rig, "verify", {{"equal", count}});
        printFigure(what, QString::asprintf("first load %.1f s, %.0f MB; Verify %.1f s, %.0f MB", load.seconds,
                                            load.megabytes, verify.seconds, verify.megabytes));
    };
    Rig small(Backend::Postgres, Backend::Postgres);
    Rig large(Backend::Postgres, Backend::Postgres);
    for (const auto& [rig, count] : {std::pair(&small, rows), std::pair(&large, 10 * rows)}) {
        generateTable(*rig, count);
        addBenchTable(*rig, false);
        memory(*rig, rowsText(count), count);
    }
    int round = 0;
    for (const DeleteDetection deletes : {DeleteDetection::Compare, DeleteDetection::Ignore}) {
        small.table().deletes = large.table().deletes = deletes;
        compareTimings(
            "10,000 changes, ten times the rows, deletes " + deleteDetectionNames.of(deletes),
            [&] { return timeChanges(small, rows, ++round).seconds; },
            [&] { return timeChanges(large, 10 * rows, round); });
    }

    for (const Backend backend : {Backend::Postgres, Backend::MariaDb}) {
        for (const Backend warehouse : {backend, Backend::Sqlite}) {
            Rig wide(backend, warehouse);
            generateTable(wide, 500, 1 << 20);
            addBenchTable(wide, false);
            memory(wide,
                   QString("500 values of 1 MB, %1 to %2").arg(backendNames.of(backend), backendNames.of(warehouse)),
                   500);
        }
    }
}

} // namespace dd::test
