#pragma once

#include "models/target/Destination.h"
#include "models/target/UnwantedRows.h"
#include "models/target/transactional/Load.h"

namespace dd {

/// The changes wait in temporary tables, so that the target's transaction is short and waits for no source.
class StagedLoad final : public Destination
{
public:
    using Destination::Destination;

    void receive(ChangeSource& changes) override;

private:
    std::unique_ptr<Transaction> beginCommit() override;
    void apply(Checkpoint& checkpoint) override;

    std::unique_ptr<BulkWriter> open(Staging::Part part) const;
    std::unique_ptr<BulkWriter> openEvidence(DeleteInput evidence);
    void stageGathered() const;
    void stageSuspects(const Sifter& sifter);
    void seal() const;

    void warnOfMissingRates(qint64 rows) const;

    std::optional<Staging> m_staging;
    std::optional<UnwantedRows> m_unwanted;
    std::unique_ptr<SourceConnection> m_firstSource; ///< For its reference data, where the table is another source's.
    Position m_now = 0;
    std::optional<Derivation> m_derivation;
    DeleteInput m_evidence = DeleteInput::None;
    bool m_isComplete = false;
    bool m_isRepair = false;
    bool m_isSifted = false;
    ChangeSource::Counts m_received;
};

} // namespace dd
