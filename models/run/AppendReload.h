#pragma once

#include "models/diff/Differences.h"
#include "models/source/window/WindowSource.h"

namespace dd {

/// The full load of an append that nobody asked for, as after a new column. The target may hold rows that the source
/// has purged, so it compares the two, and replaces only the rows that the source still has.
class AppendReload final : public WindowSource
{
public:
    using WindowSource::WindowSource;

    bool isComplete() const override { return false; }
    bool areCorrections() const override { return true; }
    DeleteInput deleteInput() const override { return m_evidence; }
    Counts read(const ChangeSink& sink) override;
    void completeCounts(LoadCounts& counts) const override;

private:
    Verification m_found;
    DeleteInput m_evidence = DeleteInput::None;
};

} // namespace dd
