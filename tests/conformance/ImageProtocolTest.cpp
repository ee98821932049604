#include "models/state/RunHistory.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <csignal>

namespace dd::test {

/// Histories that break a careless image protocol. Each starts with three loaded rows.
class ImageProtocolTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Rig> rig;

private slots:
    void init()
    {
        rig = std::make_unique<Rig>();
        rig->addT(true);
        rig->fill(3, "2026-01-09 00:00:00");
        QCOMPARE(rig->run("2026-01-10 00:00:00"), "full +3");
    }

    void cleanup() { rig.reset(); }

    void aKeyThatReturnsWithTheSameVersion()
    {
        rig->sql("DELETE FROM t WHERE id < 3; INSERT INTO t VALUES (2, 'other', 0, '2026-01-09 00:00:00')");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "~1 -1 late 1");
        QCOMPARE(rig->loaded(), "2|other;3|v3");
        QCOMPARE(rig->source("SELECT COUNT(*) FROM S_ETL_D_IMG_C1"), "0");
    }

    void theStampAloneServesAndItsRiskIsStated()
    {
        rig->table().versionColumn.clear();
        rig->applyScript(ScriptAction::Reinstall);
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full =3");
        rig->sql("UPDATE t SET v = 'late', ts = '2026-01-09 00:00:01' WHERE id = 1; DELETE FROM t WHERE id = 2");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "~1 -1 late 1");
        QCOMPARE(rig->run("2026-01-13 00:00:00"), "nothing");
        QCOMPARE(rig->loaded(), rig->wanted());
        DD_CONTAINS(rig->findings(), "rely on the timestamp alone");
    }

    void updatesDuringTheRun()
    {
        rig->sql("UPDATE t SET v = 'first', ver = 1 WHERE id = 1");
        rig->run("2026-01-11 00:00:00", [this](Step step) {
            if (step == Step::Extract || step == Step::Sync)
                rig->sql(QString("UPDATE t SET v = 'step %1', ver = ver + 1 WHERE id = 1").arg(int(step)));
        });
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "~1 late 1");
        QCOMPARE(rig->loaded(), rig->wanted());
    }

    void aDeleteAfterTheCapture()
    {
        rig->sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(
            rig->run("2026-01-11 00:00:00",
                     [this](Step step) { step == Step::Extract ? rig->sql("DELETE FROM t WHERE id = 2") : void(); }),
            "-1");
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "-1");
        QCOMPARE(rig->loaded(), "3|v3");
    }

    void aRestoredWarehouse()
    {
        rig->backUp();
        rig->sql("DELETE FROM t WHERE id = 1");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "-1");
        rig->restore();
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "full =2 -1");
        DD_CONTAINS(rig->last.fullReason.text(), "restore");
    }

    void aDroppedTrigger()
    {
        rig->dropDeleteTrigger();
        rig->sql("DELETE FROM t WHERE id = 1");
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), "S_ETL_D_TRG_C1 is missing");
        rig->applyScript();
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "full =2 -1");
    }

    void anotherWarehouseCannotTakeTheSuffix()
    {
        rig->sql("DELETE FROM t WHERE id = 1");
        Rig other;
        other.project.source = rig->project.source;
        other.project.tables = rig->project.tables;
        DD_CONTAINS(other.run("2026-01-11 00:00:00"), "belongs to another warehouse");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "-1");
    }

    void anOldRowsKeyChanges()
    {
        rig->run("2026-03-01 00:00:00");
        QCOMPARE(rig->source("SELECT COUNT(*) FROM S_ETL_R_IMG_C1"), "0");
        rig->sql("UPDATE t SET id = 9 WHERE id = 1");
        QCOMPARE(rig->run("2026-03-02 00:00:00"), "+1 -1 late 1");
        QCOMPARE(rig->loaded(), rig->wanted());
    }

    void aCrashBeforeEachStep_data()
    {
        QTest::addColumn<Step>("step");
        for (const Step step : {Step::Window, Step::Capture, Step::Extract, Step::Commit, Step::Sync})
            QTest::newRow(qPrintable(stepLabel(step).text())) << step;
    }
    void aCrashBeforeEachStep()
    {
        QFETCH(Step, step);
        rig->sql("DELETE FROM t WHERE id = 1; UPDATE t SET v = 'x', ver = 1 WHERE id = 2");
        QCOMPARE(rig->run("2026-01-11 00:00:00", [&](Step now) { now == step ? throw Rig::Crash() : void(); }),
                 "crashed");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), step == Step::Sync ? "=2" : "~1 -1 late 1");
        QCOMPARE(rig->loaded(), rig->wanted());
        QCOMPARE(rig->run("2026-01-12 00:00:00"), "nothing");
        DD_CONTAINS(rig->history().runs(3).at(2).error.text(), "interrupted");
    }

    void raisingPruneDaysExtractsAgainOnce()
    {
        rig->run("2026-01-20 00:00:00");
        rig->project.preferences.pruneDays = 30;
        QCOMPARE(rig->run("2026-01-21 00:00:00"), "=3");
        QCOMPARE(rig->run("2026-01-22 00:00:00"), "nothing");
    }

    void aSecondRunMeetsTheLock()
    {
        const QString project = rig->save();
        int second = 0;
        QCOMPARE(rig->run("2026-01-11 00:00:00",
                          [&](Step step) {
                              second = step == Step::Commit ? Cli({"run", project}).status() : second;
                          }),
                 "nothing");
        QCOMPARE(second, 3);
    }

    void theUndoScriptLeavesOnlyTheTable()
    {
        rig->applyScript(ScriptAction::Drop);
        QCOMPARE(tablesOf(*rig->application), QStringList("t"));
        rig->sql("DELETE FROM t");
        DD_CONTAINS(rig->run("2026-01-11 00:00:00"), "does not exist");
    }

    void viewsCanBeTurnedOff()
    {
        QCOMPARE(rig->source("SELECT COUNT(*) FROM V_t"), "3");
        rig->project.buildsViews = false;
        rig->run("2026-01-11 00:00:00");
        QVERIFY(!rig->application->describe("V_t"));
    }

    void aCommandLoadsInsteadOfTheMerge()
    {
        rig->table().command = R"(sh -c 'cp "$0" seen.txt; echo "a;$1"; exit $(cat status)' {params} "$HOME")";
        writeFile(rig->folder.filePath("status"), "0");
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "full");
        QVERIFY(rig->log.contains("t> a;$HOME"));

        rig->sql("UPDATE t SET v = 'x', ver = 1 WHERE id = 2");
        writeFile(rig->folder.filePath("status"), "3");
        DD_CONTAINS(rig->run("2026-01-12 00:00:00"), "status 3");
        QCOMPARE(rig->last.refresh, "2026-01-11 00:00:00");
        writeFile(rig->folder.filePath("status"), "0");
        rig->run("2026-01-13 00:00:00");
        DD_CONTAINS(contentsOf(rig->folder.filePath("seen.txt")), "$$LAST_EXTRACT_DATE=01/06/2026 00:00:00");
        QCOMPARE(rig->source("SELECT id, v FROM V_t"), "2|x");
        rig->run("2026-01-14 00:00:00");
        QCOMPARE(rig->source("SELECT id, v FROM V_t"), "");
    }

    void sigtermStopsACommandAndChangesNothing()
    {
        rig->table().command = "sh -c 'touch started; exec sleep 60'";
        Cli run({"run", rig->save(), "--json"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(rig->folder.filePath("started")), 30'000);
        kill(pid_t(run.process.processId()), SIGTERM);
        QCOMPARE(run.status(), 130);
        QCOMPARE(run.json()["status"], "cancelled");
        rig->table().command.clear();
        QCOMPARE(rig->run("2026-01-11 00:00:00"), "nothing");
    }
};

DD_SUITE(ImageProtocolTest)

} // namespace dd::test

#include "ImageProtocolTest.moc"
