#include "models/target/transactional/Staging.h"

#include "models/project/OwnColumns.h"
#include "models/target/VersionTimes.h"

namespace dd {

Staging::Staging(WarehouseConnection& warehouse, const TargetTable& target)
    : m_key(namesOf(target.key)), m_latenessColumn(unusedName(target.loaded, "etl_lateness")),
      m_alwaysIndexes(warehouse.dialect().traits.joinsNeedIndexes)
{
    Columns columns = target.loaded;
    columns.push_back({m_latenessColumn, ColumnType::plain(ColumnType::Family::Integer)});
    if (const auto versionTime = versionTimeColumn(target))
        columns.push_back(*versionTime);
    m_parts.emplace_back(warehouse, "W_ETL_STAGE", columns);
    if (target.append)
        return;
    m_parts.emplace_back(warehouse, "W_ETL_DELETED_KEYS", target.key);
}

void Staging::seal(Part part, bool indexed) const
{
    if (indexed || m_alwaysIndexes)
        table(part).index(m_key);
    table(part).analyse(m_key);
}

} // namespace dd
