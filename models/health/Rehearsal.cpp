#include "models/health/Rehearsal.h"

#include "models/db/Batches.h"
#include "models/diff/KeyComparison.h"
#include "models/diff/TargetLookup.h"
#include "models/pipeline/KeyChecks.h"
#include "models/run/Extraction.h"
#include "models/source/window/WindowSource.h"
#include "models/state/Evidence.h"
#include "models/target/TargetSchema.h"

namespace dd {
namespace {

/// It reads the window itself, since a capture would write to the source.
class RehearsedSource final : public WindowSource
{
public:
    RehearsedSource(SourceConnection& source, const TablePlan& plan)
        : WindowSource(source, plan.forSource()), m_pending(plan.pendingChanges(source))
    {
    }

    bool hasChosenRows() const override { return m_plan.window.inputs.followsLog; }
    std::unique_ptr<RowStream> readRows(LargeValues large) override
    {
        if (!hasChosenRows())
            return WindowSource::readRows(large);
        return filtered(m_pending->readNotedRowsOutside("1 = 0"),
                        [this](const Row& row) { return m_pending->has(row, PendingChanges::Wanted); });
    }
    std::unique_ptr<RowStream> readDeletedKeys() override { return m_pending->readDeletedKeys(); }

private:
    std::unique_ptr<PendingChanges> m_pending;
};

class CallbackWriter final : public BatchWriter
{
public:
    explicit CallbackWriter(TakeBatch take) : m_take(std::move(take)) {}
    void write(Batch rows) override { m_take(rows); }
    void finish() override {}

private:
    TakeBatch m_take;
};

struct EnoughRows {
};

/// It keeps only the deleted keys, and throws EnoughRows after the first rows of a full load.
class RehearsedLoad final : public TargetLoad
{
public:
    explicit RehearsedLoad(const TablePlan& plan) : deletedKeys(plan.source.key.size()), m_isFull(plan.window.isFull())
    {
    }

    std::unique_ptr<BatchWriter> openRows() override
    {
        return std::make_unique<CallbackWriter>([this](Batch rows) {
            constexpr qint64 mostRowsOfFullLoad = 100'000;
            m_rows += std::ssize(rows);
            if (m_isFull && m_rows > mostRowsOfFullLoad)
                throw EnoughRows();
        });
    }

    std::unique_ptr<BatchWriter> openDeletes(DeleteInput) override
    {
        return std::make_unique<CallbackWriter>([this](Batch keys) {
            for (const Row& key : keys)
                deletedKeys.add(key);
        });
    }

    // A rehearsal never gets this far.
    void close(const LoadInput&) override { Q_UNREACHABLE(); }
    void apply(Checkpoint&) override { Q_UNREACHABLE(); }

    RowSpool deletedKeys;

private:
    bool m_isFull;
    qint64 m_rows = 0;
};

/// Returns the keys that the run would have its load delete.
RowSpool rehearseRead(const Project& project, const TablePlan& plan, const Databases& databases)
{
    RateLimit unlimited;
    UnwatchedProgress unwatched(unlimited, databases.source->cancellation());
    const Clock now = [&] { return databases.source->clock(); };
    const LoadJob job{
        .project = project, .databases = databases, .progress = unwatched.progress, .plan = plan, .now = now};
    RehearsedSource source(*databases.source, plan);
    RehearsedLoad load(plan);
    try {
        extractChanges(job, source, load, false);
    } catch (const EnoughRows&) {
        // The rest would take as long as the load itself.
    }
    return std::move(load.deletedKeys);
}

qint64 countRowsToDelete(const TablePlan& plan, const Databases& databases, RowSpool& deletedKeys)
{
    const TargetTable& target = plan.target;
    WarehouseConnection& warehouse = *databases.warehouse;
    if (!target.found.exists || plan.keepsDeletedRows())
        return 0;
    if (plan.window.isFull() && (target.append || !target.comparable()))
        return target.countLiveRows(warehouse)
               - databases.source->scalar("SELECT COUNT(*) FROM " + plan.source.filtered("b")).integer();
    if (plan.window.isFull() || plan.awaitsDeleteChoice) {
        KeyComparison keys(plan, *databases.source, warehouse);
        keys.compare();
        return keys.goneKeys().size();
    }
    if (plan.deleteSearch != DeleteSearch::Noted)
        return deletedKeys.size();

    // A trigger also notes rows that came and went between two runs.
    qint64 live = 0;
    forEachLiveRow(plan, warehouse, *deletedKeys.read(), "1", [&](const Row&) { ++live; });
    return live;
}

} // namespace

QString rehearseRun(const Project& project, const TablePlan& plan, const Databases& databases)
{
    if (const auto fault = plan.fault())
        throw Error(*fault);
    if (!plan.isTargetReadable() || !databases.warehouse)
        return {};
    TargetSchema(plan.target).rehearse(*databases.warehouse);
    RowSpool deletedKeys = rehearseRead(project, plan, databases);
    const TableDefinition& table = plan.definition();
    if (table.isMerge() && table.sweepPeriod(project.settings).isOn()) // The sweep meets every key sooner or later.
        checkKeysUnique(plan.source, *databases.source, {});

    const qint64 deleted = countRowsToDelete(plan, databases, deletedKeys);
    if (plan.awaitsDeleteChoice)
        return deleted > 0 ? undecidedDeletesText(deleted).text() : QString();
    plan.changeGuard(*databases.warehouse).checkDeletes(deleted);
    return {};
}

} // namespace dd
