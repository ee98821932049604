#include "models/admin/RefreshValue.h"
#include "models/run/NextParameterFile.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// The examples of docs/windows.md, with their very numbers.
class WorkedExamplesTest : public QObject
{
    Q_OBJECT

    static void lowerLimits()
    {
        QTest::addColumn<int>("days");
        QTest::newRow("no overlap") << 0;
        QTest::newRow("one day") << 1;
    }

    static void addPointerTable(Rig& rig, const std::function<void(TableDefinition&)>& adjust)
    {
        rig.addT(false, [&](TableDefinition& table) {
            leaveToTheWindow(table);
            table.deltaKind = DeltaKind::Pointer;
            table.deltaColumns = QStringList{"id"};
            adjust(table);
        });
        rig.fill(1100, "2026-01-01 00:00:00");
        setRefresh(rig.project, "t", "1000");
    }

private slots:
    void contactsAfterTheTenthAreComparedWithTheImage()
    {
        DD_NEEDS_IMAGES();
        Rig rig;
        rig.sql("CREATE TABLE S_CONTACT (ROW_ID VARCHAR(15) NOT NULL PRIMARY KEY, LAST_NAME VARCHAR(50), "
                "MODIFICATION_NUM INTEGER, LAST_UPD STAMP); "
                "INSERT INTO S_CONTACT VALUES ('old', 'A', 0, '2026-01-02 09:00:00'), ('same', 'B', 0, '2026-01-11 "
                "09:00:00'), "
                "('edited', 'C', 0, '2026-01-12 09:00:00')");
        rig.add("S_CONTACT", [](TableDefinition& table) {
            table.suffix = "C1";
            table.target = "W_PERSON_D";
        });
        QCOMPARE(rig.run("2026-01-15 00:00:00"), "full +3");
        QCOMPARE(rig.source("SELECT ROW_ID FROM S_ETL_R_IMG_C1 ORDER BY 1"), "edited;same");

        rig.sql("UPDATE S_CONTACT SET LAST_NAME = 'C2', MODIFICATION_NUM = 1, LAST_UPD = '2026-01-14 23:00:00' WHERE "
                "ROW_ID = 'edited'; "
                "INSERT INTO S_CONTACT VALUES ('edge', 'D', 0, '2026-01-10 00:00:00'), ('inside', 'E', 0, '2026-01-10 "
                "00:00:01'), "
                "('new', 'F', 0, '2026-01-15 12:00:00')");
        QCOMPARE(rig.run("2026-01-16 00:00:00"), "+2 ~1 late 2");
        QCOMPARE(rig.last.from, "2026-01-10 00:00:00");
        QCOMPARE(rig.last.to, std::nullopt);
        QCOMPARE(rig.last.refresh, "2026-01-16 00:00:00");
        QCOMPARE(rig.source("SELECT ROW_ID FROM V_CONTACT ORDER BY 1"), "edited;inside;new");
        QCOMPARE(rig.source("SELECT ROW_ID FROM S_ETL_R_IMG_C1 ORDER BY 1"), "edited;new;same");
        QCOMPARE(rig.warehouse("SELECT LAST_NAME, ETL_PROC_WID FROM W_PERSON_D ORDER BY 1"), "A|1;B|1;C2|2;E|2;F|2");
    }

    void lateCustomer_data() { lowerLimits(); }
    void lateCustomer()
    {
        QFETCH(int, days);
        Rig rig;
        rig.project.preferences.refreshMoment = RefreshMoment::End;
        rig.addT(false, leaveToTheWindow).lower = Limit::days(days);
        Position now = DeltaScale().parse("2026-01-01 17:00:00");
        rig.run({}, [&](Step step) { now += step == Step::Extract ? oneHour : 0; }, {.clock = [&] { return now; }});
        QCOMPARE(rig.last.refresh, "2026-01-01 18:00:00");

        rig.sql("INSERT INTO t VALUES (1, 'late', 0, '2026-01-01 17:30:00')");
        QCOMPARE(rig.run("2026-01-02 17:00:00"), days ? "+1 late 1" : "nothing");
        QCOMPARE(rig.last.from, days ? "2025-12-31 18:00:00" : "2026-01-01 18:00:00");
    }

    void slowBatch_data() { lowerLimits(); }
    void slowBatch()
    {
        QFETCH(int, days);
        Rig rig;
        rig.addT(false, leaveToTheWindow).lower = Limit::days(days);
        rig.run("2026-01-01 21:00:00");
        rig.sql("INSERT INTO t VALUES (1, 'a', 0, '2026-01-01 20:55:00'), (2, 'b', 0, '2026-01-01 21:00:00'), (3, 'c', "
                "0, '2026-01-01 21:15:00')");
        rig.run("2026-01-02 21:00:00");
        QCOMPARE(rig.loaded(), days ? "1|a;2|b;3|c" : "3|c");
        QCOMPARE(rig.last.warnings.texts().join(' ').contains("will be lost"), days == 0);
    }

    void parameter()
    {
        Rig rig;
        rig.project.preferences.pruneDays = 1;
        rig.addT(false, leaveToTheWindow);
        rig.run("2015-01-02 21:00:00");
        for (const char* table : {"t", ""}) {
            QStringList lines = nextParameterFile(rig.project, table).split('\n', Qt::SkipEmptyParts);
            QCOMPARE(lines.takeFirst(), "[Global]");
            QVERIFY(std::ranges::is_sorted(lines));
            for (const char* line :
                 {"$$LAST_EXTRACT_DATE=01/01/2015 21:00:00", "$$LAST_REFRESH_DATE=01/02/2015 21:00:00",
                  "$$PRUNE_DAYS=1", "$$ETL_PROC_WID=2", "$$DW_CURRENCY=USD"})
                QVERIFY2(lines.contains(line), line);
        }
    }

    void pointerWithAnUpperLimit()
    {
        Rig rig;
        addPointerTable(rig, [](TableDefinition& table) {
            table.load = LoadMode::Append;
            table.upper = Limit{10};
        });
        QCOMPARE(rig.run({}), "+90");
        QCOMPARE(rig.last.refresh, "1090");
        QCOMPARE(rig.run({}), "nothing");
        QCOMPARE(rig.warehouse("SELECT MIN(id), MAX(id), COUNT(*) FROM W_t"), "1001|1090|90");
    }

    void pointerWithALowerLimit()
    {
        Rig rig;
        addPointerTable(rig, [](TableDefinition& table) { table.lower = Limit{10}; });
        QCOMPARE(rig.run({}), "+110 late 10");
        QCOMPARE(rig.last.refresh, "1100");
        QCOMPARE(rig.warehouse("SELECT MIN(id), MAX(id) FROM W_t"), "991|1100");
        QCOMPARE(rig.run({}), "=10");
        rig.table().load = LoadMode::Append;
        DD_CONTAINS(refusal([&] { rig.project.validate(); }), "loaded twice");
    }
};

DD_SUITE(WorkedExamplesTest)

} // namespace dd::test

#include "WorkedExamplesTest.moc"
