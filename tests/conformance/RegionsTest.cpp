#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

constexpr const char* people = "CREATE TABLE people (id INTEGER NOT NULL PRIMARY KEY, name VARCHAR(%1), email "
                               "VARCHAR(80), phone INTEGER, ts STAMP)";
constexpr const char* twoPeople =
    "INSERT INTO people VALUES (1, 'Ada', 'ada@example.org', 5550101, '2026-01-01 00:00:00'); "
    "INSERT INTO people VALUES (2, 'Bo', NULL, 5550102, '2026-01-01 00:00:00')";
/// By openssl dgst -sha256 -hmac key.
constexpr const char* hashOfAda = "e7e8f78d42b4160369dc797e67eb041376b3e03a947677eb23d1053a78ea3b1a";
constexpr const char* hashOfHerPhone = "1c91cb01d86ddf5e9508774182e14036ed3c989ee20d2b2ba07529f5024f3141";

void fillFirst(Site& site)
{
    site.sql(QString(people).arg(5) + "; " + twoPeople);
}

void fillBoth(Site& site)
{
    fillFirst(site);
    site.addSecondSource();
    site.secondSql(
        QString(people).arg(30)
        + "; INSERT INTO people VALUES (1, 'Cornelia of the West', 'ada@example.org', 1, '2026-01-01 00:00:00')");
}

QString sharedRows(const Site& site)
{
    return site.seen("SELECT DATASOURCE_NUM_ID, id, name FROM W_P WHERE DELETE_FLG = 'N' ORDER BY 1, 2");
}

/// "Ada 01-21 N": the name, the days of January between which it held, and CURRENT_FLG.
QString versionsOf(Site& site, int id)
{
    QStringList versions;
    for (const Row& row :
         site.analyst->rows("SELECT name, VALID_FROM, VALID_TO, CURRENT_FLG, DELETE_FLG FROM W_P_HIST WHERE id = "
                            + QString::number(id) + " ORDER BY VALID_FROM"))
        versions << QString("%1 %2-%3 %4")
                        .arg(row[4].text() == "Y" ? "deleted" : row[0].text(), row[1].text().mid(8, 2),
                             row[2].text().mid(8, 2), row[3].text());
    return versions.join("; ");
}

} // namespace

/// Several sources, shared targets, histories and private columns.
class RegionsTest : public QObject
{
    Q_OBJECT

private slots:
    void twoSourcesShareATargetAndKeepToTheirOwnRows()
    {
        DD_NOT_IN_A_LAKE();
        Site site;
        fillBoth(site);
        site.cli("table add PROJECT people --target W_P --deletes compare --change-log --history");
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +2");
        DD_CONTAINS(site.cli("table add PROJECT people --source us"), "give it a name of its own");
        DD_CONTAINS(site.cli("table add PROJECT people --source us --name us_people --target W_P --shared"),
                    "mark both as shared");

        // The target of a pilot becomes a shared one.
        site.cli("table set PROJECT people --shared");
        QCOMPARE(
            site.cli("table add PROJECT people --source us --name us_people --target W_P --shared --deletes compare"),
            "");
        DD_CONTAINS(site.runAsOf("2026-01-21 00:00:00", {"us_people"}), "is not shared yet");
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00", {"--connections", "2"}), "full =2; full +1");
        QCOMPARE(sharedRows(site), "1|1|Ada;1|2|Bo;2|1|Cornelia of the West");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_P_HIST"), "3");

        site.sql("DELETE FROM people WHERE id = 1");
        QCOMPARE(site.json("preview PROJECT us_people")["counts"].toObject()["deleted"], 0);
        QCOMPARE(site.runAsOf("2026-01-22 00:00:00"), "-1; nothing");
        QCOMPARE(site.runAsOf("2026-01-23 00:00:00", {"--full"}), "full =1; full =1");
        QCOMPARE(sharedRows(site), "1|2|Bo;2|1|Cornelia of the West");
        QCOMPARE(site.seen("SELECT DATASOURCE_NUM_ID, id FROM W_P_CHG GROUP BY DATASOURCE_NUM_ID, id HAVING "
                           "SUM(CHANGE_SIGN) <> 0 ORDER BY 1"),
                 "1|2;2|1");
        DD_CONTAINS(Cli({"trace", site.path, "us_people", "id=2"}).out(), "never existed");
        QCOMPARE(site.json("history PROJECT --run 3 --rows us_people")["rows"].toArray().size(), 1);

        // What one makes anew, the other fills too.
        site.warehouseSql("ALTER TABLE W_P DROP COLUMN phone");
        QCOMPARE(site.runAsOf("2026-01-24 00:00:00"), "full ~1; full ~1");
        site.warehouseSql("UPDATE W_P SET name = 'x' WHERE DATASOURCE_NUM_ID = 2");
        QCOMPARE(site.cli("verify PROJECT people"), "");
        DD_CONTAINS(site.cli("verify PROJECT us_people"), "exit 1");
        site.cli("verify PROJECT --repair");
        QCOMPARE(sharedRows(site), "1|2|Bo;2|1|Cornelia of the West");
        QCOMPARE(site.cli("table set PROJECT people --target W_Q --rename"), "");
        QCOMPARE(site.runAsOf("2026-01-25 00:00:00"), "nothing; nothing");
    }

