#include "models/health/UsualInterval.h"

#include "tests/support/Suite.h"

#include <QTimeZone>
#include <functional>

namespace dd::test {
namespace {

using RunsOn = std::function<bool(QDate)>;

/// A run at 03:30 in Berlin, where the clocks change, on each chosen day of a year.
std::vector<QDateTime> yearOfRuns(const RunsOn& runsOn)
{
    std::vector<QDateTime> runs;
    for (QDate day(2026, 1, 1); day.year() == 2026; day = day.addDays(1)) {
        if (runsOn(day))
            runs.emplace_back(day, QTime(3, 30), QTimeZone("Europe/Berlin"));
    }
    return runs;
}

/// How many of the runs came after an alarm.
int alarmsAmong(const std::vector<QDateTime>& runs)
{
    int alarms = 0;
    for (auto next = runs.begin() + 1; next != runs.end(); ++next) {
        const auto usual = UsualInterval::of({runs.begin(), next});
        alarms += usual && (next - 1)->secsTo(*next) * oneSecond > usual->ageLimit.length;
    }
    return alarms;
}

qint64 hoursUntilOverdue(const std::vector<QDateTime>& runs)
{
    return UsualInterval::of(runs).value().ageLimit.length / oneHour;
}

} // namespace

class UsualIntervalTest : public QObject
{
    Q_OBJECT

private slots:
    void aScheduleThatKeepsRunningRaisesNoAlarm()
    {
        QCOMPARE(alarmsAmong(yearOfRuns([](QDate) { return true; })), 0);
        QCOMPARE(alarmsAmong(yearOfRuns([](QDate day) { return day.dayOfWeek() <= Qt::Friday; })), 0);
        QCOMPARE(alarmsAmong(yearOfRuns([](QDate day) { return day.dayOfWeek() == Qt::Sunday; })), 0);
        QCOMPARE(alarmsAmong(yearOfRuns([](QDate day) { return day.day() == 1; })), 0);
        // It was set up by hand on three days.
        QCOMPARE(alarmsAmong(yearOfRuns([](QDate day) { return day.day() == 1 || day.dayOfYear() <= 3; })), 0);
    }

    void aPauseThatRecursIsLearnt()
    {
        QVERIFY(alarmsAmong(yearOfRuns([](QDate day) { return day.dayOfWeek() <= Qt::Wednesday; })) <= 1);
    }

    void theLimitFollowsTheInterval()
    {
        QCOMPARE(hoursUntilOverdue(yearOfRuns([](QDate) { return true; })), 3 * 24 + 2);
        QCOMPARE(hoursUntilOverdue(yearOfRuns([](QDate day) { return day.dayOfWeek() == Qt::Sunday; })), 21 * 24 + 2);
        QCOMPARE(hoursUntilOverdue(yearOfRuns([](QDate day) { return day.dayOfYear() <= 2; })), 35 * 24 + 2);
        // One outage does not make the next one acceptable.
        QCOMPARE(hoursUntilOverdue(yearOfRuns([](QDate day) { return day.month() < 6 || day.dayOfYear() > 360; })),
                 3 * 24 + 2);
    }

    void oneSittingIsNoSchedule()
    {
        const QDateTime midnight(QDate(2026, 1, 2), QTime(0, 0), Qt::UTC);
        QVERIFY(!UsualInterval::of({}));
        QVERIFY(!UsualInterval::of({midnight.addSecs(-600), midnight.addSecs(600)}));
    }
};

DD_SUITE(UsualIntervalTest)

} // namespace dd::test

#include "UsualIntervalTest.moc"
