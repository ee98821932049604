#pragma once

#include "models/core/Message.h"
#include "models/state/LoadCounts.h"

#include <QJsonObject>

namespace dd {

/// In how many rows a load changes one column.
struct ColumnChange {
    QString column;
    qint64 rows = 0;
};

/// The columns that a load changes, with the one that changes most often first.
struct ColumnChangeCounts : std::vector<ColumnChange> {
    static ColumnChangeCounts fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    void add(const QString& column, qint64 rows);
    /// "AMOUNT 6,000, STATUS_CD 371", for up to `most` columns.
    Message message(std::size_t most) const;
};

/// What a load would have done, had it not been held for review. It has no row's values.
struct HeldChanges {
    static HeldChanges fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// "This run would change 6,004 of the 9,200 rows in W_ORDER."
    Message sizeMessage(const QString& target) const;

    LoadCounts counts;               ///< Its inserted, updated, deleted and late rows.
    qint64 liveRows = 0;             ///< In the target.
    std::optional<qint64> usualRows; ///< How many a usual run changes or deletes, if that is why it was held.
    ColumnChangeCounts columns;
};

} // namespace dd
