#pragma once

#include "models/db/RowSpool.h"
#include "models/diff/ChecksumDiff.h"
#include "models/plan/TablePlan.h"

namespace dd {

/// The comparison of the table's `loaded` columns, in which a row is known by its key if it has one.
ChecksumDiff diffOfRows(const TablePlan& plan);

/// Whether the live rows of a target that has the plan's schema are those of a full read of the source.
bool targetHasChecksum(const TablePlan& plan, WarehouseConnection& warehouse, const RowsChecksum& expected);

/// Narrows a full load down to the few rows in which the source and the target may differ. Reading both is several
/// times quicker than sending the one to the other. The warehouse still has the last word on each suspect.
class FullLoadDiff
{
public:
    static bool suits(const TablePlan& plan);

    /// Reads the target, while `readSource` shows it each of the source's rows. The first two must outlive it.
    FullLoadDiff(const TablePlan& plan, WarehouseConnection& warehouse,
                 const std::function<void(const ChecksumDiff::TakeRow&)>& readSource);

    const ChecksumDiff& result() const { return m_diff; }
    /// False if so much differs that all rows might as well be sent.
    bool narrows() const { return m_diff.suspectsInTarget() <= m_diff.equalRows(); }
    bool mustSend(const RowFingerprint& row) const { return !narrows() || m_diff.isSuspect(row.identity); }
    /// The keys of the target's live rows that the source may lack.
    RowSpool suspectKeys() const;

private:
    const TablePlan& m_plan;
    WarehouseConnection& m_warehouse;
    ChecksumDiff m_diff;
};

} // namespace dd
