#include "tests/support/Cli.h"
#include "tests/support/Format2Site.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace dd::test {

/// What the second release stored, as tests/fixtures/format2/make describes it.
class UpgradeFormat2Test : public QObject
{
    Q_OBJECT

    static bool isTrino() { return warehouseUnderTest() == Backend::Trino; }

    static QJsonValue answer(Site& site, const QString& command) { return site.json(command); }

    /// The item of a command's list of tables that has this name.
    static QJsonValue tableIn(const QJsonValue& tables, const QString& name)
    {
        for (const QJsonValue table : tables.toArray()) {
            if (table["table"] == name)
                return table;
        }
        return {};
    }

    static QString liveRows(const Site& site, const QString& target)
    {
        return site.seen("SELECT id, v FROM " + target + " WHERE DELETE_FLG = 'N' ORDER BY id");
    }

private slots:
    void theReadingCommandsSeeAllOfItAndChangeNothing()
    {
        Format2Site site;
        const QByteArray file = contentsOf(site.path);
        const QString checkpoints = site.warehouse("SELECT * FROM W_ETL_REFRESH_DT ORDER BY TARGET_KEY");

        QCOMPARE(answer(site, "table list PROJECT")["tables"].toArray().size(), 17);
        DD_CONTAINS(Cli({"plan", "list", site.path}).out(), "nightly");
        DD_CONTAINS(Cli({"alert", "list", site.path}).out(), "tee -a alerts.txt");
        DD_CONTAINS(Cli({"acknowledge", site.path, "ignored", "--list"}).out(), "Acknowledged");

        const QJsonValue runs = answer(site, "history PROJECT")["runs"];
        QCOMPARE(runs.toArray().size(), 4);
        QCOMPARE(runs[1]["plan"], "nightly");
        QCOMPARE(runs[1]["status"], "failed");
        QCOMPARE(runs[2]["tables"].toArray().size(), 15);
        QCOMPARE(tableIn(runs[2]["tables"], "t")["updated"], 1);
        QCOMPARE(tableIn(runs[2]["tables"], "swept")["swept"], 250);
        QCOMPARE(answer(site, "history PROJECT --run 2 --rows t")["written"], 2);

        const QJsonValue status = answer(site, "status PROJECT")["tables"];
        QCOMPARE(tableIn(status, "t")["status"], "ok");
        QVERIFY(tableIn(status, "t")["provenAt"].isNull()); // Its full load was never measured.
        QCOMPARE(tableIn(status, "ignored")["status"], "ok");
        QCOMPARE(tableIn(status, "paused")["status"], "paused");
        QCOMPARE(tableIn(status, "u")["wrongRows"], 1);
        if (!isTrino())
            QCOMPARE(tableIn(status, "large")["firstLoad"]["rows"], 1000);

        QCOMPARE(answer(site, "refresh PROJECT t")["refresh"], "2026-01-13 01:00:00");
        QCOMPARE(answer(site, "refresh PROJECT events")["refresh"], "2");
        DD_CONTAINS(Cli({"params", site.path, "outside"}).out(), "$$LAST_REFRESH_DATE=01/13/2026 00:00:00");
        QCOMPARE(answer(site, "advise PROJECT u")["missedRows"], 1);
        QCOMPARE(answer(site, "trace PROJECT t id=2")["rows"][0]["warehouse"]["v"], "b2");
        QCOMPARE(answer(site, "preview PROJECT t")["counts"]["deleted"], 1);
        for (const char* name : {"t", "events", "us_contact", "orders", "order_line", "sales", "swept", "started"})
            QCOMPARE(answer(site, QString("preview PROJECT ") + name)["mode"], "incremental");
        const QJsonObject check = site.json("check PROJECT");
        QVERIFY(check.contains("findings"));
        // One of the plan's steps lacks its table, and its export needs DuckDB, which only the full suite installs.
        const QRegularExpression expected("totals|DuckDB's library is not installed");
        for (const QJsonValue finding : check["findings"].toArray())
            QVERIFY2(finding["severity"] != "fault" || finding["text"].toString().contains(expected),
                     qPrintable(finding["text"].toString()));

        QCOMPARE(contentsOf(site.path), file);
        QCOMPARE(site.warehouse("SELECT * FROM W_ETL_REFRESH_DT ORDER BY TARGET_KEY"), checkpoints);
        QCOMPARE(site.warehouse("SELECT FORMAT_VERSION FROM W_ETL_VERSION"), "2");
    }

