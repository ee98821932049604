#pragma once

#include "models/diff/KeyComparison.h"
#include "models/pipeline/TimestampAudit.h"
#include "models/preview/Preview.h"
#include "models/source/PendingChanges.h"

namespace dd {

/// Fills a preview: reads the source's rows, and has the warehouse compare them with its own by the merge's rule.
class PreviewRows
{
public:
    /// All must outlive it.
    PreviewRows(Preview& preview, const Endpoint& warehouse, const Databases& databases);

    void judge(bool findsDeletes);

private:
    /// With `isWanted`, only the rows that it accepts.
    void judgeRows(const QString& select, const std::function<bool(const Row&)>& isWanted = {});
    void add(Row& row, const std::optional<Row>& inWarehouse);
    void findNotedDeletes();
    void compareKeys(KeyComparison& keys);
    std::size_t keysInLookup() const;
    void addGone(std::span<const Row> keys);
    void predictFailures();

    Preview& m_preview;
    const Endpoint& m_endpoint;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    SourceConnection& m_source;
    WarehouseConnection* m_warehouse;
    PendingChanges m_pending;
    TimestampAudit m_audit;
    std::optional<KeyComparison> m_keys;
    std::optional<Error> m_nullKey;
};

} // namespace dd
