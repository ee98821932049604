#pragma once

#include "models/db/TemporaryTable.h"
#include "models/target/TargetTable.h"

#include <deque>

namespace dd {

/// The temporary tables that a run extracts into.
class Staging
{
public:
    /// `warehouse` must outlive it.
    Staging(WarehouseConnection& warehouse, const TargetTable& target);

    enum class Part {
        Rows,        ///< The loaded columns, the latenessColumn(), and the versionTimeColumn() if there is one.
        DeletedKeys, ///< Keys to delete.
    };

    /// Close one writer before opening the next.
    std::unique_ptr<BulkWriter> writer(Part part) const { return table(part).writer(); }
    /// Readies a filled part for joins; with `indexed`, also for looking keys up in it. Call it outside any
    /// transaction.
    void seal(Part part, bool indexed) const;

    /// The refresh value less the row's delta value, for a row in the overlap.
    QString latenessColumn() const { return m_latenessColumn; }
    TableName place(Part part) const { return table(part).place(); }
    QString quoted(Part part) const { return table(part).quoted(); }

private:
    const TemporaryTable& table(Part part) const { return m_parts.at(std::size_t(part)); }

    QStringList m_key;
    QString m_latenessColumn;
    bool m_alwaysIndexes;
    std::deque<TemporaryTable> m_parts;
};

} // namespace dd
