#pragma once

#include "models/db/TemporaryTable.h"
#include "models/target/Restoration.h"
#include "models/target/TargetTable.h"

namespace dd {

/// Restores a target from its KeptTable. Every write gives a row the number of its run, and keeps the row as it was. So
/// the rows that bear the number of an undone run go, and the kept rows that an earlier run had written come back.
class KeptRestoration final : public Restoration
{
public:
    /// `warehouse` must outlive it.
    KeptRestoration(WarehouseConnection& warehouse, const RestorationRequest& request);

    bool hasExpectedColumns() const override;
    bool hasAllEntries(qint64 expected) const override;
    qint64 rowsToRestore() const override;
    qint64 rowsToRemove() const override;
    void prepare() override;
    Result apply(qint64 run, TargetState& state) override;

private:
    /// The kept rows that come back: all that follows FROM.
    QString earlierRows() const;
    /// True for the rows that one of the runs has written, in the target or beside it.
    QString isUndone() const;
    void restoreByKey(qint64 run, Result& result);
    void restoreAppended(qint64 run, Result& result);
    qint64 insertEarlierRows(const QString& narrowing) const;
    std::vector<WarehouseDialect::Assignment> earlierValues() const;
    void restoreChangeLog(qint64 run) const;
    bool restoreHistory() const;

    WarehouseConnection& m_warehouse;
    const WarehouseDialect& m_sql;
    TargetTable m_target;
    QString m_runs; ///< As a list for IN.
    LoadRecord m_first;
    Columns m_inTarget; ///< As the catalogue has them. Empty if the target is missing.
    std::optional<TableInfo> m_kept;
    std::optional<TemporaryTable> m_earlier;
};

} // namespace dd
