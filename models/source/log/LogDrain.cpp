#include "models/source/log/LogDrain.h"

#include "models/core/Result.h"
#include "models/state/SourceCursor.h"

#include <unordered_map>

namespace dd {

namespace {

/// The server puts all that one call returns aside before it sends any, and this keeps that to some tens of megabytes.
/// Each further call decodes some log again.
constexpr qint64 messagesInPeek = 250'000;
constexpr qsizetype bytesInBatch = 512 << 10;
constexpr qsizetype bytesInAllBatches = 4 << 20;

/// Gathers keys for each subscription, and stores them in batches.
class QueueWriter
{
public:
    QueueWriter(const LogRecords& records, VisibleTransactions recent) : m_records(records), m_recent(std::move(recent))
    {
        for (const LogSubscription& subscription : records.subscriptions()) {
            if (subscription.doubt == LogDoubt::None)
                m_queues.push_back({subscription});
        }
    }

    std::vector<PgOutput::Wanted> tables() const
    {
        std::vector<PgOutput::Wanted> wanted;
        for (const Queue& queue : m_queues)
            wanted.push_back({queue.subscription.relation, queue.subscription.key});
        return wanted;
    }

    PgOutput::Listener listener()
    {
        return {[this](std::size_t table, const PgOutput::Commit& commit, std::string_view key) {
                    add(m_queues[table], m_recent.widened(commit.transaction), commit.time, key);
                },
                [this](std::size_t table, LogDoubt doubt) { m_queues[table].subscription.doubt = doubt; }};
    }

    void finish()
    {
        for (Queue& queue : m_queues) {
            store(queue);
            if (queue.subscription.doubt != LogDoubt::None)
                m_records.castDoubt(queue.subscription, queue.subscription.doubt);
        }
    }

private:
    struct Queue {
        qsizetype bytes() const
        {
            return batch.keys.size()
                   + (batch.transactions.size() + batch.commitTimes.size()) * qsizetype(sizeof(qint64));
        }

        LogSubscription subscription;
        KeyBatch batch;
        std::unordered_map<std::string, qsizetype> known; ///< The places of the keys in `batch`.
    };

    void add(Queue& queue, qint64 transaction, Position time, std::string_view key)
    {
        m_bytes -= queue.bytes();
        if (!queue.batch.transactions.endsWith(transaction))
            queue.batch.transactions << transaction;
        if (const auto [known, isNew] = queue.known.emplace(key, queue.batch.commitTimes.size()); isNew) {
            queue.batch.keys.append(key.data(), std::ssize(key));
            queue.batch.commitTimes << time;
        } else {
            queue.batch.commitTimes[known->second] = time;
        }
        m_bytes += queue.bytes();
        if (queue.bytes() > bytesInBatch)
            store(queue);
        else if (m_bytes > bytesInAllBatches)
            store(*std::ranges::max_element(m_queues, {}, &Queue::bytes));
    }

    void store(Queue& queue)
    {
        if (queue.batch.keys.isEmpty())
            return;
        m_bytes -= queue.bytes();
        queue.batch.id = randomToken();
        m_records.enqueue(queue.subscription.token, std::exchange(queue.batch, {}));
        queue.known = {};
    }

    const LogRecords& m_records;
    VisibleTransactions m_recent;
    std::vector<Queue> m_queues;
    qsizetype m_bytes = 0;
};

/// Stores the position before the slot moves, so a kill in between only has some keys queued twice.
void advance(const ReplicationSlot& slot, const LogRecords& records, const LogServer& server, qint64 position,
             qint64 run)
{
    records.store({server.slot, server.timeline, server.confirmed, position, run});
    slot.confirm(server, position);
}

void startAfresh(const ReplicationSlot& slot, const LogRecords& records, LogDoubt doubt, qint64 run)
{
    for (const LogSubscription& subscription : records.subscriptions()) {
        if (subscription.doubt == LogDoubt::None)
            records.castDoubt(subscription, doubt);
    }
    if (const LogServer server = slot.server(); server.isSlotLost)
        slot.recreate(server);
    const qint64 end = slot.fence();
    const LogServer server = slot.server();
    advance(slot, records, server, std::max(end, server.confirmed), run);
}

} // namespace

LogDoubt doubtAbout(const LogServer& server, const LogPosition& position)
{
    if (server.slot != position.slot || server.timeline != position.timeline)
        return LogDoubt::Failover;
    if (server.isSlotLost)
        return LogDoubt::SlotLost;
    if (server.confirmed < position.confirmed || server.flushed < position.stored)
        return LogDoubt::WentBack;
    return server.confirmed > position.stored ? LogDoubt::SlotMoved : LogDoubt::None;
}

void drainLog(const ReplicationSlot& slot, const LogRecords& records, qint64 run)
{
    const qint64 end = slot.fence();
    for (qint64 reached = 0; reached < end;) {
        const LogServer server = slot.server();
        const std::optional<LogPosition> position = records.position();
        if (const LogDoubt doubt = position ? doubtAbout(server, *position) : LogDoubt::SlotMoved;
            doubt != LogDoubt::None)
            return startAfresh(slot, records, doubt, run);

        QueueWriter writer(records, slot.visibleNow());
        const auto error =
            errorOf([&] { reached = slot.peek(server, end, messagesInPeek, writer.tables(), writer.listener()); });
        // The server cannot decode log that was written while the publication did not exist.
        if (error && error->kind == Error::Kind::Failed && error->cause.text().contains('"' + server.publication + '"'))
            return startAfresh(slot, records, LogDoubt::PublicationReplaced, run);
        if (error)
            throw Error(*error);
        // A peek starts wherever the slot stands, and says nothing if somebody has just moved it.
        if (slot.server().confirmed != server.confirmed)
            return startAfresh(slot, records, LogDoubt::SlotMoved, run);
        writer.finish();
        advance(slot, records, server, reached, run);
    }
}

} // namespace dd