    void theNextRunIsIncrementalAndRight()
    {
        Format2Site site;
        QCOMPARE(site.cli("table pause PROJECT large"), "");
        const QString now = "ts = '2026-01-13 12:00:00'";
        site.sql(
            "UPDATE t SET id = 9 WHERE id = 1; DELETE FROM u WHERE id = 2; DELETE FROM ignored WHERE id = 2; "
            "INSERT INTO events VALUES (3, 'c'); DELETE FROM codes WHERE id = 2; DELETE FROM contact WHERE id = 1; "
            "UPDATE order_line SET v = 'a2' WHERE id = 1; UPDATE swept SET v = 0 WHERE id IN (1, 400); "
            "UPDATE orders SET amount = 30, "
            + now + " WHERE id = 1; UPDATE plain SET v = 'a2', " + now + " WHERE id = 1; UPDATE archive SET v = 'c2', "
            + now + "; UPDATE started SET v = 'b2', " + now + " WHERE id = 2");
        site.secondSql("UPDATE contact SET v = 'Cyd', " + now);

        Cli run({"run", site.path, "--json", "--as-of", "2026-01-14 00:00:00"}, site.environment);
        QVERIFY2(run.status() == 0, qPrintable(run.err()));
        const QJsonArray tables = run.json()["tables"].toArray();
        QCOMPARE(tables.size(), 15);
        for (const QJsonValue table : tables)
            QVERIFY2(table["mode"] == "incremental" || table["table"] == "codes",
                     qPrintable(table["table"].toString() + ": " + table["reason"].toString()));

        QCOMPARE(liveRows(site, "W_t"), "2|b2;9|a");
        QCOMPARE(site.seen("SELECT SUM(CHANGE_SIGN), SUM(CHANGE_SIGN * id) FROM W_t_CHG"), "2|11");
        QCOMPARE(site.seen("SELECT id, v, CURRENT_FLG FROM W_t_HIST ORDER BY id, VALID_FROM"),
                 "1|a|N;2|b|N;2|b2|Y;3|c|N;4|d|N;9|a|Y");
        QCOMPARE(site.seen("SELECT id FROM W_u WHERE id < 4"), "3");
        QCOMPARE(liveRows(site, "W_ignored"), "1|a;2|b;3|c;4|no timestamp");
        QCOMPARE(site.seen("SELECT id FROM W_events ORDER BY id"), "1;2;3");
        QCOMPARE(site.seen("SELECT id FROM W_codes"), "1;1");
        QCOMPARE(site.seen("SELECT id FROM W_orders ORDER BY id"), "1;2");
        QCOMPARE(liveRows(site, "W_order_line"), "1|a2;2|b");
        QCOMPARE(liveRows(site, "W_sales"), "1|a2;2|b");
        QCOMPARE(liveRows(site, "W_paused"), "1|a;2|b;3|c");
        QCOMPARE(liveRows(site, "W_started"), "2|b2;3|c");
        QCOMPARE(liveRows(site, "W_archive"), "1|a;2|b;3|c2");
        QCOMPARE(liveRows(site, "W_plain"), "1|a2;2|b;3|c");
        DD_CONTAINS(QString(contentsOf(site.folder.filePath("outside.prm"))), "$$LAST_REFRESH_DATE=01/13/2026");
        QCOMPARE(tableIn(tables, "ignored")["acknowledged"].toArray().size(), 1);
        // The sweep continues with its second slice.
        QCOMPARE(site.seen("SELECT id FROM W_swept WHERE v = 0"), "400");
        if (isTrino()) {
            QCOMPARE(liveRows(site, "W_contact"), "2|Bob");
            QCOMPARE(liveRows(site, "W_us_contact"), "1|Cyd");
            return;
        }

        QCOMPARE(liveRows(site, "W_contact"), "1|Cyd;2|Bob");
        QCOMPARE(site.seen("SELECT v, DATASOURCE_NUM_ID, LENGTH(email) FROM W_contact_HIST WHERE CURRENT_FLG = 'Y' "
                           "ORDER BY v"),
                 "Bob|1|64;Cyd|2|64");
        QCOMPARE(site.seen("SELECT v, DAYS_IN_STAGE FROM W_orders WHERE amount_DW = 60"), "Won|1");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_orders_VER WHERE amount = 30"), "1");
        const QJsonArray calendar = run.json()["tasks"].toArray();
        QCOMPARE(calendar.size(), 3);
        for (const QJsonValue task : calendar)
            QCOMPARE(task["rebuilt"], false);
    }

