#pragma once

#include "models/target/Target.h"

namespace dd {

/// What the run does at the points where a load needs it, in the order in which it is called.
struct LoadSteps {
    /// Gives the load its changes.
    std::function<LoadInput(TargetLoad&)> write;
    std::function<void()> beforeCommit = [] {};
    /// Moves the checkpoint past the changes.
    std::function<void(Checkpoint&, const LoadResult&)> advance;
    /// What it writes to the repository commits with the checkpoint. It gets the target's last verification too.
    std::function<void(const Checkpoint&, const LoadResult&, const std::optional<Verification>&)> record;
    /// It is called instead of `record` if the load is held for review, before that error is thrown.
    std::function<void(const HeldChanges&)> hold = [](const HeldChanges&) {};
    bool isOrdinary = true; ///< For its LoadRecord.
};

/// Takes one load from its first row to its commit. Apart from an undo, this is the only place that commits a target's
/// rows: they go in one transaction with the checkpoint that follows them, or just before it where the target has no
/// transactions.
void loadInTransaction(const Target& target, const LoadContext& context, const LoadSteps& steps);

} // namespace dd
