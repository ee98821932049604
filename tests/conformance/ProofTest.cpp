#include "models/admin/RefreshValue.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

void loadAndSave(Site& site, int rows, const std::function<void(TableDefinition&)>& adjust = {})
{
    site.addT(false, adjust);
    site.fill(rows, "2026-01-01 00:00:00");
    site.save();
    site.run({});
}

QJsonObject onlyTable(Site& site, const QString& command)
{
    return site.json(command)["tables"].toArray().first().toObject();
}

/// "green", "not verified", or "wrong" and the number of rows.
QString colourOf(Site& site)
{
    const QJsonObject status = site.json("status PROJECT");
    const QJsonObject table = status["tables"].toArray().first().toObject();
    if (!status["ok"].toBool())
        return QString("wrong %1").arg(table["wrongRows"].toInteger());
    return table["proven"].toBool() ? "green" : "not verified";
}

void asAppend(TableDefinition& table)
{
    table.load = LoadMode::Append;
}

} // namespace

/// A table is green only while a measurement of its target against its source says so.
class ProofTest : public QObject
{
    Q_OBJECT

    /// From then on, whatever is written to `v` in the target is spoilt.
    static void spoilWrites(Site& site)
    {
        for (const char* event : {"INSERT", "UPDATE"})
            site.analyst->execute(QString("CREATE TRIGGER spoil_%1 AFTER %1 ON W_t BEGIN UPDATE W_t SET v = 'spoilt' "
                                          "WHERE id = NEW.id AND v <> 'spoilt'; END")
                                      .arg(event));
    }

private slots:
    void aLoadThatIsKilledBeforeItIsMeasuredProvesNothing()
    {
        Site site;
        site.addT();
        site.fill(3, "2026-01-01 00:00:00");
        site.save();
        site.run({}, [](Step step) {
            if (step == Step::Verify)
                throw Rig::Crash();
        });
        QCOMPARE(site.loaded(), site.wanted());
        QCOMPARE(colourOf(site), "not verified");
        QCOMPARE(site.run({}), "nothing");
        QCOMPARE(colourOf(site), "green");
    }

    void aRepairOrAFullLoadComparesWhatItWrote()
    {
        Site site;
        if (site.warehouseEngine() != sqliteEngine)
            QSKIP("The trigger is written for SQLite.");
        loadAndSave(site, 3);
        spoilWrites(site);
        site.sql("UPDATE t SET v = 'quiet' WHERE id = 1");
        DD_CONTAINS(site.cli("verify PROJECT --repair"), "exit 1: Warning: t: A second comparison, after the repair");
        QCOMPARE(colourOf(site), "wrong 1");
        QCOMPARE(site.run({}, {}, {.full = true}), "full ~1 =2");
        QCOMPARE(colourOf(site), "wrong 1");
        site.project.settings.sweep = Period{Limit{oneSecond}};
        site.run({}, {}, {.clock = [] { return systemTime() + oneMinute; }});
        DD_CONTAINS(site.log.join(' '), "Rows differ again right after their repair, in v.");
        QCOMPARE(colourOf(site), "wrong 1");

        site.warehouseSql("DROP TRIGGER spoil_INSERT; DROP TRIGGER spoil_UPDATE");
        QCOMPARE(site.cli("verify PROJECT --repair --as-of 2100-01-01"), "");
        QCOMPARE(colourOf(site), "green");
    }

    void aProofBelongsToItsSettingsAndItsTarget()
    {
        Site site;
        loadAndSave(site, 3);
        for (const QString prover : {"run PROJECT --full", "verify PROJECT"}) {
            site.cli(prover);
            QCOMPARE(colourOf(site), "green");
            site.cli({"table", "set", "PROJECT", "t", "--where", "id > 1"});
            QCOMPARE(colourOf(site), "not verified");
            site.cli({"table", "set", "PROJECT", "t", "--where", ""});
        }
        site.cli("table set PROJECT t --lower 9d");
        QCOMPARE(colourOf(site), "green");
        site.cli("refresh PROJECT t --reset");
        QCOMPARE(colourOf(site), "not verified");
        site.cli("run PROJECT");
        QCOMPARE(colourOf(site), "green");
        site.warehouseSql("DELETE FROM W_t");
        QCOMPARE(colourOf(site), "wrong 3");
        site.warehouseSql("DROP TABLE W_t");
        QCOMPARE(colourOf(site), "wrong 3");
    }

