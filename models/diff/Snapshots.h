#pragma once

#include "models/db/ValueConverter.h"
#include "models/diff/RowRange.h"
#include "models/plan/TablePlan.h"

namespace dd {

/// A table and its target, each held in one state for as long as this exists. No run of the table commits between the
/// two.
class Snapshots
{
public:
    /// `databases` must outlive it.
    Snapshots(const Project& project, const TableDefinition& table, const Databases& databases, PlanOptions options);

    /// For the run that holds the target's lock, and has made `plan`.
    Snapshots(TablePlan plan, const Databases& databases);

    /// From now on only these rows are compared.
    void narrowTo(const RowRange& range) { m_range = range; }
    /// For an append, whose change columns must be loaded: from now on only the rows with these delta values are
    /// compared.
    void narrowTo(const DeltaRange& deltas) { m_deltas = deltas; }
    /// Whether a row is among those. Queries find somewhat more. It has the `loaded` columns in the warehouse's forms,
    /// so that both sides agree on each row.
    bool covers(const Row& row) const;
    const RowRange& range() const { return m_range; }
    /// Whether both databases are sure to put each row on the same side of the range's ends.
    bool agreeOnRange() const;

    const TablePlan& plan() const { return m_plan; }
    /// What the next run would read, as of these snapshots.
    const PendingChanges& pending() const { return *m_pending; }
    SourceConnection& source() const { return *m_databases.source; }
    /// It is there if the plan's target exists.
    WarehouseConnection& warehouse() const { return *m_databases.warehouse; }

    /// For the `loaded` columns.
    ValueConverter converter() const { return m_plan.source.converterFor(*m_plan.target.sql); }

    /// A select list of these source columns as the target `t` has them; NULL for one that it lacks.
    QString targetList(const Columns& columns, LargeValues large = LargeValues::AsDigests) const;
    // The rows in the range.
    std::unique_ptr<RowStream> readLive(const Columns& columns, LargeValues large = LargeValues::AsDigests) const;
    QString selectLive(const Columns& columns, LargeValues large = LargeValues::AsDigests) const;
    std::unique_ptr<RowStream> readWanted(const Columns& columns, LargeValues large = LargeValues::Whole) const;

private:
    const Databases& m_databases;

    std::optional<Snapshot> m_sourceSnapshot;
    std::optional<Snapshot> m_warehouseSnapshot;
    TablePlan m_plan;
    std::unique_ptr<PendingChanges> m_pending;
    RowRange m_range;
    std::optional<DeltaRange> m_deltas;
};

} // namespace dd
