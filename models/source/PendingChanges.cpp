#include "models/source/PendingChanges.h"

namespace dd {

RowFacts PendingChanges::factsOf(const Row& row, const DeltaReading& delta) const
{
    const bool isWanted = has(row, Wanted);
    return {.match = isWanted ? Match::Same : Match::Left,
            .dated = delta.known(),
            .isSkipped = isWanted && has(row, Skipped),
            .inDeletes = has(row, InDeletes)};
}

std::unique_ptr<RowStream> PendingChanges::readRows(const QString& condition, const Row& bound) const
{
    return stream(selectRows(condition, {}), bound);
}

std::unique_ptr<RowStream> PendingChanges::readPlacedRows(const QString& condition, const DeltaRange& window) const
{
    return stream(selectRows(condition, ", CASE WHEN " + m_table.inRange("b", window) + " THEN 1 ELSE 0 END"), {});
}

QString PendingChanges::selectRows(const QString& condition, const QString& moreFlags) const
{
    return QString("SELECT %1, 1, 0, 0%4 FROM %2 WHERE %3")
        .arg(m_table.selectList(m_table.selected, "b"), m_table.filtered("b"), condition, moreFlags);
}

} // namespace dd
