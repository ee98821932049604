#pragma once

#include "models/state/LoadCounts.h"

#include <map>

class QJsonObject;

namespace dd {

/// What a source's log has shown about a table's timestamps. It tells which overlap a window would have needed.
struct CommitAudit {
    /// A row that waited long for its commit. Both times are on the table's axis. Its key is not kept.
    struct SlowRow {
        Position stamp = 0;
        Position commit = 0;
    };
    static constexpr std::size_t mostSlowRows = 8;

    /// For a row that was committed with a new timestamp.
    void add(SlowRow row);
    /// Notes the time of any change.
    void noteCommit(Position instant);
    CommitAudit& operator+=(const CommitAudit& other);

    /// The rows with a new timestamp, by the time from that to their commit. Within a group it varies by less than a
    /// tenth, or a second.
    std::vector<LateGroup> lags() const;
    qint64 rows() const;
    /// From the first commit to the last.
    Position span() const { return std::max<Position>(minus(lastCommit, firstCommit), 0); }

    QJsonObject toJson() const;
    static CommitAudit fromJson(const QJsonObject& json);

    /// Updates that changed a row and kept its old timestamp, which no window finds.
    qint64 untouched = 0;
    Position firstCommit = highestPosition;
    Position lastCommit = lowestPosition;
    std::vector<SlowRow> slowest; ///< The slowest comes first.

private:
    void addGroup(LateGroup group);
    void addSlowRow(SlowRow row);

    std::map<int, LateGroup> m_lags;
};

} // namespace dd