    void aRowThatIsKeptOnPurposeIsNotWrong()
    {
        Site site;
        loadAndSave(site, 3, [](TableDefinition& table) { table.deletes = DeleteDetection::Ignore; });
        site.sql("DELETE FROM t WHERE id = 1");
        for (const QString command : {"run PROJECT", "run PROJECT --full", "verify PROJECT --repair"}) {
            QCOMPARE(site.cli(command), "");
            QCOMPARE(colourOf(site), "green");
            const QJsonObject verified = onlyTable(site, "verify PROJECT");
            QCOMPARE(verified["kept"], 1);
            QCOMPARE(verified["extra"], 0);
            QCOMPARE(verified["proven"], true);
        }
        QCOMPARE(site.loaded(), "1|v1;2|v2;3|v3");
    }

    void anAppendIsNotGreenUntilItIsRepaired_data()
    {
        QTest::addColumn<bool>("isEmptied");
        QTest::newRow("emptied") << true;
        QTest::newRow("a key comes again") << false;
    }

    void anAppendIsNotGreenUntilItIsRepaired()
    {
        QFETCH(bool, isEmptied);
        Site site;
        site.addT(false, asAppend);
        site.fill(3, "2026-01-01 00:00:00");
        site.save();
        site.run("2026-01-02 00:00:00");
        if (isEmptied)
            site.warehouseSql("DELETE FROM W_t");
        else
            site.sql("UPDATE t SET v = 'again', ts = '2026-01-03 00:00:00' WHERE id = 1");
        for (int runs = 0; runs < 2; ++runs) {
            site.run({});
            QCOMPARE(colourOf(site), isEmptied ? "wrong 3" : "wrong 1");
        }
        QCOMPARE(site.cli("verify PROJECT --repair"), "");
        QCOMPARE(colourOf(site), "green");
        QCOMPARE(site.seen("SELECT id, v FROM W_t ORDER BY id"), site.wanted());
    }

