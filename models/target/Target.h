#pragma once

#include "models/target/LoadContext.h"
#include "models/target/Restoration.h"
#include "models/target/TargetLoad.h"

namespace dd {

/// What the rest of the engine may do with a kind of target. It asks these, and never which kind it has.
struct TargetCapabilities {
    /// The engine writes the target's rows, and can read them back to compare them. Otherwise the target gets no rows
    /// from the engine, and finds them by itself.
    bool holdsOurRows = true;
    bool takesWorkTables = false;    ///< A first load may come in chunks, which collect in a table of the warehouse.
    bool takesNarrowedLoads = false; ///< A full load may leave out the rows that the target is known to have.
    bool keepsChanges = false; ///< It can keep the earlier values of the rows that a load changes, and undo that load.
};

/// What is done about a load that was cut short after it had changed some rows.
enum class Recovery {
    Finish,
    Abandon, ///< It stays half done, and the target counts as not known.
};

/// A load that is under way or was cut short, in a target that cannot roll it back.
struct OpenLoad {
    TableDefinition table; ///< It has no more than the target.
    qint64 run = 0;
};

/// One kind of target: a way to get rows into the warehouse. It holds no state. Each has a folder beside this file.
class Target
{
public:
    explicit Target(TargetCapabilities capabilities) : capabilities(capabilities) {}
    virtual ~Target() = default;

    const TargetCapabilities capabilities;

    /// Compares `layout` with what is in the warehouse, which is null if there is none yet. It only reads. Throws if
    /// the target is not this product's, or if a column has changed in a way that the target cannot follow.
    virtual TargetTable inspect(WarehouseConnection* warehouse, const TargetLayout& layout,
                                const std::optional<Checkpoint>& checkpoint, const Sharing& sharing) const = 0;
    /// `context` must outlive the load.
    virtual std::unique_ptr<TargetLoad> beginLoad(const LoadContext& context) const = 0;
    /// Whether a load would write these rows into the target as they come, or make their work table the target.
    virtual bool loadsDirectly(const LoadContext& /*context*/) const { return false; }
    /// Creates the target without loading a row. Returns the part of that work which belongs in the transaction of the
    /// checkpoint.
    virtual std::function<void()> createEmpty(WarehouseConnection& warehouse, const TargetTable& target,
                                              StoredCheckpoint& checkpoint) const = 0;
    /// Only if it `keepsChanges`. `warehouse` must outlive the result.
    virtual std::unique_ptr<Restoration> beginRestoration(WarehouseConnection& /*warehouse*/,
                                                          const RestorationRequest&) const
    {
        Q_UNREACHABLE();
    }
    /// Upkeep after a load that has committed. It throws no Error.
    virtual void maintain(const LoadContext& /*context*/, const LoadCounts& /*counts*/) const {}

    // For a target whose rows do not commit with the checkpoint.
    /// Deals with a load that was cut short, if there is one. The caller holds the target's lock. Returns the number of
    /// the run whose load it has finished.
    virtual std::optional<qint64> recover(WarehouseConnection&, const TableDefinition&, Recovery) const { return {}; }
    virtual std::vector<OpenLoad> openLoads(WarehouseConnection&) const { return {}; }
    /// Whether the table at `place` has been rolled back or replaced since a load left it in `state`.
    virtual bool wasRolledBack(WarehouseConnection&, const TableName& /*place*/, const TargetState& /*state*/) const
    {
        return false;
    }

    // For the check.
    /// Throws if the warehouse lacks something that any load needs.
    virtual void checkWarehouse(WarehouseConnection&) const {}
    /// Empty unless the project's settings leave some upkeep undone.
    virtual QString upkeepTip(const Project&) const { return {}; }
};

/// The kind of target that this warehouse has for the tables that the engine loads.
const Target& targetIn(const Dialect& warehouse);
/// The kind of target that `table` has there.
const Target& targetOf(const TableDefinition& table, const Dialect& warehouse);

/// Takes the lock of the table's target, and then recovers its last load. Whoever changes a target or its checkpoint
/// outside a run begins with this.
std::unique_ptr<Lock> lockAndRecover(WarehouseConnection& warehouse, const TableDefinition& table,
                                     Recovery recovery = Recovery::Finish);

} // namespace dd
