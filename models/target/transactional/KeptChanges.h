#pragma once

#include "models/state/ChangeFigures.h"
#include "models/target/KeptTable.h"

namespace dd {

/// Listens to what a load changes, and keeps the target's rows in its KeptTable as they were before. A row that the
/// same run has written is not kept again, so each entry has a row as the run found it.
class KeptChanges
{
public:
    /// Both must outlive it. Unless it `isOn`, it does nothing.
    KeptChanges(WarehouseConnection& warehouse, const TargetTable& target, qint64 run, bool isOn)
        : m_warehouse(warehouse), m_sql(warehouse.dialect()), m_target(target), m_run(run), m_isOn(isOn)
    {
    }

    /// The target's rows that meet `condition` are about to change or go. It calls the target by its name, or `alias`.
    void keep(KeptTable::Kind kind, const QString& condition, const QString& alias = {});

    /// Rows that are about to be written into a merge's target, by their keys.
    struct Incoming {
        QString from; ///< A FROM item, without its alias `s`.
        QString isLate = "1 = 0";
        QString isDeleted = "1 = 0";
        bool areStaged = false; ///< They have the loaded columns as the source has them.
    };
    /// Returns how many entries that adds.
    qint64 keepOverwritten(const Incoming& rows);
    /// Takes the new, changed and late rows, and the changes by column, from the entries that staged rows have got.
    /// That spares a second lookup of each. Returns false unless those `rows` are all that the run has, and have few
    /// enough columns.
    bool countFromEntries(qint64 rows, LoadCounts& counts, ColumnChangeCounts& columns) const;
    /// Enters rows as they are afterwards. `from` is all that follows FROM, and `values` has the columns that are not
    /// NULL.
    void keepAfter(const QString& from, const std::vector<WarehouseDialect::Assignment>& values);

    bool isOn() const { return m_isOn; }
    QString quoted() const { return m_sql.table(KeptTable::placeOf(m_sql, m_target.place)); }
    /// How many entries it has added. Nothing unless it is on.
    std::optional<qint64> entries() const { return m_isOn ? std::optional(m_entries) : std::nullopt; }

private:
    /// `own` has the values of ETL_PROC_WID, of the kind and the two flags, and perhaps of the differences.
    qint64 insert(const QString& values, const QStringList& own, const QString& from);
    QString differences() const;
    QString wasDeleted(const QString& alias) const;

    WarehouseConnection& m_warehouse;
    const WarehouseDialect& m_sql;
    const TargetTable& m_target;
    qint64 m_run;
    bool m_isOn;
    qint64 m_entries = 0;
};

} // namespace dd
