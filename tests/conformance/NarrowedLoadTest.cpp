#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// Tables with enough rows for hashes to share buckets, and for a preview to take a second connection.
class NarrowedLoadTest : public QObject
{
    Q_OBJECT

    static constexpr int rows = 13'000;
    static constexpr const char* night = "2026-01-11 00:00:00";

    static void load(Rig& rig, const QString& stamp)
    {
        rig.addT().deletes = DeleteDetection::Compare;
        rig.fill(rows, stamp);
        rig.run("2026-01-10 00:00:00");
    }

private slots:
    void init() { DD_NOT_IN_A_LAKE(); }

    void aReloadFindsEveryDifference_data()
    {
        QTest::addColumn<int>("every");
        QTest::newRow("few") << 1000;
        QTest::newRow("most") << 4;
    }
    void aReloadFindsEveryDifference()
    {
        QFETCH(int, every);
        Rig rig;
        load(rig, "2025-01-01 00:00:00");
        const QString inSource =
            QString(backendUnderTest() == Backend::Firebird ? "MOD(id, %1)" : "id % %1").arg(every);
        rig.sql(QString("UPDATE t SET v = 'silent' WHERE %1 = 0; DELETE FROM t WHERE %1 = 1").arg(inSource));
        rig.warehouseSql(QString("DELETE FROM W_t WHERE id % %1 = 2").arg(every));
        const int each = rows / every;
        QCOMPARE(rig.run(night, {}, {.full = true}), QString("full +%1 ~%1 =%2 -%1").arg(each).arg(rows - 3 * each));
        QCOMPARE(rig.loaded(), rig.wanted());
        QCOMPARE(rig.run(night, {}, {.full = true}), QString("full =%1").arg(rows - each));
    }

    void aReloadOfChangedValuesDeletesNothing()
    {
        Rig rig;
        load(rig, "2025-01-01 00:00:00");
        rig.sql("UPDATE t SET v = 'silent' WHERE id IN (1, 6000, 13000)");
        QCOMPARE(rig.run(night, {}, {.full = true}), QString("full ~3 =%1").arg(rows - 3));
        QCOMPARE(rig.loaded(), rig.wanted());
    }

    void aDeleteIsNotHiddenByAnInsert()
    {
        Rig rig;
        load(rig, "2026-01-09 00:00:00");
        rig.sql("DELETE FROM t WHERE id IN (7, 12000); INSERT INTO t VALUES (-7, 'new', 0, '2026-01-10 12:00:00'); "
                "UPDATE t SET v = 'changed', ts = '2026-01-10 12:00:00' WHERE id IN (9, 9000, 11500)");
        const PreviewPtr preview = rig.preview(night);
        const auto counts = preview->counts(preview->window);
        QCOMPARE(counts[Verdict::New], 1);
        QCOMPARE(counts[Verdict::Changed], 3);
        QCOMPARE(counts[Verdict::Deleted], 2);
        QCOMPARE(counts[Verdict::Unchanged], rows - 5);
        QCOMPARE(rig.run(night), QString("+1 ~3 =%1 -2").arg(rows - 5));
        QCOMPARE(rig.loaded(), rig.wanted());
    }
};

DD_SUITE(NarrowedLoadTest)

} // namespace dd::test

#include "NarrowedLoadTest.moc"
