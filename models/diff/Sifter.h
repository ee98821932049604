#pragma once

#include "models/compare/RowHasher.h"
#include "models/diff/Buckets.h"
#include "models/plan/Planner.h"

namespace dd {

/// Narrows a full load down to the few rows in which the source and the target may differ. Reading both is several
/// times quicker than sending the one to the other. The warehouse still has the last word on each suspect.
///
/// The rows that it is given are in the warehouse's forms.
class Sifter
{
public:
    static bool suits(const TablePlan& plan);
    /// Both must outlive it.
    Sifter(const TablePlan& plan, WarehouseConnection& warehouse);

    using Take = std::function<void(const Row&)>;
    /// Reads the target, while `readSource` shows it each of the source's rows with its large values abridged.
    void compare(const std::function<void(const Take&)>& readSource);

    // After that.
    bool isClear() const { return m_buckets.value().isClear(); }
    const RowsChecksum& checksumOfSource() const { return m_checksumOfSource; }
    bool agreesOnKeys() const { return m_buckets.value().agreeOnPlaces(); }
    /// False if so much differs that all might as well be sent.
    bool narrows() const { return m_buckets && m_buckets->suspectsInTarget() <= m_buckets->cleared(); }
    bool mustSend(const Row& row) const { return !narrows() || m_buckets.value().isSuspect(placeOf(row)); }
    /// The keys of the target's live rows that the source may lack.
    std::unique_ptr<RowStream> readSuspectKeys() const;

private:
    quint64 placeOf(const Row& row) const { return m_rowHasher.ofPart(row, m_plan.source.keyIndexes()); }

    const TablePlan& m_plan;
    WarehouseConnection& m_warehouse;
    RowHasher m_rowHasher;
    RowHasher m_keyHasher;
    std::optional<Buckets> m_buckets;
    RowsChecksum m_checksumOfSource;
};

} // namespace dd
