#include "models/window/Stamp.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// A history that facts can join.
class FactHistoryTest : public QObject
{
    Q_OBJECT

    /// Row 1 changes twice, the second time without a new timestamp. Row 2 is deleted, and comes back.
    static void play(Site& site, const QString& options)
    {
        site.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP)");
        site.fill(2, "2026-01-01 00:00:00");
        QCOMPARE(site.cli("table add PROJECT t " + options), "");
        QCOMPARE(site.runAsOf(february(10)), "full +2");
        site.sql("UPDATE t SET v = 'b', ts = '2026-02-10 09:30:00' WHERE id = 1; DELETE FROM t WHERE id = 2");
        QCOMPARE(site.runAsOf(february(11)), "~1 -1");
        site.sql("UPDATE t SET v = 'c' WHERE id = 1; INSERT INTO t VALUES (2, 'back', 0, '2026-02-11 15:00:00'), (3, "
                 "'new', 0, '2026-02-11 16:00:00')");
        QCOMPARE(site.runAsOf(february(12)), "+2 ~1 late 1");
    }

    /// "id value from-to" of each version, with times as day and hour.
    static QString versions(const Site& site)
    {
        QStringList lines;
        for (const Row& row : site.analyst->rows(
                 "SELECT id, v, VALID_FROM, VALID_TO FROM W_t_HIST ORDER BY id, VALID_FROM, CURRENT_FLG")) {
            const auto timeOf = [](const Value& value) {
                const QString text = value.isNull() ? QString() : stampText(readStamp(value).value().micros);
                return text.startsWith("1753-01-01") ? "ever" : text.mid(8, 8);
            };
            lines << QString("%1 %2 %3-%4")
                         .arg(row[0].text(), row[1].isNull() ? "gone" : row[1].text(), timeOf(row[2]), timeOf(row[3]));
        }
        return lines.join("; ");
    }

private slots:
    void aFirstVersionHasNoLowerBoundAndEachHasItsOwnNumber()
    {
        Site site;
        site.project.source.timeZone = "UTC";
        site.save();
        play(site, "--history");
        QCOMPARE(versions(site), "1 v1 ever-11 00:00; 1 b 11 00:00-12 00:00; 1 c 12 00:00-; 2 v2 ever-11 00:00; 2 gone "
                                 "11 00:00-12 00:00; 2 back 12 00:00-; 3 new ever-");
        QCOMPARE(site.seen("SELECT COUNT(DISTINCT ROW_WID) FROM W_t_HIST"), "7");
    }

    void versionsCanBeDatedByTheRowsOwnTimestamps()
    {
        Site site;
        site.project.source.timeZone = "Asia/Tokyo";
        site.save();
        play(site, "--history-from timestamp");
        QCOMPARE(versions(site), "1 v1 ever-10 09:30; 1 b 10 09:30-10 09:30; 1 c 10 09:30-; 2 v2 ever-11 00:00; 2 gone "
                                 "11 00:00-11 15:00; 2 back 11 15:00-; 3 new ever-");
        site.sql("UPDATE t SET v = 'future', ts = '2099-01-01 00:00:00' WHERE id = 3");
        site.runAsOf(february(13));
        DD_CONTAINS(versions(site), "3 new ever-13 00:00; 3 future 13 00:00-");
        DD_CONTAINS(site.cli("table set PROJECT t --delta-kind none"), "needs a change column with a date or a time");
    }

    void aHistoryOfAnEarlierReleaseGoesOnAsItWas()
    {
        Site site;
        site.project.source.timeZone = "UTC";
        site.save();
        play(site, "--history");
        site.warehouseSql("ALTER TABLE W_t_HIST DROP COLUMN ROW_WID; ALTER TABLE W_t_HIST DROP COLUMN CLOSED_PROC_WID");
        const QString before = versions(site);
        site.sql("UPDATE t SET v = 'd', ts = '2026-02-12 09:00:00' WHERE id = 3; INSERT INTO t VALUES (4, 'last', 0, "
                 "'2026-02-12 09:00:00')");
        QCOMPARE(site.runAsOf(february(13)), "+1 ~1 =2");
        QCOMPARE(versions(site), before + "13 00:00; 3 d 13 00:00-; 4 last 13 00:00-");
        const QString undo = site.cli("undo PROJECT --run 4");
        if (warehouseUnderTest() == Backend::Trino)
            DD_CONTAINS(undo, "cannot undo a run in Trino");
        else
            QCOMPARE(versions(site), before);
        site.cli("table resume PROJECT t");
        site.cli("table set PROJECT t --history-from timestamp");
        DD_CONTAINS(site.runAsOf(february(14)), "Rename or drop that table");
    }
};

DD_SUITE(FactHistoryTest)

} // namespace dd::test

#include "FactHistoryTest.moc"