    void anArchiveKeepsItsRowsUntilTheUserChooses()
    {
        Format2Site site;
        const auto statusOf = [&](const char* table) {
            return tableIn(answer(site, "status PROJECT")["tables"], table);
        };
        QCOMPARE(site.runAsOf("2026-01-14 00:00:00", {"archive", "plain"}).count('-'), 0);
        QCOMPARE(statusOf("archive")["status"], "wrong-rows");
        QCOMPARE(statusOf("archive")["wrongRows"], 2);
        QCOMPARE(statusOf("plain")["status"], "ok");
        const QJsonValue open = answer(site, "upgrade PROJECT");
        QCOMPARE(tableIn(open["undecided"], "archive")["deletedRows"], 2);
        QVERIFY(tableIn(open["undecided"], "plain").isNull());
        QCOMPARE(open["sweep"], "off");
        QCOMPARE(open["sweepUndecided"], true);

        QCOMPARE(site.cli("upgrade PROJECT --deletes ignore"), "");
        QCOMPARE(answer(site, "upgrade PROJECT")["sweepUndecided"], true);
        QCOMPARE(answer(site, "upgrade PROJECT --sweep off")["sweepUndecided"], false);
        QCOMPARE(answer(site, "upgrade PROJECT")["sweepUndecided"], false);
        site.sql("DELETE FROM plain WHERE id = 1");
        site.runAsOf("2026-01-15 00:00:00", {"archive", "plain"});
        QCOMPARE(liveRows(site, "W_archive"), "1|a;2|b;3|c");
        QCOMPARE(liveRows(site, "W_plain"), "2|b;3|c");
        QCOMPARE(statusOf("archive")["status"], "ok");
    }

    void valuesThatWereLoadedInClearAreHashed()
    {
        Format2Site site;
        if (site.warehouseEngine() != sqliteEngine)
            QSKIP("Only a copy between two SQLite files left them in clear.");
        site.warehouseSql("UPDATE W_contact SET email = 'ada@example.org' WHERE DATASOURCE_NUM_ID = 1");
        DD_CONTAINS(site.runAsOf("2026-01-14 00:00:00", {"contact"}), "full");
        DD_CONTAINS(site.warnings(), "Purge the column");
        QCOMPARE(site.seen("SELECT DISTINCT LENGTH(email) FROM W_contact"), "64");
    }

    void theOpenFindingIsClosedAndTheFailedPlanRestarts()
    {
        Format2Site site;
        site.runAsOf("2026-01-14 00:00:00", {"u"});
        QCOMPARE(tableIn(answer(site, "status PROJECT")["tables"], "u")["wrongRows"], 0);
        QCOMPARE(site.seen("SELECT id, v FROM W_u ORDER BY id"), "2|b;3|c;4|missed");

        site.warehouseSql("CREATE TABLE totals (n INTEGER)");
        const QJsonObject restart = site.json("run PROJECT --plan nightly --restart");
        QCOMPARE(restart["restartOf"], 3);
        QCOMPARE(restart["status"], "completed");
        QVERIFY(QFile::exists(site.folder.filePath("notified")));
        DD_CONTAINS(QString(contentsOf(site.folder.filePath("alerts.txt"))), "recovered");
    }

    void theStoppedFirstLoadResumes()
    {
        Format2Site site;
        Cli run({"run", site.path, "large", "--json", "--as-of", "2026-01-14 00:00:00"});
        QVERIFY2(run.status() == 0, qPrintable(run.err()));
        const QJsonValue large = run.json()["tables"].toArray().first();
        if (isTrino()) { // The run finishes the load of run 4, and then has nothing more to load.
            QCOMPARE(large["mode"], "incremental");
            QCOMPARE(site.seen("SELECT COUNT(*), MIN(ETL_PROC_WID), MAX(ETL_PROC_WID) FROM W_large"), "20|4|4");
            QCOMPARE(site.seen("SELECT COUNT(*), SUM(CHANGE_SIGN) FROM W_large_CHG"), "20|20");
            QCOMPARE(site.seen("SELECT COUNT(*) FROM W_large_HIST WHERE CURRENT_FLG = 'Y'"), "20");
        } else {
            QCOMPARE(large["extracted"], 89'500);
            QCOMPARE(large["refresh"], "2026-01-14 00:00:00");
            QCOMPARE(site.seen("SELECT COUNT(*), COUNT(DISTINCT id) FROM W_large WHERE id = v"), "90500|90500");
        }
        static const QRegularExpression workTable("^W_ETL_(LOAD|PIECES|WORK)_",
                                                  QRegularExpression::CaseInsensitiveOption);
        QCOMPARE(tablesOf(*site.analyst).filter(workTable), QStringList());
    }
};

DD_SUITE(UpgradeFormat2Test)

} // namespace dd::test

#include "UpgradeFormat2Test.moc"
