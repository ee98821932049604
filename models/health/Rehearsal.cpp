#include "models/health/Rehearsal.h"

#include "models/db/Batches.h"
#include "models/source/PendingChanges.h"
#include "models/source/window/WindowSource.h"
#include "models/state/Evidence.h"
#include "models/target/TargetSchema.h"

namespace dd {
namespace {

/// It reads the window itself, since a capture would write to the source.
class RehearsedSource final : public WindowSource
{
public:
    using WindowSource::WindowSource;

private:
    QString selectNotedDeletes() const override { return PendingChanges(m_plan).selectDeletedKeys(); }
};

class CallbackWriter final : public BulkWriter
{
public:
    explicit CallbackWriter(std::function<void(const Row&)> take) : m_take(std::move(take)) {}
    void write(const Row& row) override { m_take(row); }
    void finish() override {}

private:
    std::function<void(const Row&)> m_take;
};

struct EnoughRows {
};

/// Returns the keys that the run would have its destination delete.
RowSpool rehearseRead(const Project& project, const TablePlan& plan, const Databases& databases)
{
    constexpr qint64 mostRowsOfFullLoad = 100'000;
    TableReport report;
    RunObserver nobody;
    RunResources unlimited;
    TableProgress progress(report, {}, nobody, unlimited, databases.source->cancellation());
    Transfer transfer{.project = project, .databases = databases, .progress = progress, .plan = plan, .now = [&] {
                          return databases.source->clock();
                      }};
    qint64 rows = 0;
    const auto countRow = [&](const Row&) {
        if (++rows > mostRowsOfFullLoad && plan.window.isFull())
            throw EnoughRows();
    };
    RowSpool deletedKeys(plan.source.key.size());
    const auto keepKey = [&](const Row& key) { deletedKeys.add(key); };
    try {
        RehearsedSource(transfer).read(
            {.openRows =
                 [&] { return RowIntake(std::make_unique<CallbackWriter>(countRow), plan.source.loaded.size()); },
             .openEvidence = [&] { return std::make_unique<CallbackWriter>(keepKey); }});
    } catch (const EnoughRows&) {
        // The rest would take as long as the load itself.
    }
    return deletedKeys;
}

qint64 countRowsToDelete(const TablePlan& plan, const Databases& databases, RowSpool& deletedKeys)
{
    const TargetTable& target = plan.target;
    WarehouseConnection& warehouse = *databases.warehouse;
    if (!target.found.exists || plan.keepsDeletedRows())
        return 0;
    if (plan.window.isFull() && (target.append || !target.comparable()))
        return countLiveRows(warehouse, target)
               - databases.source->scalar("SELECT COUNT(*) FROM " + plan.source.filtered("b")).integer();
    if (plan.window.isFull() || plan.awaitsDeleteChoice) {
        KeyComparison keys(plan, *databases.source, warehouse);
        keys.compare();
        return keys.goneKeys().size();
    }
    if (plan.deleteSearch != DeleteSearch::Trigger)
        return deletedKeys.size();

    // A trigger also notes rows that came and went between two runs.
    BatchLookup lookup(warehouse, inTarget(plan, target.key, "1"));
    qint64 live = 0;
    forEachBatch(*deletedKeys.read(), lookup.batchSize(), [&](std::span<Row> keys) {
        live += std::ranges::count_if(lookup.find(keys), &std::optional<Row>::has_value);
    });
    return live;
}

} // namespace

QString rehearseRun(const Project& project, const TablePlan& plan, const Databases& databases)
{
    if (const auto fault = plan.fault())
        throw Error(*fault);
    if (plan.definition().hasExternalLoader() || !databases.warehouse)
        return {};
    TargetSchema(plan.target).rehearse(*databases.warehouse);
    RowSpool deletedKeys = rehearseRead(project, plan, databases);
    const TableDefinition& table = plan.definition();
    if (table.isMerge() && table.sweepPeriod(project.settings).isOn()) // The sweep meets every key sooner or later.
        plan.source.checkKeysUnique(*databases.source, {});

    const qint64 deleted = countRowsToDelete(plan, databases, deletedKeys);
    if (plan.awaitsDeleteChoice)
        return deleted > 0 ? undecidedDeletesText(deleted) : QString();
    if (deleted > 0 && plan.drift.deleteRefusal)
        throw Error(*plan.drift.deleteRefusal);
    refuseMassDelete(*databases.warehouse, plan.target, deleted);
    return {};
}

} // namespace dd
