#include "models/health/UsualInterval.h"

#include <algorithm>

namespace dd {

std::optional<UsualInterval> UsualInterval::of(std::vector<QDateTime> completions)
{
    constexpr std::size_t recentGaps = 20;
    constexpr std::size_t gapsOfASchedule = 4;
    constexpr Position overAMonth = 35 * oneDay;

    std::ranges::sort(completions, std::greater());
    std::vector<Position> gaps;
    for (std::size_t i = 1; i < completions.size() && gaps.size() < recentGaps; ++i) {
        if (const Position gap = completions[i].secsTo(completions[i - 1]) * oneSecond; gap > oneHour)
            gaps.push_back(gap);
    }
    if (gaps.empty())
        return std::nullopt;
    std::ranges::sort(gaps);
    const Position median = gaps[gaps.size() / 2];
    // A long gap that has occurred twice is part of the schedule, such as Monday to Wednesday. A single one is an
    // outage. A few days of runs may be somebody setting up a monthly plan by hand.
    const Position longestPause = gaps.size() >= gapsOfASchedule ? gaps[gaps.size() - 2] * 5 / 4 : overAMonth;
    const Position limit = std::max(std::max(3 * median, longestPause) + margin, shortestAgeLimit.length);
    return UsualInterval{Limit{std::max(floorTo(median + oneDay / 2, oneDay), oneDay)}, Limit{limit}};
}

} // namespace dd
