#include "models/target/transactional/TransactionalTarget.h"

#include "models/target/TargetInspection.h"
#include "models/target/TargetSchema.h"
#include "models/target/transactional/DirectLoad.h"
#include "models/target/transactional/KeptRestoration.h"
#include "models/target/transactional/Loader.h"
#include "models/target/transactional/StagedLoad.h"

namespace dd {
namespace {

class TransactionalTarget final : public Target
{
public:
    TransactionalTarget() : Target({.takesWorkTables = true, .takesNarrowedLoads = true, .keepsChanges = true}) {}

    TargetTable inspect(WarehouseConnection* warehouse, const TargetLayout& layout,
                        const std::optional<Checkpoint>& checkpoint, const Sharing& sharing) const override
    {
        return inspectTarget(warehouse, layout, checkpoint, sharing);
    }

    std::unique_ptr<TargetLoad> beginLoad(const LoadContext& context) const override
    {
        if (loadsDirectly(context))
            return std::make_unique<DirectLoad>(context);
        return std::make_unique<StagedLoad>(context);
    }

    std::unique_ptr<Restoration> beginRestoration(WarehouseConnection& warehouse,
                                                  const RestorationRequest& request) const override
    {
        return std::make_unique<KeptRestoration>(warehouse, request);
    }

    bool loadsDirectly(const LoadContext& context) const override
    {
        const TargetTable& target = context.target;
        const bool needsStaging = target.found.exists || !context.window.isFull() || !target.rules.empty()
                                  || target.history || target.isShared();
        // A warehouse in a file is closed to other writers for the whole extract, so that has to be quick, unless it
        // is closed to them anyway.
        const Endpoint& warehouse = context.project.warehouse;
        const bool holdsOthersUp = !warehouse.isServer() && !warehouse.driver->isExclusive;
        return !needsStaging && (!holdsOthersUp || context.arriveQuickly || context.workTable);
    }

    std::function<void()> createEmpty(WarehouseConnection& warehouse, const TargetTable& target,
                                      StoredCheckpoint& checkpoint) const override
    {
        TargetSchema(target).prepare(warehouse, checkpoint);
        return [&warehouse, &target, nothing = std::make_shared<Staging>(warehouse, target)] {
            Load load(warehouse, target, *nothing, {}, {.changeGuard = {warehouse, target}});
            loadStaged(load);
        };
    }
};

} // namespace

const Target& transactionalTarget()
{
    static const TransactionalTarget target;
    return target;
}

} // namespace dd
