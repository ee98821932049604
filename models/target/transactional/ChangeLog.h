#pragma once

#include "models/target/TargetTable.h"

namespace dd {

/// Listens to what a load changes, and enters it in the target's _CHG table. Without one it does nothing.
class ChangeLog
{
public:
    /// Both must outlive it.
    ChangeLog(WarehouseConnection& warehouse, const TargetTable& target, qint64 run)
        : m_warehouse(warehouse), m_target(target), m_run(run)
    {
    }

    /// The target's live rows that meet `condition` are about to change or go.
    void noteOld(const QString& condition) const { enter(-1, condition); }
    /// They have just been written.
    void noteNew(const QString& condition) const { enter(+1, condition); }
    /// The live rows, with the alias `t`, that meet `condition` are about to get these values.
    void noteRewrite(const std::vector<WarehouseDialect::Assignment>& assignments, const QString& condition) const;
    /// Enters the opposite of its entries that meet `condition`.
    void reverse(const QString& condition) const;
    /// Reverses whatever the log holds, then enters the live rows. `keys` is a condition on the key's columns.
    void balance(const QString& keys = "1 = 1") const;
    /// For a new target: makes the log from all its rows, if there is no log yet and the warehouse has a quick way.
    bool startAsCopy() const;
    /// As balance(), unless the log already sums to those rows. It does not after an edit in the warehouse.
    void reconcile(const QString& keys) const;

private:
    void enter(int sign, const QString& condition) const;
    /// `values` are those of the target's columns and the sign.
    void insert(const QString& values, const QString& from) const;

    WarehouseConnection& m_warehouse;
    const TargetTable& m_target;
    qint64 m_run;
};

} // namespace dd