    void columnsThatCannotShareAreRefusedWhenEntered()
    {
        DD_NOT_IN_A_LAKE();
        Site site;
        fillFirst(site);
        site.addSecondSource();
        site.secondSql(QString(people).arg(5).replace("phone INTEGER", "phone DATE"));
        site.cli("table add PROJECT people --shared --target W_P");
        const QString add = "table add PROJECT people --source us --name us_people --shared --target W_P";
        DD_CONTAINS(site.cli(add), "exit 2: Error: us_people: The column phone is DATE here");
        DD_CONTAINS(site.cli(add + " --exclude phone --history"), "must agree in --history");
        DD_CONTAINS(site.cli("table add PROJECT people --name again --shared --target W_P"), "--datasource");
        DD_CONTAINS(site.cli(add + " --exclude phone"), "phone is not private in people");
        site.cli("table set PROJECT us_people --history");
        QVERIFY(site.table().history);
        DD_CONTAINS(site.cli("connection remove PROJECT us"), "us_people reads the source us");
    }

    void aHistoryHasNoGapAndNoNeedlessVersion()
    {
        Site site;
        fillFirst(site);
        site.cli("table add PROJECT people --target W_P --deletes compare --on-delete remove --history-columns name");
        QCOMPARE(site.runAsOf("2026-01-20 12:00:00"), "full +2");
        site.sql("UPDATE people SET name = 'Late', ts = '2026-01-18 00:00:00' WHERE id = 1; "
                 "UPDATE people SET phone = 1, ts = '2026-01-21 00:00:00' WHERE id = 2");
        QCOMPARE(site.runAsOf("2026-01-21 12:00:00"), "~2 late 1");
        site.sql("DELETE FROM people WHERE id = 1");
        site.runAsOf("2026-01-22 12:00:00");
        QCOMPARE(versionsOf(site, 1), "Ada 01-21 N; Late 21-22 N");
        site.sql("INSERT INTO people VALUES (1, 'Back', NULL, NULL, '2026-01-23 00:00:00')");
        site.runAsOf("2026-01-24 12:00:00");

        site.runAsOf("2026-01-25 12:00:00", {"--full"});
        site.warehouseSql("UPDATE W_P SET name = 'x'");
        site.cli("verify PROJECT --repair");
        site.warehouseSql("DROP TABLE W_P");
        QCOMPARE(site.runAsOf("2026-01-26 12:00:00"), "full +2");
        QCOMPARE(versionsOf(site, 1), "Ada 01-21 N; Late 21-22 N; deleted 22-24 N; Back 24- Y");
        QCOMPARE(versionsOf(site, 2), "Bo 01- Y");
    }

