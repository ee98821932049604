#include "models/project/PrivateColumns.h"
#include "models/state/Checkpoint.h"
#include "models/state/Repository.h"
#include "models/verify/Verify.h"
#include "tests/support/Canary.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

/// Rows with the keys key-01, key-02 and so on, and the addresses mail-01@example.org and so on.
void createPeople(Rig& rig, int rows)
{
    rig.sql("CREATE TABLE t (code VARCHAR(20) NOT NULL PRIMARY KEY, mail VARCHAR(50), ver INTEGER, ts STAMP)");
    for (int i = 1; i <= rows; ++i)
        rig.sql(QString("INSERT INTO t VALUES ('key-%1', 'mail-%1@example.org', 0, '2026-01-01 00:00:00')")
                    .arg(i, 2, 10, QChar('0')));
}

QString placesWith(Rig& rig, const QStringList& texts)
{
    return Canary(rig).placesWith(texts).join(", ");
}

} // namespace

/// Purge and forget reach everything that DeltaDesk keeps.
class ErasureTest : public QObject
{
    Q_OBJECT

private slots:
    void aForgottenRowIsGoneFromEverywhere()
    {
        Site site;
        createPeople(site, 3);
        site.cli("table add PROJECT t --history --change-log --rule alignment --suffix C1 --sweep off");
        site.cli("scripts PROJECT --apply");
        site.runAsOf(february(1));
        site.sql("UPDATE t SET mail = 'moved@example.org', ver = 1, ts = '2026-02-01 12:00:00' WHERE code = 'key-02'");
        QCOMPARE(site.runAsOf(february(2)), "~1");
        site.sql("UPDATE t SET mail = 'quiet@example.org' WHERE code = 'key-02'");
        DD_CONTAINS(site.cli("verify PROJECT"), "exit 1");

        DD_CONTAINS(site.cli("forget PROJECT t code=key-02"), "exit 1: Error: t: The source still has this row");
        DD_CONTAINS(site.cli("forget PROJECT t mail=mail-02@example.org"), "The source still has this row");
        site.sql("DELETE FROM t WHERE code = 'key-02'");
        DD_CONTAINS(site.cli("forget PROJECT t kode=key-02"), "exit 2: Error: t: The source table has no column kode");

        const QJsonObject result = site.json("forget PROJECT t mail=mail-02@example.org");
        QStringList erased;
        for (const auto& item : result["erased"].toArray())
            erased << QString("%1 %2")
                          .arg(item.toObject()["place"].toString().toUpper())
                          .arg(item.toObject()["count"].toInt());
        QCOMPARE(erased.join(", "),
                 "W_ETL_RUN_SDTL 2, W_ETL_FINDING 1, W_T 1, W_T_CHG 3, W_T_HIST 2, W_T_VER 1, W_ETL_KEPT_W_T 1, "
                 "S_ETL_I_IMG_C1 1, S_ETL_R_IMG_C1 1, S_ETL_D_IMG_C1 1");
        DD_CONTAINS(result["outOfReach"].toArray().first().toString(), "backups");
        QCOMPARE(placesWith(site, {"key-02", "mail-02", "moved@"}), "");

        QCOMPARE(site.runAsOf(february(3)), "nothing");
        QCOMPARE(site.cli("verify PROJECT"), "");
        QCOMPARE(site.seen("SELECT SUM(CHANGE_SIGN) FROM W_t_CHG"), "2");
        DD_CONTAINS(Cli({"forget", site.path, "t", "code=key-02"}).out(), "has no row with these values");
    }

