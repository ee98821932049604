#include "models/state/CommitAudit.h"

#include <QJsonArray>
#include <QJsonObject>
#include <cmath>

namespace dd {

void CommitAudit::add(SlowRow row)
{
    addGroup({minus(row.commit, row.stamp), 1});
    addSlowRow(row);
}

void CommitAudit::addGroup(LateGroup group)
{
    LateGroup& known = m_lags[int(8 * std::log2(double(group.lateness) / oneSecond + 1))];
    known = {std::max(known.lateness, group.lateness), known.rows + group.rows};
}

/// Rows with the very same times, as of one statement, would all look alike.
void CommitAudit::addSlowRow(SlowRow row)
{
    const auto lagOf = [](const SlowRow& each) { return minus(each.commit, each.stamp); };
    const auto place = std::ranges::lower_bound(slowest, lagOf(row), std::greater(), lagOf);
    if (std::size_t(place - slowest.begin()) >= mostSlowRows || (place != slowest.end() && place->stamp == row.stamp))
        return;
    slowest.insert(place, row);
    slowest.resize(std::min(slowest.size(), mostSlowRows));
}

void CommitAudit::noteCommit(Position instant)
{
    firstCommit = std::min(firstCommit, instant);
    lastCommit = std::max(lastCommit, instant);
}

CommitAudit& CommitAudit::operator+=(const CommitAudit& other)
{
    for (const LateGroup& group : other.lags())
        addGroup(group);
    for (const SlowRow& row : other.slowest)
        addSlowRow(row);
    untouched += other.untouched;
    firstCommit = std::min(firstCommit, other.firstCommit);
    lastCommit = std::max(lastCommit, other.lastCommit);
    return *this;
}

std::vector<LateGroup> CommitAudit::lags() const
{
    std::vector<LateGroup> groups;
    groups.reserve(m_lags.size());
    for (const auto& [size, group] : m_lags)
        groups.push_back(group);
    return groups;
}

qint64 CommitAudit::rows() const
{
    qint64 count = 0;
    for (const auto& [size, group] : m_lags)
        count += group.rows;
    return count;
}

QJsonObject CommitAudit::toJson() const
{
    QJsonArray groups;
    for (const LateGroup& group : lags())
        groups.append(QJsonArray{group.lateness, group.rows});
    QJsonArray slowRows;
    for (const SlowRow& row : slowest)
        slowRows.append(QJsonArray{row.stamp, row.commit});
    return {{"lags", groups},
            {"slowest", slowRows},
            {"untouched", untouched},
            {"firstCommit", firstCommit},
            {"lastCommit", lastCommit}};
}

CommitAudit CommitAudit::fromJson(const QJsonObject& json)
{
    CommitAudit audit;
    for (const auto& group : json["lags"].toArray())
        audit.addGroup({group.toArray().at(0).toInteger(), group.toArray().at(1).toInteger()});
    for (const auto& row : json["slowest"].toArray())
        audit.slowest.push_back({row.toArray().at(0).toInteger(), row.toArray().at(1).toInteger()});
    audit.untouched = json["untouched"].toInteger();
    audit.firstCommit = json["firstCommit"].toInteger();
    audit.lastCommit = json["lastCommit"].toInteger();
    return audit;
}

} // namespace dd
