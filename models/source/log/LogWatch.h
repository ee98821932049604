#pragma once

#include "models/source/log/ReplicationSlot.h"
#include "models/state/LogRecords.h"

#include <QDeadlineTimer>

namespace dd {

/// Tells a follower which targets have changes in one source's log. While the source writes nothing, that takes one
/// small query, however many tables there are.
class LogWatch
{
public:
    /// Both connections must outlive it. `source` is the name of the source that `connection` is with.
    LogWatch(const Project& project, const QString& source, SourceConnection& connection,
             WarehouseConnection& warehouse, qint64 run);

    /// Their checkpoint keys, in capitals. `isDrainedByLoads` says that loads are draining the log anyway, so that
    /// the queue is all there is to look at.
    QSet<QString> changedTargets(bool isDrainedByLoads);

private:
    void drainIfNeeded();

    const ReplicationSlot m_slot;
    const LogRecords m_records;
    qint64 m_run;
    std::optional<qint64> m_quietAt; ///< The end of the log when it was last found that no target has work.
    QDeadlineTimer m_nextConfirmation{0};
};

} // namespace dd
