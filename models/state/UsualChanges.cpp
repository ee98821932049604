#include "models/state/UsualChanges.h"

#include "models/window/Stamp.h"

#include <QDate>
#include <algorithm>
#include <map>

namespace dd {

namespace {

constexpr qint64 fewestRows = 100;
constexpr qint64 smallestTable = 1000;
constexpr Position longestUsualGap = 8 * oneDay;
/// Pauses do not count towards it. It has two of any monthly job, and enough of a weekly one.
constexpr Position recentTime = 70 * oneDay;

int monthNumberOf(Position time)
{
    const QDate day = QDate::fromJulianDay(julianDayOf(time));
    return day.year() * 12 + day.month();
}

/// Whether the time from `start` to `end` touches the last four days of a month, or the first seven, in which the books
/// are closed.
bool takesInMonthEnd(Position start, Position end)
{
    return monthNumberOf(start - 7 * oneDay) != monthNumberOf(end + 4 * oneDay);
}

qint64 medianOf(std::vector<PastLoad> loads)
{
    if (loads.empty())
        return 0;
    const auto middle = loads.begin() + std::ssize(loads) / 2;
    std::ranges::nth_element(loads, middle, {}, &PastLoad::rows);
    return middle->rows;
}

/// The size that loads have reached on two occasions. A bad night and its correction are a single occasion.
qint64 recurringPeakOf(const std::vector<PastLoad>& loads)
{
    const auto largest = std::ranges::max_element(loads, {}, &PastLoad::rows);
    qint64 peak = 0;
    for (const PastLoad& load : loads) {
        if (std::abs(load.time - largest->time) > 5 * oneDay)
            peak = std::max(peak, load.rows);
    }
    return peak;
}

/// The size that loads have reached on the same day of two weeks in a row, whether or not one of those was a month end.
qint64 weeklyPeakOf(const std::vector<PastLoad>& loads)
{
    std::map<qint64, qint64> largestByDay;
    for (const PastLoad& load : loads) {
        qint64& largest = largestByDay[julianDayOf(load.time)];
        largest = std::max(largest, load.rows);
    }
    qint64 peak = 0;
    for (const auto& [day, rows] : largestByDay) {
        if (const auto earlier = largestByDay.find(day - 7); earlier != largestByDay.end())
            peak = std::max(peak, std::min(rows, earlier->second));
    }
    return peak;
}

} // namespace

UsualChanges UsualChanges::of(const std::vector<PastLoad>& loads, Position now)
{
    if (loads.size() < fewestLoads)
        return {};
    const Position last = loads.back().time;
    UsualChanges usual{.hasEnoughLoads = true};
    int monthEnds = 0;
    std::vector<PastLoad> recent;
    std::vector<PastLoad> midMonth;
    std::vector<PastLoad> steady; // The recent loads that followed no pause.
    Position steadyTime = 0;
    for (std::size_t i = loads.size(); i-- > 0;) {
        const PastLoad& load = loads[i];
        const Position start = loads[i > 0 ? i - 1 : 0].time;
        const bool followsPause = load.time - start > longestUsualGap;
        const bool isMonthEnd = takesInMonthEnd(start, load.time);
        if (!load.isOrdinary)
            continue;
        if (!followsPause)
            monthEnds += monthNumberOf(load.time) - monthNumberOf(start);
        if (isMonthEnd && takesInMonthEnd(last, now) && now - load.time > 14 * oneDay)
            usual.monthEndRows = std::max(usual.monthEndRows, load.rows);
        if (steadyTime > recentTime)
            continue;
        recent.push_back(load);
        if (!isMonthEnd)
            midMonth.push_back(load);
        if (!followsPause) {
            steady.push_back(load);
            steadyTime += load.time - start;
        }
    }
    usual.hasSeenTwoMonthEnds = monthEnds >= 2;
    usual.usualRows = medianOf(recent);
    const double largestLoad = std::max(5.0 * double(usual.usualRows),
                                        2.0 * double(std::max(recurringPeakOf(midMonth), weeklyPeakOf(recent))));

    // Changes pile up while a table does not run, so the limit grows with the time since its last load.
    double rowsPerDay = 0;
    if (const double days = double(steadyTime) / oneDay; days >= 1) {
        for (const PastLoad& load : steady)
            rowsPerDay += std::min(double(load.rows), largestLoad) / days;
    }
    usual.ordinaryLimit = largestLoad + 2 * rowsPerDay * std::max(1.0, double(now - last) / oneDay);
    return usual;
}

bool UsualChanges::isNoticeable(qint64 rows, qint64 liveRows)
{
    return rows > fewestRows && rows * 50 > liveRows;
}

bool UsualChanges::isExceededBy(qint64 rows, qint64 liveRows) const
{
    const bool isOverHalf = rows * 2 > liveRows;
    if (!hasEnoughLoads || liveRows < smallestTable || !isNoticeable(rows, liveRows)
        || !(hasSeenTwoMonthEnds || isOverHalf))
        return false;
    // The end of a quarter or a year is larger than that of other months.
    return double(rows) > ordinaryLimit + (isOverHalf ? 1.5 : 3) * double(monthEndRows);
}

} // namespace dd
