#pragma once

#include "models/state/Checkpoint.h"
#include "models/state/Repository.h"

namespace dd {

/// A target's checkpoint as the repository has it, for whoever holds the target's lock. A load may store an interim one
/// before it commits, so this can move on while the plan keeps the checkpoint that it was made from.
class StoredCheckpoint
{
public:
    /// `warehouse` must outlive it. `settings` are those of the load at hand.
    StoredCheckpoint(WarehouseConnection& warehouse, QString key, std::optional<Checkpoint> stored,
                     LoadSettings settings)
        : m_repository(&warehouse), m_key(std::move(key)), m_stored(std::move(stored)), m_settings(std::move(settings))
    {
    }

    const LoadSettings& settings() const { return m_settings; }
    const std::optional<Checkpoint>& get() const { return m_stored; }
    /// The stored one, or else one for a target that has never been loaded.
    Checkpoint getOrNew() const
    {
        return m_stored ? *m_stored : Checkpoint{.cursor = {.token = randomToken()}, .settings = m_settings};
    }

    /// Throws if somebody else has changed it. Call it first in a write transaction.
    void checkUnchanged() const { m_repository.checkUnchanged(m_key, m_stored); }
    /// Call it in a write transaction.
    void store(const Checkpoint& checkpoint) const { m_repository.store(m_key, checkpoint); }
    /// Call it when a transaction that stored `checkpoint` has committed.
    void noteCommitted(const Checkpoint& checkpoint) { m_stored = checkpoint; }

private:
    Repository m_repository;
    QString m_key;
    std::optional<Checkpoint> m_stored;
    LoadSettings m_settings;
};

} // namespace dd
