#include "models/source/log/LogWatch.h"

#include "models/core/Result.h"
#include "models/project/Project.h"
#include "models/source/log/LogDrain.h"

namespace dd {

LogWatch::LogWatch(const Project& project, const QString& source, SourceConnection& connection,
                   WarehouseConnection& warehouse, qint64 run)
    : m_slot(connection, LogRecords::nameOf(project.id, source)), m_records(warehouse, project.id, source), m_run(run)
{
}

/// The queue is read after the log, since another run may move keys from the one to the other at any moment.
QSet<QString> LogWatch::changedTargets(bool isDrainedByLoads)
{
    if (isDrainedByLoads) {
        m_quietAt.reset();
        return m_records.targetsWithWork();
    }
    const qint64 end = m_slot.flushed();
    if (end == m_quietAt && !m_nextConfirmation.hasExpired())
        return {};
    drainIfNeeded();
    QSet<QString> targets = m_records.targetsWithWork();
    m_quietAt = targets.isEmpty() ? std::optional(end) : std::nullopt;
    return targets;
}

QHash<QString, QString> LogWatch::definitions()
{
    if (!m_nextDefinitions.hasExpired())
        return {};
    m_nextDefinitions.setRemainingTime(std::chrono::seconds(2));
    // A migration is in the log a moment before it is visible, so this looks once more after the log has come to rest.
    const qint64 end = m_slot.flushed();
    const bool hasGrown = std::exchange(m_definitionsReadAt, end) != end;
    if (!std::exchange(m_hadGrown, hasGrown) && !hasGrown)
        return {};
    const QHash<quint32, QString> published = m_slot.definitions();
    QHash<QString, QString> byTarget;
    for (const LogSubscription& subscription : m_records.subscriptions())
        byTarget[subscription.target] = published.value(subscription.relation);
    return byTarget;
}

/// A drain stores its position, which is itself new log if the warehouse is on the source's server. So the log of other
/// tables is passed over only now and then.
void LogWatch::drainIfNeeded()
{
    constexpr std::chrono::seconds timeBetweenConfirmations(10);
    const bool isDue = m_nextConfirmation.hasExpired();
    if (isDue)
        m_nextConfirmation.setRemainingTime(timeBetweenConfirmations);
    const LogServer server = m_slot.server();
    if (server.obstacle()) { // The tables' next loads say so.
        for (const LogSubscription& subscription : isDue ? m_records.subscriptions() : std::vector<LogSubscription>())
            m_records.castDoubt(subscription, LogDoubt::SlotMoved);
        return;
    }
    bool hasChanges = true; // If the slot cannot be read, the drain deals with that.
    if (!isDue)
        errorOf([&] { hasChanges = m_slot.hasChanges(server); });
    if (!hasChanges)
        return;
    const auto lock = m_records.lock();
    drainLog(m_slot, m_records, m_run);
}

} // namespace dd
