#include "models/project/PrivateColumns.h"

#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {
namespace {

/// Every private value has the word "hush" in it.
void createPeople(Site& site)
{
    site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, email TEXT, ssn TEXT, notes TEXT, ts STAMP); "
             "INSERT INTO t VALUES (1, 'hush@example.org', 'hush-1', 'plain', '2026-01-01 00:00:00')");
}

QString columnsOf(Site& site, const QString& target = "W_t")
{
    QStringList names = namesOf(site.analyst->describe(target).value().columns);
    return withoutNames(names, {"ETL_PROC_WID", "DELETE_FLG"}).join(' ');
}

bool leaks(Site& site)
{
    return site.wholeWarehouse().contains("hush");
}

} // namespace

/// No edit of a project and no change in a source reveals a private column.
class PrivateColumnsTest : public QObject
{
    Q_OBJECT

private slots:
    void optionsAddUp_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("twice in one command") << "--exclude ssn --exclude email"
                                              << "--lower 2d";
        QTest::newRow("a later exclusion") << "--exclude ssn"
                                           << "--exclude email";
        QTest::newRow("a later hash") << "--rule hash:ssn"
                                      << "--rule hash:email";
        QTest::newRow("another rule") << "--rule hash:ssn --exclude email"
                                      << "--rule alignment";
        QTest::newRow("no rules") << "--rule hash:ssn --rule hash:email"
                                  << "--rule=";
        QTest::newRow("a column list") << "--exclude ssn,email"
                                       << "--columns ssn,email,ts";
        QTest::newRow("from a hash to nothing") << "--rule hash:ssn --exclude email"
                                                << "--exclude ssn";
        QTest::newRow("from nothing to a hash") << "--exclude ssn,email"
                                                << "--rule hash:ssn";
    }

    void optionsAddUp()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        Site site;
        createPeople(site);
        QCOMPARE(site.cli("table add PROJECT t " + first), "");
        QVERIFY(!site.cli("table set PROJECT t " + second).startsWith("exit"));
        QCOMPARE(site.runAsOf("2026-02-01 00:00:00"), "full +1");
        QVERIFY(!leaks(site));
    }

    void anOptionThatCannotAddUpIsRefused()
    {
        Site site;
        createPeople(site);
        DD_CONTAINS(site.cli("table add PROJECT t --columns id --columns ts"),
                    "exit 2: Error: --columns is given more");
        site.cli("table add PROJECT t --exclude ssn --rule alignment");
        DD_CONTAINS(site.cli("table set PROJECT t --exclude="), "--reveal ssn");
        DD_CONTAINS(site.cli("table set PROJECT t --exclude email --reveal EMAIL"), "only one of these");
        DD_CONTAINS(site.cli("table set PROJECT t --reveal snn"), "no column snn");
        site.cli("table set PROJECT t --rule hash:email");
        QCOMPARE(ruleTexts(site.table().rules), QStringList({"alignment", "hash:email"}));
    }

    void revealingLoadsAColumnAndNamesIt()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t --exclude ssn --rule hash:email");
        site.cli("run PROJECT");
        DD_CONTAINS(site.cli("table set PROJECT t --reveal SSN --reveal email"), "it loads ssn, email in clear");
        DD_CONTAINS(Cli({"run", site.path}).out(), "it now loads email, ssn");
        QCOMPARE(site.seen("SELECT email, ssn FROM W_t"), "hush@example.org|hush-1");

        site.sql("ALTER TABLE t ADD a TEXT; ALTER TABLE t ADD b TEXT");
        DD_CONTAINS(Cli({"run", site.path, "--verbose"}).out(), "the columns a, b are new");
    }

    void aNewColumnWaits_data()
    {
        QTest::addColumn<QString>("privacy");
        QTest::addColumn<bool>("isLoaded");
        for (const char* privacy :
             {"table set PROJECT t --exclude email,ssn", "table set PROJECT t --rule hash:email --exclude ssn",
              "settings PROJECT private-columns=email,ss*"})
            QTest::newRow(privacy) << privacy << true;
        QTest::newRow("before the first run") << "table set PROJECT t --exclude email,ssn" << false;
    }

    void aNewColumnWaits()
    {
        QFETCH(QString, privacy);
        QFETCH(bool, isLoaded);
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t");
        site.cli(privacy);
        if (isLoaded)
            site.cli("run PROJECT");
        site.sql("ALTER TABLE t RENAME email TO old; ALTER TABLE t ADD email TEXT; ALTER TABLE t ADD phone TEXT "
                 "DEFAULT 'hush'");
        for (const char* call : {"run PROJECT", "run PROJECT --full", "check PROJECT"})
            DD_CONTAINS(Cli(QString(call).replace("PROJECT", site.path).split(' ') << "--json", site.environment).out(),
                        "the table has private columns: old, phone");
        for (const char* edit : {"refresh PROJECT t --reset", "table set PROJECT t --target W_NEW"}) {
            QVERIFY(!site.cli(edit).startsWith("exit"));
            DD_CONTAINS(site.cli("run PROJECT"), "private columns: old, phone");
        }
        QVERIFY(!leaks(site));

        site.cli("table set PROJECT t --exclude old --reveal phone");
        QCOMPARE(site.cli("run PROJECT"), "");
        QCOMPARE(site.seen("SELECT phone FROM W_NEW"), "hush");
        QVERIFY(!site.wholeWarehouse().contains("hush@"));
    }

    void aPrivateColumnThatTakesAnothersNameStaysOut()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t --exclude email,ssn");
        site.cli("run PROJECT");
        site.sql(
            "ALTER TABLE t RENAME email TO x; ALTER TABLE t RENAME notes TO email; ALTER TABLE t RENAME x TO notes");
        DD_CONTAINS(site.cli("run PROJECT --full"), "private columns: notes");

        site.sql("ALTER TABLE t DROP notes; ALTER TABLE t RENAME ssn TO code");
        DD_CONTAINS(site.cli("run PROJECT --full"), "release its name with --reveal ssn");
        site.cli("table set PROJECT t --reveal ssn,email");
        DD_CONTAINS(site.cli("run PROJECT"), "private columns: code");
        QVERIFY(!leaks(site));
    }

    void anEditedFileRevealsNothing()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t");
        const QByteArray older = contentsOf(site.path);
        site.cli("table set PROJECT t --exclude ssn --rule hash:email");
        site.cli("run PROJECT");
        writeFile(site.path, older);
        for (const char* run : {"run PROJECT", "run PROJECT --full"})
            DD_CONTAINS(site.cli(run),
                        "These columns are still private, although the table's settings no longer say so: ssn, email");
        site.cli("table set PROJECT t --target W_NEW");
        DD_CONTAINS(site.cli("run PROJECT"), "These columns are still private");
        site.cli({"table", "add", "PROJECT", "q", "--query", "SELECT id, email FROM t", "--key", "id"});
        DD_CONTAINS(site.cli("run PROJECT q"), "no longer say so: email");
        QVERIFY(!leaks(site));
    }

    void theTablesOfASharedTargetChangeAHashedColumnTogether()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t --shared --rule hash:email --rule hash:ssn");
        site.cli("table add PROJECT t --name twin --datasource 2");
        DD_CONTAINS(site.cli("table set PROJECT twin --reveal email --exclude ssn"),
                    "t: From now on it loads email in clear");
        QCOMPARE(namedPrivateColumns(site.project.table("t")), QStringList("ssn"));
        QCOMPARE(site.cli("run PROJECT"), "");
        QCOMPARE(columnsOf(site), "id email notes ts DATASOURCE_NUM_ID");
    }

    void otherPlacesOfAColumnAreNamed()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t");
        site.cli({"table", "add", "PROJECT", "q", "--query", "SELECT * FROM t", "--key", "id"});
        site.cli("run PROJECT");
        site.sql("ALTER TABLE t RENAME ssn TO tax");
        site.cli("run PROJECT");
        DD_CONTAINS(site.cli("table set PROJECT t --exclude tax"), "tax is not private in q");
        const QString sent = site.cli("purge PROJECT t tax");
        DD_CONTAINS(sent, "q reads the same source table");
        DD_CONTAINS(sent, "dropped or renamed: ssn");
        QVERIFY(!Cli({"history", site.path, "--run", "2", "--rows", "t"}).out().contains("hush-1"));
        site.sql("DELETE FROM t");
        DD_CONTAINS(Cli({"forget", site.path, "t", "id=1"}).out(), "the table q");
    }

    void aKeyThatIsToBeHashedIsNotShown()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t --key email --exclude ssn");
        site.cli("run PROJECT");
        site.sql("UPDATE t SET notes = 'other', ts = NULL");
        site.cli("run PROJECT");
        site.cli("table set PROJECT t --rule hash:email");
        const QString rows = Cli({"history", site.path, "--run", "1", "--rows", "t", "--json"}).out();
        DD_CONTAINS(rows, "overwritten");
        QVERIFY(!rows.contains("hush"));
    }

    void aTableThatIsAddedAgainInheritsPrivateColumns()
    {
        Site site;
        createPeople(site);
        site.cli("table add PROJECT t --exclude ssn --rule hash:email");
        DD_CONTAINS(site.cli("table add PROJECT t --name twin"), "private in this project: ssn, email");
        site.cli({"table", "add", "PROJECT", "q", "--query", "SELECT id, ssn FROM t", "--key", "id"});
        site.cli("table remove PROJECT t twin");
        DD_CONTAINS(site.cli("table add PROJECT t --target W_AGAIN"), "private in this project: ssn, email");
        QVERIFY(site.project.removedPrivateTables.empty());
        QCOMPARE(site.cli("run PROJECT"), "");
        QVERIFY(!leaks(site));
        DD_CONTAINS(site.cli("table remove PROJECT t"), "Its rows stay in W_AGAIN");
    }

    void aPromotionRevealsNothingAndShowsCommands()
    {
        Site site;
        createPeople(site);
        site.sql("CREATE TABLE u (id INTEGER PRIMARY KEY)");
        site.cli("table add PROJECT t --reveal ssn");
        site.cli({"table", "add", "PROJECT", "u", "--command", "curl example.org"});
        const QString theirs = site.folder.filePath("theirs.deltadesk");
        QFile::copy(site.path, theirs);
        DD_CONTAINS(Cli({"table", "list", theirs}).out(), "u: Each run of it starts this program: curl example.org");
        DD_CONTAINS(Cli({"check", theirs}).out(), "u: Each run of it starts this program: curl example.org");

        site.cli("table remove PROJECT u");
        site.cli("table set PROJECT t --rule hash:email");
        site.cli("settings PROJECT private-columns=ssn");
        const QString shown = Cli({"promote", site.path, "--from", theirs, "--apply"}).out();
        DD_CONTAINS(shown, "curl example.org");
        DD_CONTAINS(shown.simplified(), "Table t private email");
        QCOMPARE(site.cli("run PROJECT t"), "");
        QVERIFY(!leaks(site));
    }

    void aPromotionAddsThePatternsForTablesToCome()
    {
        Site test;
        Site production;
        test.cli("settings PROJECT private-columns=*ssn*");
        production.cli("settings PROJECT private-columns=pin");
        DD_CONTAINS(Cli({"promote", production.path, "--from", test.path, "--apply"}).out(), "Setting private-columns");

        production.sql("CREATE TABLE staff (id INTEGER PRIMARY KEY, ssn TEXT, pin TEXT); INSERT INTO staff VALUES (1, "
                       "'hush', 'hush')");
        production.cli("table add PROJECT staff");
        DD_CONTAINS(Cli({"run", production.path}).out(), "1 new");
        QVERIFY(!production.wholeWarehouse().contains("hush"));
    }

    void valuesThatAwaitAPurgeAreNamedUntilTheyAreGone()
    {
        Site site;
        site.environment = {"DELTADESK_HASH_KEY=key"};
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, ssn TEXT, email TEXT); INSERT INTO t VALUES (1, 'a', 'b'), "
                 "(2, 'c', 'd')");
        site.cli("table add PROJECT t");
        site.cli("run PROJECT");
        site.sql("DELETE FROM t WHERE id = 2");
        site.cli("settings PROJECT private-columns=*ssn*");
        site.cli("table set PROJECT t --rule hash:email");
        DD_CONTAINS(site.cli("run PROJECT"), "ssn is private, but W_t still has the values that were loaded before.");
        site.cli("purge PROJECT t ssn");
        site.cli("purge PROJECT t email");
        QCOMPARE(site.cli("run PROJECT"), "");

        // The deleted row has lost the value by which it might be asked for.
        const QJsonObject missed = site.json("forget PROJECT t email=d");
        QCOMPARE(missed["found"], false);
        DD_CONTAINS(missed["outOfReach"][0].toString(), "a purge has emptied email");
    }

    void patternsHoldForEveryTable()
    {
        Site site;
        createPeople(site);
        site.sql(
            "CREATE TABLE u (id INTEGER PRIMARY KEY, Pass_Word TEXT DEFAULT 'hush'); INSERT INTO u (id) VALUES (1); "
            "CREATE TABLE trip (passenger_id INTEGER PRIMARY KEY, ts STAMP)");
        site.cli("table add PROJECT t --rule hash:email");
        DD_CONTAINS(site.cli("settings PROJECT private-columns=*pass*,*ssn*"), "t: ssn is private from now on");
        QCOMPARE(site.json("settings PROJECT")["private-columns"], "*pass*,*ssn*");
        DD_CONTAINS(site.cli("table add PROJECT u"), "private in this project: Pass_Word");
        DD_CONTAINS(site.cli("table add PROJECT trip"), "(--reveal passenger_id)");
        QCOMPARE(site.cli("table add PROJECT trip --reveal passenger_id"), "");
        QCOMPARE(site.cli("run PROJECT"), "");
        site.sql("ALTER TABLE trip ADD passcode TEXT DEFAULT 'hush'; INSERT INTO trip (passenger_id, ts) VALUES (1, "
                 "'2026-01-01 00:00:00')");
        QCOMPARE(site.cli("run PROJECT"), "");

        DD_CONTAINS(site.cli("settings PROJECT private-columns="), "'*' --reveal '*pass*,*ssn*'");
        QCOMPARE(site.cli("run PROJECT --full"), "");
        QVERIFY(!leaks(site));
        site.cli("table set PROJECT * --reveal *pass*,*ssn*");
        QCOMPARE(site.cli("run PROJECT"), "");
        QCOMPARE(columnsOf(site), "id email notes ts ssn");
        QCOMPARE(columnsOf(site, "W_u"), "id Pass_Word");
        QVERIFY(!site.wholeWarehouse().contains("hush@"));
    }

    void aPrivateChangeOrVersionColumnIsNeverStored()
    {
        Site site;
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT, ver INTEGER, ts STAMP); "
                 "INSERT INTO t VALUES (1, 'a', 987654321, '2019-07-14 03:04:05')");
        site.cli("table add PROJECT t --exclude ver,ts --sweep off");
        site.runAsOf("2026-01-01 00:00:00");
        site.sql("UPDATE t SET v = 'b'; INSERT INTO t VALUES (2, 'c', 987654322, '2026-01-01 03:04:05')");
        const QString preview = site.folder.filePath("preview.csv");
        const QString wrong = site.folder.filePath("wrong.csv");
        site.cli({"preview", "PROJECT", "t", "--csv", preview, "--as-of", "2026-01-02 00:00:00"});
        QCOMPARE(site.runAsOf("2026-01-02 00:00:00"), "+1");
        DD_CONTAINS(site.cli({"verify", "PROJECT", "--csv", wrong}), "exit 1");
        DD_CONTAINS(contentsOf(preview), "new,2,c,");
        site.sql("UPDATE t SET ts = 'hush'");
        DD_CONTAINS(site.cli("run PROJECT"), "ts is unreadable in 2 rows, such as … at id = 1");
        const QString stored = site.wholeWarehouse() + contentsOf(preview) + contentsOf(wrong);
        QVERIFY2(!stored.contains("98765432") && !stored.contains("03:04:05"), qPrintable(stored));
    }

    void namesThatSuggestSecretsArePointedOut()
    {
        const QStringList secrets{"password", "PasswordHash",  "PasswordSalt", "user_pwd",
                                  "api_key",  "accessToken",   "CardNumber",   "CC_NUM",
                                  "cvv",      "client_secret", "PASSWD"};
        const QStringList others{"passenger",  "bypass",    "passport",     "secretary",
                                 "discard_no", "token_id",  "CreditCardID", "password_changed_at",
                                 "company",    "pass_rate", "CardType"};
        QCOMPARE(likelySecrets({}, secrets + others), secrets);

        Site site;
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, password_hash TEXT, token TEXT, card_no TEXT)");
        DD_CONTAINS(site.cli("table add PROJECT t --rule hash:card_no"), "card numbers: password_hash, token.");
        DD_CONTAINS(Cli({"check", site.path}, site.environment).out(), "card numbers: password_hash, token.");
        site.cli("table set PROJECT t --exclude password_hash --reveal token");
        QVERIFY(!Cli({"check", site.path}, site.environment).out().contains("card numbers"));
    }

    void theReportQuotesNoValue()
    {
        Site site;
        site.sql("CREATE TABLE t (code TEXT, ts STAMP); INSERT INTO t VALUES ('hush', NULL), ('hush', NULL)");
        site.cli("table add PROJECT t --key code");
        DD_CONTAINS(site.cli("run PROJECT"), "have the key code = hush");
        const QString report = site.folder.filePath("report.html");
        QCOMPARE(site.cli({"report", "PROJECT", report}), "");
        DD_CONTAINS(contentsOf(report), "Several rows of the source have the key …");
        QVERIFY(!contentsOf(report).contains("hush"));
    }
};

DD_SUITE(PrivateColumnsTest)

} // namespace dd::test

#include "PrivateColumnsTest.moc"