    void strayRowsAreRemoved_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("sweep") << "run PROJECT";
        QTest::newRow("repair") << "verify PROJECT --repair";
        QTest::newRow("full load") << "run PROJECT --full";
    }

    void strayRowsAreRemoved()
    {
        QFETCH(QString, command);
        Site site;
        site.addT(false, [&](TableDefinition& table) {
            table.changeLog = true;
            table.sweep = command == "run PROJECT" ? Period::weekly() : Period();
        });
        site.fill(20, "2026-01-01 00:00:00");
        site.save();
        site.run("2026-02-01 00:00:00");
        site.warehouseSql("INSERT INTO W_t (v, ETL_PROC_WID, DELETE_FLG) VALUES ('no key', 0, 'N')");
        const DialectTraits& traits = site.analyst->dialect().traits;
        if (!traits.indexesKeys || traits.ddlCommits) // Elsewhere a unique index keeps copies out.
            site.warehouseSql("INSERT INTO W_t SELECT * FROM W_t WHERE id <= 10");

        QCOMPARE(site.cli(command), "");
        QCOMPARE(site.seen("SELECT id, v FROM W_t ORDER BY id"), site.wanted());
        QCOMPARE(site.seen("SELECT SUM(CHANGE_SIGN) FROM W_t_CHG"), "20");
        QCOMPARE(colourOf(site), "green");
    }

    void aMassDeleteIsPredicted_data() { bothMechanisms(); }
    void aMassDeleteIsPredicted()
    {
        QFETCH(bool, images);
        Site site;
        site.addT(images);
        site.fill(300, "2026-01-01 00:00:00");
        site.save();
        site.run({});
        site.sql("DELETE FROM t WHERE id > 30");
        const QString refusal = "This run would delete 270 of the 300 live rows";
        for (const QString command : {"check PROJECT", "verify PROJECT", "run PROJECT"}) {
            const QString sent = site.cli(command);
            DD_CONTAINS(sent, "exit 1");
            DD_CONTAINS(sent, refusal);
        }
        DD_CONTAINS(site.preview({})->warnings.join(' '), refusal);
        site.cli("run PROJECT --allow-mass-delete");
        QCOMPARE(colourOf(site), "green");
    }

    void checkFailsWhereTheRunWould()
    {
        Site site;
        site.sql("CREATE TABLE t (id INTEGER, v VARCHAR(50), ver INTEGER, ts STAMP)");
        site.add("t", [](TableDefinition& table) { table.key = QStringList{"id"}; });
        site.fill(3, "2026-01-01 00:00:00");
        site.run("2026-02-01 00:00:00");
        for (const QString id : {"1", "NULL"}) {
            site.sql("INSERT INTO t VALUES (" + id + ", 'bad', 0, '2026-02-02 00:00:00')");
            const QString cause = id == "1" ? "Several rows of the source have the key" : "key is NULL";
            DD_CONTAINS(site.findings(), cause);
            DD_CONTAINS(site.run({}), cause);
            site.sql("DELETE FROM t WHERE v = 'bad'");
        }
        QVERIFY(!site.findings().contains("fault"));
    }

    void aRowThatStopsVerifyCancelsTheProof()
    {
        Site site;
        site.sql("CREATE TABLE t (id INTEGER, v VARCHAR(50), ver INTEGER, ts STAMP)");
        site.add("t", [](TableDefinition& table) {
            table.key = QStringList{"id"};
            table.sweep = Period::weekly();
        });
        site.fill(3, "2026-01-01 00:00:00");
        site.save();
        site.run({});
        site.sql("INSERT INTO t VALUES (1, 'twin', 0, '2020-01-01 00:00:00')");
        DD_CONTAINS(site.findings(), "Several rows of the source have the key");
        DD_CONTAINS(site.cli("verify PROJECT"), "Several rows of the source have the key");
        QCOMPARE(colourOf(site), "wrong 1");
        site.sql("DELETE FROM t WHERE v = 'twin'");
        site.run({});
        QCOMPARE(colourOf(site), "green");
    }

    void aWrongRowThatARunOverwritesIsMeasuredAgain()
    {
        Site site;
        loadAndSave(site, 3);
        site.sql("UPDATE t SET v = 'quiet' WHERE id = 1");
        site.cli("verify PROJECT");
        QCOMPARE(colourOf(site), "wrong 1");
        site.sql(QString("UPDATE t SET ts = '%1' WHERE id = 1").arg(stampText(systemTime() - oneDay)));
        QCOMPARE(site.run({}), "~1 late 1");
        QCOMPARE(colourOf(site), "green");
    }

    void checkTriesTheTargetsDefinition()
    {
        Site site(Backend::Sqlite);
        if (site.warehouseEngine() != postgresEngine)
            QSKIP("The limit is PostgreSQL's.");
        QStringList columns{"id INTEGER PRIMARY KEY"};
        while (columns.size() < 1600)
            columns << QString("c%1 INTEGER").arg(columns.size());
        site.sql("CREATE TABLE t (" + columns.join(", ") + ')');
        site.add("t");
        DD_CONTAINS(site.findings(), "at most 1600 columns");
        DD_CONTAINS(site.run({}), "at most 1600 columns");
    }

    void aPausedTableFailsNoCheck()
    {
        Site site;
        loadAndSave(site, 1);
        site.cli("table pause PROJECT t");
        site.sql("DROP TABLE t");
        for (const QString command : {"check PROJECT", "verify PROJECT"})
            QVERIFY2(!site.cli(command).startsWith("exit"), qPrintable(command));
        DD_CONTAINS(site.cli("verify PROJECT t"), "exit 1");
    }

    void anAlteredValueIsCountedForAsLongAsItStands_data()
    {
        QTest::addColumn<QString>("load");
        QTest::newRow("merge") << "merge";
        QTest::newRow("append") << "append";
    }

    void anAlteredValueIsCountedForAsLongAsItStands()
    {
        QFETCH(QString, load);
        Site site(Backend::Sqlite);
        if (site.warehouseEngine() == sqliteEngine)
            QSKIP("SQLite holds any value.");
        site.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, due DATE, ts TIMESTAMP); INSERT INTO t VALUES (1, 'ASAP', "
                 "'2026-01-01 00:00:00'), (2, '2026-03-01', '2026-01-01 00:00:00')");
        site.cli("table add PROJECT t --delta-column ts --load " + load);
        site.cli("run PROJECT");
        site.cli("run PROJECT");
        const QJsonObject verified = onlyTable(site, "verify PROJECT");
        QCOMPARE(verified["altered"], 1);
        QCOMPARE(verified["equal"], 1);
        site.sql("UPDATE t SET due = NULL WHERE id = 1");
        QCOMPARE(onlyTable(site, "verify PROJECT")["altered"], 0);
    }
};

DD_SUITE(ProofTest)

} // namespace dd::test

#include "ProofTest.moc"