    void aPrivateValueReachesNothing()
    {
        DD_NOT_IN_A_LAKE();
        Site site;
        fillFirst(site);
        DD_CONTAINS(site.cli("table add PROJECT people --exclude nmae"), "no column nmae");
        site.cli("table add PROJECT people --target W_P --exclude name --rule hash:email --rule hash:phone --key phone "
                 "--history --change-log --deletes compare --sweep 1d");
        site.environment.clear();
        DD_CONTAINS(site.runAsOf("2026-01-20 00:00:00"), "DELTADESK_HASH_KEY");
        site.environment << "DELTADESK_HASH_KEY=key";
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +2");
        QCOMPARE(site.seen("SELECT email, phone FROM W_P WHERE email IS NOT NULL"),
                 QString("%1|%2").arg(hashOfAda, hashOfHerPhone));

        site.sql("UPDATE people SET email = 'bo@example.org' WHERE id = 2; "
                 "INSERT INTO people VALUES (3, 'Cy', 'cy@example.org', 5550103, '2026-01-20 12:00:00')");
        const QString csv = site.folder.filePath("rows.csv");
        QString shown;
        for (const QStringList& call : {QStringList{"preview", site.path, "people", "--limit", "9", "--csv", csv},
                                        {"verify", site.path},
                                        {"trace", site.path, "people", "email=bo@example.org"},
                                        {"trace", site.path, "people", QString("phone=") + hashOfHerPhone}})
            shown += Cli(call, site.environment).out();
        DD_CONTAINS(shown, "the source differs in email");
        DD_CONTAINS(shown, "equal to the source");
        DD_CONTAINS(contentsOf(csv), "missed");
        QCOMPARE(site.runAsOf("2026-01-22 00:00:00"), "+1");
        QCOMPARE(site.cli("verify PROJECT"), "");
        site.sql("INSERT INTO people VALUES (4, 'Di', NULL, 5550101, '2026-01-22 12:00:00')");
        DD_CONTAINS(site.runAsOf("2026-01-23 00:00:00"), QString("have the key phone = ") + hashOfHerPhone);
        shown += contentsOf(csv) + site.wholeWarehouse();
        for (const char* secret : {"example.org", "555010", "Ada"})
            QVERIFY2(!shown.contains(secret), secret);

        site.sql("DELETE FROM people WHERE id = 4; ALTER TABLE people ADD city VARCHAR(9)");
        site.runAsOf("2026-01-24 00:00:00");
        QVERIFY(!findColumn(site.analyst->describe("W_P").value().columns, "city"));
        site.cli("table set PROJECT people --reveal city");
        site.runAsOf("2026-01-24 12:00:00");
        QVERIFY(findColumn(site.analyst->describe("W_P").value().columns, "city"));
        site.environment = QStringList("DELTADESK_HASH_KEY=another");
        DD_CONTAINS(site.runAsOf("2026-01-25 00:00:00"), "The hash key is not the one");
    }

    void aPurgeRemovesWhatWasLoadedInTheClear()
    {
        DD_NOT_IN_A_LAKE();
        Site site;
        fillFirst(site);
        site.cli("table add PROJECT people --target W_P --history --change-log --rule alignment --deletes compare");
        site.runAsOf("2026-01-20 00:00:00");
        site.sql("DELETE FROM people WHERE id = 2");
        site.runAsOf("2026-01-21 00:00:00");
        DD_CONTAINS(site.cli("purge PROJECT people email"), "exit 2: Error: people: email is still being loaded");
        DD_CONTAINS(site.cli("purge PROJECT people ETL_PROC_WID"), "has no column");
        DD_CONTAINS(
            site.cli("table set PROJECT people --exclude name --rule alignment --rule hash:email --rule hash:phone"),
            "deltadesk-cli purge");

        // Before the next run or after it.
        QCOMPARE(site.cli("purge PROJECT people email"), "");
        QCOMPARE(site.runAsOf("2026-01-22 00:00:00"), "full ~1");
        DD_CONTAINS(site.warnings(), "phone was loaded in clear text");
        QCOMPARE(site.json("purge PROJECT people phone")["purged"].toArray().size(), 5);
        QCOMPARE(site.cli("purge PROJECT people name"), "");
        const QByteArray file =
            site.project.warehouse.isServer() ? QByteArray() : contentsOf(site.project.warehouse.path);
        for (const char* secret : {"example.org", "555010", "Ada"})
            QVERIFY2(!site.wholeWarehouse().contains(secret) && !file.contains(secret), secret);

        QCOMPARE(site.runAsOf("2026-01-23 00:00:00"), "nothing");
        QCOMPARE(site.last.warnings.texts().filter("loaded in clear text")
                     + site.last.warnings.texts().filter("no longer extracted"),
                 QStringList());
        QCOMPARE(site.seen("SELECT email, phone FROM W_P_CHG GROUP BY email, phone HAVING SUM(CHANGE_SIGN) <> 0"),
                 QString("%1|%2").arg(hashOfAda, hashOfHerPhone));
        QCOMPARE(site.cli("verify PROJECT"), "");
    }
};

DD_SUITE(RegionsTest)

} // namespace dd::test

#include "RegionsTest.moc"
