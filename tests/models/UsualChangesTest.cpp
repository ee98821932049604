#include "models/state/UsualChanges.h"

#include "models/window/Stamp.h"
#include "tests/support/Suite.h"

#include <QDate>
#include <random>

namespace dd::test {

/// Which loads `review=auto` holds, over simulated months and years.
class UsualChangesTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 liveRows = 20'000;

    static Position nightOf(QDate day) { return (day.toJulianDay() - julianDayOf(0)) * oneDay + 2 * oneHour; }

    /// A business with quiet weekends, perhaps a weekly batch, and a month end that is larger in each quarter.
    struct Business {
        explicit Business(unsigned seed) : random(seed) {}

        qint64 changesOn(QDate day)
        {
            const bool isClosing =
                closingDay > 0 ? day.day() == closingDay : day.day() == day.daysInMonth() + closingDay;
            double rows = day.dayOfWeek() > 5 ? 30 : 300;
            rows += day.dayOfWeek() == 7 ? weeklyBatch : 0;
            rows += isClosing ? monthEnd * (day.month() % 3 == 0 ? 1.6 : 1) : 0;
            return qint64(rows * double(60 + random() % 81) / 100);
        }

        std::mt19937 random;
        int closingDay = int(random() % 8) - 2;
        double weeklyBatch = random() % 2 == 0 ? 0 : 1500;
        double monthEnd = 1000 + double(random() % 2500);
        bool runsAtWeekends = random() % 2 == 0;
    };

    /// Plays the nights from `first` on, and returns the days on which a load was held.
    static QStringList play(Business& business, QDate first, int nights, std::vector<PastLoad>& loads,
                            const std::function<bool(QDate)>& isPaused = {})
    {
        QStringList held;
        qint64 waiting = 0;
        for (QDate day = first; day < first.addDays(nights); day = day.addDays(1)) {
            waiting = std::min(waiting + business.changesOn(day.addDays(-1)), liveRows);
            if ((!business.runsAtWeekends && day.dayOfWeek() > 5) || (isPaused && isPaused(day)))
                continue;
            if (UsualChanges::of(loads, nightOf(day)).isExceededBy(waiting, liveRows))
                held << day.toString(Qt::ISODate);
            loads.push_back({nightOf(day), std::exchange(waiting, 0), !loads.empty()});
        }
        return held;
    }

    static std::vector<PastLoad> steadyLoads(int count, Position gap, qint64 rows)
    {
        std::vector<PastLoad> loads;
        loads.reserve(count);
        for (int i = 0; i < count; ++i)
            loads.push_back({nightOf({2026, 1, 8}) + i * gap, rows});
        return loads;
    }

    static bool holds(const std::vector<PastLoad>& loads, Position gap, qint64 rows, qint64 live = liveRows)
    {
        return UsualChanges::of(loads, loads.back().time + gap).isExceededBy(rows, live);
    }

private slots:
    void aYearOfOrdinaryNightsHoldsNothingAndABadOneIsHeld()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            Business business(seed);
            const QDate first = QDate(2026, 1, 1).addDays(seed);
            std::vector<PastLoad> loads;
            QCOMPARE(play(business, first, 365, loads), QStringList());
            QDate day = first.addDays(365);
            play(business, day, (day.daysInMonth() - day.day() + 16), loads); // Up to the middle of a month.
            QVERIFY2(holds(loads, oneDay, liveRows * 45 / 100), qPrintable(QString::number(seed)));
        }
    }

    void catchingUpAfterAPauseIsNotHeld()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            Business business(seed);
            const QDate pause = QDate(2026, 1, 20).addDays(seed);
            std::vector<PastLoad> loads;
            QCOMPARE(play(business, {2026, 1, 1}, 200, loads,
                          [&](QDate day) { return day >= pause && day < pause.addDays(3 + seed % 60); }),
                     QStringList());
        }
        // A plan that runs every five minutes was off for half a day.
        QVERIFY(!holds(steadyLoads(3000, 5 * oneMinute, 80), 12 * oneHour, 144LL * 80));
    }

    void itNeedsFiveRunsAndUntilTwoMonthEndsHoldsOnlyOverHalf()
    {
        QVERIFY(!holds(steadyLoads(4, oneDay, 300), oneDay, 15'000));
        QVERIFY(holds(steadyLoads(5, oneDay, 300), oneDay, 15'000));
        QVERIFY(!holds(steadyLoads(40, oneDay, 300), oneDay, 9000));
        QVERIFY(holds(steadyLoads(66, oneDay, 300), oneDay, 9000));
        QVERIFY(holds(steadyLoads(5, oneSecond, 300), 10 * oneMinute, 15'000)); // Somebody is trying it out.
    }

    void smallTablesAndBusyTablesAreNotHeld()
    {
        QVERIFY(!holds(steadyLoads(90, oneDay, 2), oneDay, 900, 900));
        QVERIFY(!holds(steadyLoads(90, oneDay, 0), oneDay, 1000, 1'000'000));
        QVERIFY(!holds(steadyLoads(90, oneDay, 14'000), oneDay, liveRows));
    }

    void oneAcceptedNightAndItsCorrectionDoNotBecomeUsual()
    {
        std::vector<PastLoad> loads = steadyLoads(70, oneDay, 300);
        loads[66].rows = loads[67].rows = 15'000;
        QVERIFY(holds(loads, oneDay, 15'000));
    }

    void aWeeklyBatchIsUsualFromItsThirdTime()
    {
        std::vector<PastLoad> loads = steadyLoads(38, oneDay, 300);
        loads[24].rows = loads[31].rows = 12'000; // 1 and 8 February, which both take in a month end.
        QVERIFY(!holds(loads, oneDay, 12'000));
    }

    void aMonthEndThatWasAcceptedOnceIsNotHeldAgain()
    {
        std::vector<PastLoad> loads = steadyLoads(52, oneDay, 300); // Up to 28 February.
        loads[24].rows = 15'000;                                    // 1 February.
        QVERIFY(!holds(loads, oneDay, 16'000));
        loads.resize(40);
        QVERIFY(holds(loads, oneDay, 16'000));
    }
};

DD_SUITE(UsualChangesTest)

} // namespace dd::test

#include "UsualChangesTest.moc"
