#pragma once

#include "models/source/log/ReplicationSlot.h"
#include "models/state/LogRecords.h"

namespace dd {

/// Why the slot may not continue from the position that the repository has.
LogDoubt doubtAbout(const LogServer& server, const LogPosition& position);

/// Moves the keys of all that has been committed so far from the log into the queues of the subscriptions, and then
/// lets the source remove that log. If the log has a gap, it casts doubt on every subscription and starts afresh. The
/// caller holds the lock of `records`, and the slot has no LogServer::obstacle().
void drainLog(const ReplicationSlot& slot, const LogRecords& records, qint64 run);

} // namespace dd