    void forgettingReachesMessagesBoundariesAndEarlierTargets()
    {
        Site site;
        createPeople(site, 12);
        site.cli("table add PROJECT t --sweep 1d");
        site.run(february(1), {}, {.rowsInChunk = 2});
        site.cli("table set PROJECT t --target W_NEW");
        site.run(february(2), {}, {.rowsInChunk = 2});
        site.run(february(4), {}, {.smallestSlice = 2});
        const Proof proof = Repository(site.analyst.get()).checkpointOf("W_NEW").value().proof;
        const QString code = proof.slices.front().upTo.text();
        DD_CONTAINS(code, "key-");

        site.sql(QString("DELETE FROM t WHERE code = '%1'").arg(code));
        writeFile(site.path + ".log", QString("2026-02-01T00:00:00Z [1] error: t: The key code = %1 is repeated.\n"
                                              "2026-02-01T00:00:00Z [1] error: t: The key code = %10 is repeated.\n")
                                          .arg(code)
                                          .toUtf8());
        DD_CONTAINS(site.cli("forget PROJECT t ver=0"), "The source still has this row");
        QCOMPARE(site.cli("forget PROJECT t code=" + code), "");
        QCOMPARE(contentsOf(site.path + ".log").count('\n'), 1);
        QFile::remove(site.path + ".log");
        QCOMPARE(placesWith(site, {code}), "");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t"), "11");
        site.run(february(6), {}, {.smallestSlice = 2});
        QVERIFY(verifyTable(site.project, "t").isProof());
    }

