#pragma once

#include "models/target/TargetTable.h"

namespace dd {

/// For a target of which the warehouse has nothing.
TargetTable absentTarget(const TargetLayout& layout);

/// A further step in the inspection of a target that exists, with the checkpoint that describes it.
using InspectionStep = std::function<void(TargetTable&, const Checkpoint&)>;

/// Target::inspect() for the kinds of target that are tables in SQL.
TargetTable inspectTarget(WarehouseConnection* warehouse, const TargetLayout& layout,
                          const std::optional<Checkpoint>& own, const Sharing& sharing = {},
                          const InspectionStep& further = {});

} // namespace dd
