#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/window/Position.h"

namespace dd {

/// What a project's follower last said of itself. It is a row of W_ETL_LOG.
struct FollowerRecord {
    /// A follower says so at least this often, unless it is busy with one load.
    static constexpr Position longestSilence = 10 * oneSecond;

    /// That of the project with this id, or of all.
    static std::vector<FollowerRecord> read(WarehouseConnection& warehouse, const std::optional<QString>& project);
    /// LogRecords::ensure() makes its table.
    void store(WarehouseConnection& warehouse, const QString& project) const;

    /// The lag as it must be assumed to be at this time, by the warehouse's clock.
    std::optional<Position> lagAt(Position now) const;

    qint64 run = 0;
    Position heardAt = 0; ///< By the warehouse's clock.
    /// The longest that a commit to one of `tables` may have waited to be loaded. Nothing if there are none.
    std::optional<Position> lag;
    QStringList tables; ///< Those that it follows in the log.
};

} // namespace dd