    void onlyOneRowIsForgotten_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("a hashed key") << "--rule hash:code";
        QTest::newRow("no key") << "--load append --key=";
    }

    void onlyOneRowIsForgotten()
    {
        QFETCH(QString, options);
        Site site;
        createPeople(site, 2);
        site.cli("table add PROJECT t " + options);
        site.runAsOf(february(1));
        site.sql("DELETE FROM t");
        DD_CONTAINS(site.cli("forget PROJECT t ver=0"), "exit 2: Error: t: Several rows have these values");
        QCOMPARE(site.cli("forget PROJECT t code=key-01"), "");
        QCOMPARE(site.seen("SELECT mail FROM W_t"), "mail-02@example.org");
        QCOMPARE(site.cli("forget PROJECT t code=key-02"), "");
        QCOMPARE(site.runAsOf(february(2)), "nothing");
        QCOMPARE(site.warnings(), "");
    }

    void aRowIsFoundHoweverItsKeyIsSpelt()
    {
        Site site(Backend::Postgres, warehouseUnderTest());
        const std::vector<QStringList> keys{
            {"uuid", "aaaaaaaa-0000-0000-0000-000000000002", "AAAAAAAA-0000-0000-0000-000000000002"},
            {"char(8)", "ab", "ab"},
            {"timestamptz", "2026-03-05 05:06:07+00", "2026-03-05T06:06:07+01:00"},
            {"timestamp", "2026-03-05 05:06:00", "2026-03-05 05:06"},
            {"bytea", "\\x4d4b", "\\x4d4b"},
            {"numeric(30, 2)", "7.5", "7.500"},
            {"varchar(9)", "Ab2", "ab2"}};
        for (std::size_t i = 0; i < keys.size(); ++i)
            site.sql(QString("CREATE TABLE t%1 (k %2 PRIMARY KEY); INSERT INTO t%1 VALUES ('%3')")
                         .arg(i)
                         .arg(keys[i][0], keys[i][1]));
        site.cli("table add PROJECT *");
        site.cli("run PROJECT");
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const QString table = QString("t%1").arg(i);
            site.sql("DELETE FROM " + table);
            const QString sent = site.cli({"forget", "PROJECT", table, "k=" + keys[i][2]});
            const bool isAmbiguous = keys[i][2] == "ab2";
            QCOMPARE(sent.contains("one differs only in case or spaces: \"k=Ab2\""), isAmbiguous);
            QVERIFY2(site.seen("SELECT COUNT(*) FROM W_" + table) == (isAmbiguous ? "1" : "0"),
                     qPrintable(keys[i][0] + sent));
        }
    }

    void whatADroppedTableLeftCanStillBeErased()
    {
        Site site;
        createPeople(site, 2);
        site.cli("table add PROJECT t --rule hash:code");
        site.runAsOf(february(1));
        site.sql("DROP TABLE t");
        QCOMPARE(site.cli("forget PROJECT t code=key-01"), "");
        QCOMPARE(site.cli("purge PROJECT t mail"), "");
        QCOMPARE(site.seen("SELECT COUNT(*), COUNT(mail) FROM W_t"), "1|0");
    }

    void aPurgeReachesAnAbandonedLoadAndStoredSql()
    {
        Site site;
        createPeople(site, 12);
        site.sql("CREATE UNIQUE INDEX t_mail ON t (mail)");
        site.cli("table add PROJECT t --key mail --sweep 1d");
        site.run(february(1), {}, {.rowsInChunk = 2});
        site.run(february(3), {}, {.smallestSlice = 2});
        DD_CONTAINS(site.warehouse("SELECT SQL_TEXT FROM W_ETL_RUN_SDTL"), "@example.org");

        site.cli("table set PROJECT t --target W_STOPPED");
        site.onRows = [&] { site.progress.rows >= 4 ? site.cancellation.request() : void(); };
        QCOMPARE(site.run(february(4), {}, {.rowsInChunk = 2}), "cancelled");
        site.onRows = nullptr;
        site.table().target = "W_NEW";
        site.table().key = QStringList("code");
        excludeColumns(site.table(), {"mail"});
        site.save();
        QCOMPARE(Cli({"purge", site.path, "t", "mail"}).status(), 0);
        QCOMPARE(placesWith(site, {"@example.org"}), "");
        QCOMPARE(site.seen("SELECT COUNT(code) FROM W_t"), "12");
    }

    void aPurgeRemovesErrorsThatQuotedTheColumn()
    {
        Site site(Backend::Sqlite, warehouseUnderTest());
        createPeople(site, 1);
        site.cli({"table", "add", "PROJECT", "t", "--where", "json_extract('{}', mail) IS NULL"});
        DD_CONTAINS(site.cli("run PROJECT"), "mail-01@example.org");
        site.cli("table set PROJECT t --exclude mail");
        const QString hidden = site.cli("run PROJECT");
        DD_CONTAINS(hidden, "JSON path error near …");
        QCOMPARE(site.cli("purge PROJECT t mail"), "");
        QCOMPARE(placesWith(site, {"@example.org"}), "");
    }

    void noOutputShowsWhatAwaitsItsPurge()
    {
        Site site;
        createPeople(site, 2);
        site.sql("ALTER TABLE t ADD phone VARCHAR(20) DEFAULT 'phone-1'");
        site.cli("table add PROJECT t");
        site.runAsOf(february(1));
        site.sql("DELETE FROM t WHERE code = 'key-02'");
        site.cli("table set PROJECT t --rule hash:mail --exclude phone");

        const QString csv = site.folder.filePath("preview.csv");
        const QString parquet = site.folder.filePath("W_t.parquet");
        for (int day = 2; day <= 3; ++day) {
            QString shown;
            for (const QStringList& call : {QStringList{"preview", site.path, "t", "--limit", "9", "--csv", csv},
                                            {"trace", site.path, "t", "code=key-02"},
                                            {"history", site.path, "--run", QString::number(day - 1), "--rows", "t"}})
                shown += Cli(call, site.environment).out() + contentsOf(csv);
            DD_CONTAINS(shown, "key-02");
            if (warehouseUnderTest() == Backend::DuckDb) {
                QCOMPARE(Cli({"export", site.path, "--parquet", site.folder.path()}).status(), 0);
                shown += site.seen(QString("SELECT * FROM '%1'").arg(parquet));
                QCOMPARE(site.seen(QString("SELECT COUNT(*), COUNT(mail) FROM '%1'").arg(parquet)),
                         day == 2 ? "2|0" : "2|1");
            }
            QVERIFY2(!shown.contains("@example.org") && !shown.contains("phone-1"), qPrintable(shown));
            site.runAsOf(february(day));
        }
    }

    void aKilledPurgeLeavesNoCopy()
    {
        if (warehouseUnderTest() != Backend::DuckDb)
            QSKIP("Only DuckDB is copied.");
        Site site;
        createPeople(site, 1);
        site.cli("table add PROJECT t");
        site.runAsOf(february(1));
        const QString copy = site.project.warehouse.path + ".copy-1234";
        for (const QString& file : {copy, copy + ".wal"})
            writeFile(file, "mail-01@example.org");
        site.runAsOf(february(2));
        QVERIFY(!QFile::exists(copy) && !QFile::exists(copy + ".wal"));
    }
};

DD_SUITE(ErasureTest)

} // namespace dd::test

#include "ErasureTest.moc"
