#include "models/admin/RefreshValue.h"
#include "models/health/Monitoring.h"
#include "models/preview/Preview.h"
#include "models/verify/RunRows.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

/// Loads that are held for review.
class ReviewTest : public QObject
{
    Q_OBJECT

    /// 1,200 rows, loaded by five runs that each change ten.
    static void playFiveNights(Site& site, const std::function<void(TableDefinition&)>& adjust = {})
    {
        site.addT(false, adjust);
        site.fill(1200, "2026-01-01 00:00:00");
        for (int day = 10; day < 15; ++day) {
            site.sql(QString("UPDATE t SET ver = %1, ts = '%2' WHERE id <= 10").arg(day).arg(february(day - 1)));
            QVERIFY(!site.run(february(day)).startsWith("failed"));
        }
        site.save();
    }

    static void spoil(Site& site, int rows = 900)
    {
        site.sql(QString("UPDATE t SET v = 'spoilt', ts = '2026-02-14 12:00:00' WHERE id <= %1").arg(rows));
    }

    static QString spoilt(const Site& site) { return site.seen("SELECT COUNT(*) FROM W_t WHERE v = 'spoilt'"); }

private slots:
    void aBadNightIsHeldUntilItIsAccepted()
    {
        Site site;
        playFiveNights(site, [](TableDefinition& table) { table.history.emplace(); });
        const QString alerts = site.folder.filePath("alert.txt");
        QCOMPARE(site.cli({"alert", "add", "PROJECT", "note", "--command", "tee " + alerts}), "");
        QCOMPARE(site.cli("plan add PROJECT nightly t --exec dbt=true"), "");
        spoil(site);
        site.sql("DELETE FROM t WHERE id > 1197");
        DD_CONTAINS(site.preview(february(15))->warnings.join(' '),
                    "The next run will fail. This run would change 900 and delete 3");

        const QString result = site.runAsOf(february(15), {"--plan", "nightly"});
        DD_CONTAINS(result, "This run would change 900 and delete 3 of the 1,200 rows in W_t. A usual run changes or "
                            "deletes about 10.");
        DD_CONTAINS(result, "v 900");
        DD_CONTAINS(result, "v gets one and the same value in 900 of them.");
        QCOMPARE(spoilt(site), "0");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t_HIST WHERE v = 'spoilt'"), "0");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_t WHERE DELETE_FLG = 'Y'"), "0");
        DD_CONTAINS(contentsOf(alerts), "This run would change 900");
        QVERIFY(!contentsOf(alerts).contains("spoilt"));
        const QJsonObject run = site.json("history PROJECT --run 6")["runs"][0].toObject();
        QCOMPARE(run["tasks"][0]["status"].toString(), "stopped");
        QCOMPARE(run["tables"][0]["review"]["columns"]["v"].toInt(), 900);
        DD_CONTAINS(site.cli("status PROJECT"), "Needs review");
        if (warehouseUnderTest() != Backend::Trino) {
            const QJsonValue row = site.json("history PROJECT --run 6 --rows t --verdict changed")["rows"][0];
            QCOMPARE(row["status"].toString() + row["before"]["v"].toString() + row["after"]["v"].toString(),
                     "heldv1spoilt");
            QCOMPARE(site.json("history PROJECT --run 6 --rows t --verdict deleted")["rows"].toArray().size(), 3);
        }

        DD_CONTAINS(site.runAsOf(february(15), {"--allow-mass-delete"}), "held for review");
        QCOMPARE(site.runAsOf(february(15), {"--plan", "nightly", "--accept-changes"}), "~900 -3");
        QCOMPARE(spoilt(site), "900");
    }

    void aCorrectedSourceLoadsWithoutQuestion()
    {
        Site site;
        playFiveNights(site);
        spoil(site, 10);
        site.sql("UPDATE t SET ver = 7 WHERE id > 100; UPDATE t SET ts = '2026-02-14 12:00:00' WHERE id > 100");
        DD_CONTAINS(site.run(february(15)), "held for review");
        site.sql("UPDATE t SET ver = 0, ts = '2026-01-01 00:00:00' WHERE id > 100");
        QCOMPARE(site.run(february(15)), "~10");
    }

    void reloadsThatTheUserCausedAreNotHeld()
    {
        Site site;
        playFiveNights(site);
        spoil(site);
        QCOMPARE(site.run(february(15), {}, {.full = true}), "full ~900 =300");
        site.sql("UPDATE t SET v = 'again', ts = '2026-01-05 00:00:00'");
        setRefresh(site.project, "t", "2026-01-02 00:00:00");
        QCOMPARE(site.run(february(16)), "~1200");
        site.sql("ALTER TABLE t ADD n INTEGER DEFAULT 7");
        QCOMPARE(site.run(february(17)), "full ~1200");
        // None of them has become the table's usual.
        site.sql("UPDATE t SET n = 0, ts = '2026-02-17 12:00:00'");
        DD_CONTAINS(site.run(february(18)), "held for review");
    }

    void aNewColumnDoesNotLetABadNightIn()
    {
        Site site;
        playFiveNights(site);
        site.sql(
            "UPDATE t SET ver = -1, ts = '2026-02-14 12:00:00' WHERE id <= 900; ALTER TABLE t ADD n INTEGER DEFAULT 7");
        const QString result = site.run(february(15));
        DD_CONTAINS(result, "would change 900 of the 1,200 rows");
        DD_CONTAINS(result, "ver becomes \"-1\" in 900 of them");
        site.table().history.emplace();
        DD_CONTAINS(site.run(february(15)), "held for review");
        QCOMPARE(site.run(february(15), {}, {.acceptChanges = true}), "full ~1200");
    }

    void aTableThatIsReadWholeIsReviewedToo()
    {
        Site site;
        playFiveNights(site, [](TableDefinition& table) { table.setDeltaKind(DeltaKind::None); });
        spoil(site);
        DD_CONTAINS(site.run(february(15)), "held for review");
    }

    void theSweepDoesNotLoadWhatReviewWouldHold()
    {
        Site site;
        site.project.settings.sweep = Period{Limit::days(1)};
        playFiveNights(site);
        site.sql("UPDATE t SET v = 'spoilt' WHERE id > 100");
        DD_CONTAINS(site.run(february(15)), "held for review");
        QCOMPARE(spoilt(site), "0");
        site.run(february(15), {}, {.acceptChanges = true});
        QCOMPARE(spoilt(site), "1100");
    }

    void aTableHasItsOwnRuleAndTheGuardStaysOn()
    {
        Site site;
        site.addT();
        site.fill(200, "2026-01-01 00:00:00");
        site.save();
        DD_CONTAINS(site.cli("table set PROJECT t --review 20"), "such as 20%");
        QCOMPARE(site.cli("table set PROJECT t --review 20%"), "");
        QCOMPARE(site.run(february(13)), "full +200");
        spoil(site, 41);
        DD_CONTAINS(site.run(february(15)), "change 41 of the 200 rows in W_t. Its limit for a review is 20%.");
        QCOMPARE(site.cli("table set PROJECT t --review off"), "");
        QCOMPARE(site.run(february(15)), "~41");
        site.sql("DELETE FROM t WHERE id > 41");
        DD_CONTAINS(site.run(february(16)), "would delete 159 of the 200 live rows");
        QCOMPARE(site.run(february(16), {}, {.acceptChanges = true}), "=41 -159");
    }

    void aYearOfRealNightsHoldsNothing()
    {
        if (warehouseUnderTest() != Backend::Sqlite)
            QSKIP("The rule is the same in every warehouse.");
        Rig rig;
        rig.project.preferences.pruneDays = 1;
        rig.addT();
        rig.fill(2000, "2025-01-01 00:00:00");
        const auto night = [&](QDate day, int rows) {
            const qint64 first = day.toJulianDay() * 37 % (2000 - rows);
            rig.sql(QString("UPDATE t SET ver = ver + 1, ts = '%1 18:00:00' WHERE id > %2 AND id <= %3")
                        .arg(day.toString(Qt::ISODate))
                        .arg(first)
                        .arg(first + rows));
            return rig.run(day.addDays(1).toString(Qt::ISODate) + " 02:00:00");
        };
        for (QDate day(2025, 3, 14); day < QDate(2026, 3, 14); day = day.addDays(1)) {
            const int usual = day.dayOfWeek() > 5 ? 3 : 30 + day.dayOfYear() % 25;
            const QString result = night(day, day.day() == day.daysInMonth() ? 500 + 30 * day.month() : usual);
            QVERIFY2(!result.startsWith("failed"), qPrintable(day.toString() + result));
        }
        DD_CONTAINS(night({2026, 3, 14}, 600), "held for review");
    }
};

DD_SUITE(ReviewTest)

} // namespace dd::test

#include "ReviewTest.moc"
