#pragma once

#include "models/diff/KeyComparison.h"
#include "models/pipeline/TimestampAudit.h"
#include "models/plan/TablePlan.h"
#include "models/preview/Preview.h"

namespace dd {

/// Fills a preview: reads the source's rows, and has the warehouse compare them with its own by the merge's rule.
class PreviewRows
{
public:
    /// All must outlive it.
    PreviewRows(Preview& preview, const Project& project, const Databases& databases);

    void judge(bool findsDeletes);

private:
    /// `pending` are rows that PendingChanges has read. With `isWanted`, only the rows that it accepts are added.
    void judgeRows(std::unique_ptr<RowStream> pending, const std::function<bool(const Row&)>& isWanted = {});
    void add(Row& row, const std::optional<Row>& inWarehouse);
    void compareKeys(KeyComparison& keys);
    void addGone(RowStream& keys);
    void predictFailures();

    Preview& m_preview;
    const Project& m_project;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    SourceConnection& m_source;
    WarehouseConnection* m_warehouse;
    std::unique_ptr<PendingChanges> m_pending;
    TimestampAudit m_audit;
    std::optional<KeyComparison> m_keys;
    std::optional<Error> m_nullKey;
};

} // namespace dd
