#include "models/health/ProjectStatus.h"
#include "models/state/Repository.h"
#include "models/verify/Advice.h"
#include "models/verify/Trace.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

constexpr const char* today = "2026-01-21 00:00:00";

/// "missing 7 before-window; pending 2".
QString verified(Rig& rig, VerifyOptions options = {})
{
    options.asOf = today;
    const Verification result = verifyTable(rig.project, "t", options);
    QStringList parts;
    for (const WrongRow& row : result.rows)
        parts << QString("%1 %2 %3").arg(flawNames.of(row.flaw), row.key.first(), causeNames.of(row.cause));
    parts.sort();
    for (const auto& [name, count] : {std::pair("equal", result.counts.equal),
                                      {"pending", result.counts.pending},
                                      {"repaired", result.counts.repaired}}) {
        if (count != 0)
            parts << QString("%1 %2").arg(name).arg(count);
    }
    return (parts + result.notes).join("; ");
}

TracedRow traced(Rig& rig, const QString& term)
{
    return Trace::find(rig.project, "t", {TraceTerm::parse(term)}, today).rows.at(0);
}

QString fateOf(Rig& rig, const QString& term)
{
    return fateNames.of(traced(rig, term).fate);
}

/// Five old rows, loaded on the 20th.
void loadOldRows(Rig& rig, bool images, const std::function<void(TableDefinition&)>& adjust = {})
{
    rig.addT(images, adjust);
    rig.fill(5, "2026-01-01 00:00:00");
    rig.run("2026-01-20 00:00:00");
}

} // namespace

class AuditTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySortsRowsAndRepairMendsJustTheWrongOnes_data() { bothMechanisms(); }
    void verifySortsRowsAndRepairMendsJustTheWrongOnes()
    {
        QFETCH(bool, images);
        Rig rig;
        loadOldRows(rig, images, [](TableDefinition& table) {
            leaveToTheWindow(table);
            table.changeLog = true;
        });
        QCOMPARE(verified(rig), "equal 5");
        rig.sql("INSERT INTO t VALUES (6, 'late', 0, '2026-01-19 00:00:00'), (7, 'lost', 0, '2026-01-11 00:00:00'); "
                "UPDATE t SET v = 'V1' WHERE id = 1; UPDATE t SET v = 'old', ver = 1, ts = '2026-01-02 00:00:00' WHERE "
                "id = 2; "
                "UPDATE t SET v = 'new', ver = 1, ts = '2026-01-20 12:00:00' WHERE id = 3; DELETE FROM t WHERE id = 4");
        if (images)
            rig.sql("DELETE FROM S_ETL_D_IMG_C1");
        const QString wrong =
            QString("different 1 no-stamp; different 2 before-window; %1missing 7 before-window; equal 1; pending 2")
                .arg(images ? "extra 4 no-trigger; " : "");
        const QString kept = images ? "" : "4|v4;";
        const int wrongRows = images ? 4 : 3;
        QCOMPARE(verified(rig), wrong);
        QCOMPARE(ProjectStatus::read(rig.project).tables[rig.table().name].health, Health::Bad);
        QCOMPARE(rig.preview(today, {.lookBehind = Limit::days(1)})->foundByVerify.size(), 3U);

        QCOMPARE(verified(rig, {.repairs = true}), wrong + QString("; repaired %1").arg(wrongRows));
        QCOMPARE(rig.loaded(), "1|V1;2|old;3|v3;" + kept + "5|v5;7|lost");
        QCOMPARE(rig.warehouse("SELECT id, v FROM W_t_CHG GROUP BY id, v HAVING SUM(CHANGE_SIGN) <> 0 ORDER BY id"),
                 rig.loaded());
        QCOMPARE(ProjectStatus::read(rig.project).tables[rig.table().name].health, Health::Good);
        QCOMPARE(rig.run(today), "+1 ~1 late 1");
        QCOMPARE(verified(rig), "equal 6");
        QCOMPARE(std::ranges::count(recordedFindings(rig.project, "t").rows, 2, &WrongRow::repairedBy), wrongRows);
    }

    void deletesThatTheNextRunFindsArePending_data() { bothMechanisms(); }
    void deletesThatTheNextRunFindsArePending()
    {
        QFETCH(bool, images);
        Rig rig;
        loadOldRows(rig, images, [&](TableDefinition& table) {
            table.deletes = images ? DeleteDetection::Trigger : DeleteDetection::Compare;
            table.filter = "ver = 0";
        });
        rig.sql("DELETE FROM t WHERE id = 1; UPDATE t SET ver = 1, ts = '2026-01-20 01:00:00' WHERE id = 2; UPDATE t "
                "SET ver = 1 WHERE id = 3");
        QCOMPARE(verified(rig), images ? "extra 3 left-filter; equal 2; pending 2" : "equal 2; pending 3");
    }

    void aRowThatRHidesIsFound()
    {
        DD_NEEDS_IMAGES();
        Rig rig;
        rig.addT(true);
        rig.fill(3, "2026-01-19 00:00:00");
        rig.run("2026-01-20 00:00:00");
        rig.sql("UPDATE t SET v = 'quiet' WHERE id = 1");
        rig.warehouseSql("DELETE FROM W_t WHERE id = 2");
        QCOMPARE(verified(rig, {.repairs = true}),
                 "different 1 no-stamp; missing 2 removed-from-warehouse; equal 1; repaired 2");
        QCOMPARE(rig.run(today), "=3");
    }

    void aTableNeverLoadedIsPendingAndGetsNoRecord()
    {
        Rig rig;
        rig.addT();
        rig.fill(2, "2026-01-01 00:00:00");
        DD_CONTAINS(verified(rig, {.repairs = true}), "pending 2; The next run is a full load");
        QCOMPARE(tablesOf(*rig.analyst), QStringList());
    }

    void rowsThatAwaitAFullLoadProveNothing_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("merge") << "--delta-column ts";
        QTest::newRow("no delta column") << "--delta-kind none";
    }
    void rowsThatAwaitAFullLoadProveNothing()
    {
        QFETCH(QString, options);
        Site site;
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, ts STAMP); INSERT INTO t VALUES (1, '2026-01-01 "
                 "00:00:00')");
        site.cli("table add PROJECT t " + options);
        const auto verdict = [&] {
            const QJsonObject all = site.json("verify PROJECT");
            return all["summary"].toString() + (all["tables"][0]["proven"].toBool() ? " proven" : "");
        };
        QCOMPARE(verdict(), "1 table compared. Not verified yet: 0 rows equal, 1 waiting for a run.");
        DD_CONTAINS(site.cli("verify PROJECT"), "The next run is a full load, because");
        QCOMPARE(site.runAsOf(today), "full +1");
        QCOMPARE(verdict(), "1 table compared. Nothing is lost: 1 row equal. proven");
        site.warehouseSql("DROP TABLE W_t");
        DD_CONTAINS(verdict(), "Not verified yet");
    }

    void aTableThatIsAlwaysLoadedInFullIsProvenOnlyWhileItIsEqual()
    {
        Rig rig;
        loadOldRows(rig, false, [](TableDefinition& table) {
            table.deltaKind = DeltaKind::None;
            table.deltaColumns.clear();
        });
        rig.warehouseSql("DELETE FROM W_t WHERE id > 1");
        DD_CONTAINS(verifyTable(rig.project, "t", {.asOf = today}).summary(),
                    "Not verified yet: 1 row equal, 4 waiting");
        QVERIFY(!recordedFindings(rig.project, "t").verification);
    }

    void rowsThatAwaitARunThatCannotStartProveNothing()
    {
        Rig rig;
        loadOldRows(rig, false, [](TableDefinition& table) { table.load = LoadMode::Append; });
        rig.run({}, {}, {.clock = [] { return systemTime() + 365 * oneDay; }});
        rig.sql(QString("INSERT INTO t VALUES (6, 'new', 0, '%1')").arg(stampText(systemTime() + 400 * oneDay)));
        const Verification result = verifyTable(rig.project, "t");
        DD_CONTAINS(result.notes.join(' '), "is ahead of the source's clock");
        QCOMPARE(result.notes.size(), 1);
        DD_CONTAINS(result.summary(), "Not verified yet: 5 rows equal, 1 waiting");
        QVERIFY(!recordedFindings(rig.project, "t").verification);
    }

    void appendedRowsAreCountedByCopies_data()
    {
        QTest::addColumn<bool>("keyed");
        QTest::newRow("key") << true;
        QTest::newRow("no key") << false;
    }
    void appendedRowsAreCountedByCopies()
    {
        QFETCH(bool, keyed);
        Rig rig;
        loadOldRows(rig, false, [&](TableDefinition& table) {
            table.load = LoadMode::Append;
            table.key = keyed ? table.key : QStringList();
        });
        rig.sql("INSERT INTO t VALUES (6, 'new', 0, '2026-01-20 12:00:00'), (7, 'lost', 0, '2026-01-11 00:00:00'); "
                "UPDATE t SET v = NULL WHERE id = 1");
        rig.warehouseSql("INSERT INTO W_t SELECT * FROM W_t WHERE id = 2");
        QCOMPARE(verified(rig, {.repairs = true}),
                 "different 1 appended; extra 2 doubled; missing 7 before-window; equal 4; pending 1; repaired 3");
        QCOMPARE(rig.run(today), "+1");
        QCOMPARE(rig.loaded(), rig.wanted());
    }

    void repairKeepsRulesTheLockAndTheGuard()
    {
        DD_NOT_IN_A_LAKE();
        Rig rig;
        rig.sql("CREATE TABLE S_LST_OF_VAL (TYPE VARCHAR(9), NAME VARCHAR(9), VAL VARCHAR(9), LANG_ID VARCHAR(9)); "
                "INSERT INTO S_LST_OF_VAL VALUES ('V', 'v1', 'one', 'ENU')");
        rig.addT(false, [](TableDefinition& table) { table.rules = parseRules({"lov:v,V"}); });
        rig.fill(150, "2026-01-01 00:00:00");
        rig.run("2026-01-20 00:00:00");
        rig.sql("UPDATE t SET v = 'v1' WHERE id = 2");
        {
            const auto lock = Repository(rig.analyst.get()).lockTarget("W_t");
            QCOMPARE(Cli({"verify", rig.save(), "--repair"}).status(), 3);
            QCOMPARE(Cli({"verify", rig.save()}).status(), 1);
        }
        Cli repair({"verify", rig.save(), "--repair", "--json"});
        QCOMPARE(repair.status(), 0);
        QCOMPARE(repair.json()["tables"].toArray().first()["repaired"].toInt(), 1);
        QCOMPARE(rig.warehouse("SELECT v, v_I FROM W_t WHERE id = 2"), "one|v1");

        rig.sql("DELETE FROM t WHERE id > 10");
        DD_CONTAINS(refusal([&] { verified(rig, {.repairs = true}); }), "would delete 140 of the 150");
        DD_CONTAINS(verified(rig, {.repairs = true, .allowMassDelete = true}), "repaired 140");
    }

    void verifyIsExactWhileTheSourceIsWrittenAndRunsCommit()
    {
        Rig rig;
        rig.addT(Rig::hasImages());
        rig.fill(5000, "2026-01-01 00:00:00");
        rig.run("2026-01-20 00:00:00");
        rig.sql("UPDATE t SET v = 'quiet' WHERE id = 1");
        const auto meanwhile = [&](qint64) {
            rig.sql("UPDATE t SET v = 'x', ver = 1, ts = '2026-01-20 05:00:00' WHERE id > 4990; DELETE FROM t WHERE id "
                    "IN (2, 4980)");
            if (rig.warehouseEngine() != sqliteEngine) // Its writers wait for its readers.
                rig.run("2026-01-20 06:00:00");
        };
        QCOMPARE(verified(rig, {.progress = meanwhile}), "different 1 no-stamp; equal 4999");
    }

    void traceTellsEachFate()
    {
        Rig rig;
        loadOldRows(rig, Rig::hasImages(), [](TableDefinition& table) {
            table.deletes = Rig::hasImages() ? DeleteDetection::Trigger : DeleteDetection::Compare;
            table.filter = "ver < 9";
            table.upper = Limit{oneHour};
        });
        rig.sql(
            "INSERT INTO t VALUES (6, 'late', 0, '2026-01-19 00:00:00'), (7, 'lost', 0, '2026-01-11 00:00:00'), "
            "(8, 'held', 0, '2026-01-20 23:30:00'), (9, 'out', 9, '2026-01-20 00:00:00'); DELETE FROM t WHERE id = 2; "
            "UPDATE t SET v = 'renamed', ver = 1, ts = '2026-01-20 01:00:00' WHERE id = 3; UPDATE t SET v = 'lost', "
            "ver = 1, ts = '2026-01-11 00:00:00' WHERE id = 4");
        QCOMPARE(fateOf(rig, "ID=1"), "loaded");
        QCOMPARE(fateOf(rig, "v=late"), "pending");
        QCOMPARE(fateOf(rig, "v=held"), "held");
        QCOMPARE(fateOf(rig, "v=out"), "filtered-out");
        QCOMPARE(fateOf(rig, "id=4711"), "never-existed");
        QCOMPARE(fateOf(rig, "v=x' OR '1' = '1"), "never-existed");
        QCOMPARE(fateOf(rig, "id=7"), Rig::hasImages() ? "missed" : "pending"); // Comparing keys finds it.
        QCOMPARE(fateOf(rig, "id=4"), "missed");
        QCOMPARE(traced(rig, "id=4").runs.size(), 1U);
        DD_CONTAINS(traced(rig, "id=4").story, "opens at 2026-01-14 23:00:00");
        QCOMPARE(traced(rig, "v=v3").differsIn.join(',').toLower(), "v,ver,ts");
        QCOMPARE(fateOf(rig, "v=v2"), "deleted");
        QCOMPARE(traced(rig, "v=v2").isNotedAsDeleted(), Rig::hasImages());
        DD_CONTAINS(refusal([&] { traced(rig, "nothing=1"); }), "Its columns are");

        rig.run("2026-01-20 00:30:00");
        DD_CONTAINS(traced(rig, "id=2").story, "flagged it as deleted");
        if (!Rig::hasImages())
            return;
        rig.dropDeleteTrigger();
        QCOMPARE(fateOf(rig, "v=held"), "table-failed");
    }

    void adviceCoversWhatVerifyFound()
    {
        Rig rig;
        rig.project.preferences.pruneDays = 2;
        loadOldRows(rig, false, leaveToTheWindow);
        QVERIFY(!Advice::read(rig.project, "t").recommended);
        rig.sql("INSERT INTO t VALUES (6, 'late', 0, '2026-01-19 00:00:00'), (7, 'lost', 0, '2026-01-11 00:00:00')");
        QCOMPARE(rig.run(today), "+1 late 1");
        QVERIFY(rig.last.warnings.isEmpty());
        QCOMPARE(Advice::read(rig.project, "t").recommended, Limit::days(16)); // As the preview sees the lost row.

        verified(rig);
        verified(rig, {.repairs = true});
        const QJsonObject json = Cli({"advise", rig.save(), "t", "--json"}).json();
        QCOMPARE(json["lateRows"].toInt(), 2);
        QCOMPARE(json["worstLatenessSeconds"].toInt(), 10 * 86400);
        QCOMPARE(json["recommendedPruneDays"].toInt(), 16);
        const Advice advice = Advice::read(rig.project, "t");
        const auto at = [&](int days) {
            return QString("%1 %2").arg(advice.curve.at(days).caught).arg(advice.curve.at(days).reread);
        };
        QCOMPARE(QStringList({at(1), at(2), at(3), at(10), at(11), at(21)}).join(','), "0 0,1 0,1 1,1 1,2 2,2 7");
    }

    void aLimitIsShortenedOnlyOnEnoughEvidence()
    {
        Rig rig;
        rig.project.preferences.pruneDays = 30;
        loadOldRows(rig, Rig::hasImages());
        for (int day = 21; day <= 23; ++day) {
            QCOMPARE(Advice::read(rig.project, "t").recommended.value_or(Limit::days(30)), Limit::days(30));
            for (int i = 0; i < 4; ++i)
                rig.sql(
                    QString("INSERT INTO t VALUES (%1%2, 'x', 0, '2026-01-%3 19:00:00')").arg(day).arg(i).arg(day - 4));
            rig.run(QString("2026-01-%1 00:00:00").arg(day));
        }
        const Advice advice = Advice::read(rig.project, "t");
        QCOMPARE(advice.worst, Limit{190800 * oneSecond});
        QCOMPARE(advice.recommended, Limit::days(4));

        rig.sql("INSERT INTO t VALUES (9, 'x', 0, '2025-12-26 00:00:00')");
        rig.run("2026-01-24 00:00:00");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "28 days late, which is close to the overlap of 30 days");
    }
};

DD_SUITE(AuditTest)

} // namespace dd::test

#include "AuditTest.moc"
