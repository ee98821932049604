#pragma once

#include "models/run/chunks/ChunkLedger.h"
#include "models/source/ChangeSource.h"

namespace dd {

/// A large first load. Its rows are gathered beside the target, in chunks that outlast a run, and the run that reads
/// the last one hands them all to its destination.
///
/// No snapshot spans the chunks, so that run first compares the gathered rows with one snapshot and corrects them.
/// From then on the load is like any other full load of that run.
class ChunkedLoad final : public ChangeSource
{
public:
    /// `whole` would read the table in one go, and is returned if that is what suits it. An unfinished load that cannot
    /// go on is dropped.
    static std::unique_ptr<ChangeSource> orWhole(Transfer& transfer, std::unique_ptr<ChangeSource> whole);

    ChunkedLoad(Transfer& transfer, std::unique_ptr<ChangeSource> whole, LoadStart start, bool isResumed);

    void capture() override { m_whole->capture(); }
    void gather() override;
    bool isComplete() const override { return true; }
    DeleteInput deleteInput() const override { return m_whole->deleteInput(); }
    Counts read(const ChangeSink& sink) override;
    void completeCounts(LoadCounts& counts) const override { counts.extracted = m_rowsRead; }
    void advance(Checkpoint& checkpoint) const override { m_whole->advance(checkpoint); }
    void acknowledge() override;
    void noteRefusal(const Error& error) override;

private:
    void begin() const;
    void correct();

    Transfer& m_transfer;
    std::unique_ptr<ChangeSource> m_whole;
    ChunkLedger m_load;
    LoadStart m_start;
    bool m_isResumed;
    qint64 m_rowsBefore = 0; ///< Those of earlier runs.
    qint64 m_rowsRead = 0;   ///< In the chunks of this run.
};

} // namespace dd
