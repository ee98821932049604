#include "models/preview/CommitLags.h"

#include "models/pipeline/ColumnHashing.h"

#include <map>

namespace dd {
namespace {

/// Calls `take` for each row that meets `condition`, and whose stamp and commit are both known. The row begins with its
/// key.
void forEachCommit(SourceConnection& source, const SourceTable& table, const QString& commitTime,
                   const QString& condition,
                   const std::function<void(const Row& row, Position stamp, Position committed)>& take)
{
    Columns columns = table.key;
    columns.insert(columns.end(), table.delta.begin(), table.delta.end());
    const QString select =
        QString("SELECT %1, %2 %3 AND %4").arg(table.selectList(columns), commitTime, table.fromItself(), condition);
    const auto rows = readWithHashes(table, source, table.sql->limited(select, CommitLags::mostRows), columns);
    for (Row row; rows->next(row);) {
        DeltaReading stamp;
        for (std::size_t i = table.key.size(); i < columns.size() && stamp.state == DeltaReading::State::Null; ++i)
            stamp = table.scale.read(row[i]);
        if (stamp.known() && !row.back().isNull())
            take(row, stamp.position, row.back().integer());
    }
}

} // namespace

bool hasCommitTimes(SourceConnection& source, const SourceTable& table)
{
    return table.definition.isTimed() && table.definition.hasWindow() && !table.info.isView && table.watched.empty()
           && !source.commitTimes().expression.isEmpty();
}

std::optional<CommitLags> CommitLags::measure(SourceConnection& source, const SourceTable& table,
                                              const Outliers& outliers)
{
    if (!hasCommitTimes(source, table))
        return std::nullopt;
    const QString commitTime = source.commitTimes().expression;
    const QString isRecent = commitTime + " > " + QString::number(source.clock() - outliers.farEdge());
    std::vector<std::pair<Position, Position>> commits; // Each with its lag.
    forEachCommit(source, table, commitTime, isRecent, [&](const Row&, Position stamp, Position committed) {
        commits.emplace_back(committed, std::max<Position>(minus(table.scale.ofInstant(committed), stamp), 0));
    });
    if (commits.empty())
        return std::nullopt;
    std::ranges::sort(commits);

    CommitLags measured{.rows = std::ssize(commits), .span = commits.back().first - commits.front().first};
    std::map<Position, LateGroup> byHour;
    for (auto first = commits.begin(); first != commits.end();) {
        const auto end = std::upper_bound(first, commits.end(), std::pair(first->first, highestPosition));
        const std::span transaction(std::exchange(first, end), end);
        const qint64 farRows =
            std::ranges::count_if(transaction, [&](const auto& row) { return row.second > outliers.farEdge(); });
        if (farRows > Outliers::fewRows && farRows * 10 > std::ssize(transaction)) {
            measured.bulkRows += std::ssize(transaction);
            continue;
        }
        for (const auto& [committed, lag] : transaction) {
            LateGroup& group = byHour[floorTo(lag, oneHour)];
            group = {std::max(group.lateness, lag), group.rows + 1};
        }
    }
    for (const auto& [hour, group] : byHour)
        measured.lags.push_back(group);
    return measured;
}

std::vector<CommittedRow> slowestCommits(SourceConnection& source, const SourceTable& table, const DeltaRange& range,
                                         std::size_t most)
{
    const auto waitedLonger = [](const CommittedRow& a, const CommittedRow& b) {
        return a.commit - a.stamp > b.commit - b.stamp;
    };
    std::vector<CommittedRow> slowest; // A heap, with the quickest in front.
    forEachCommit(source, table, source.commitTimes().expression, table.inRange({}, range),
                  [&](const Row& row, Position stamp, Position committed) {
                      slowest.push_back({Row(row.begin(), row.begin() + std::ssize(table.key)), stamp,
                                         std::max(table.scale.ofInstant(committed), stamp)});
                      std::ranges::push_heap(slowest, waitedLonger);
                      if (slowest.size() <= most)
                          return;
                      std::ranges::pop_heap(slowest, waitedLonger);
                      slowest.pop_back();
                  });
    std::ranges::sort(slowest, {}, &CommittedRow::stamp);
    return slowest;
}

} // namespace dd
