#include "models/admin/ValueRegister.h"

#include "models/project/OwnColumns.h"
#include "models/run/RunLog.h"
#include "models/run/chunks/ChunkLedger.h"
#include "models/source/CaptureMethod.h"
#include "models/state/LogRecords.h"
#include "models/state/Repository.h"
#include "models/target/KeptTable.h"
#include "models/target/TargetLayout.h"

#include <QRegularExpression>

namespace dd {
namespace {

/// The target, and those of the tables beside it that DeltaDesk has made for any of its parts.
std::vector<ValuePlace> tablesOfRows(const ValueHolder& holder, WarehouseConnection& warehouse)
{
    std::array isOurs{false, false, false, false}; // In the order of familyOf().
    for (const auto& [part, checkpoint] : Repository(&warehouse).partsOf(holder.table.targetName())) {
        isOurs[0] = isOurs[0] || checkpoint.target.ownsTarget;
        isOurs[1] = isOurs[1] || checkpoint.target.changeLog != ChangeLogState::None;
        isOurs[2] = isOurs[2] || checkpoint.target.historyAt;
        isOurs[3] = isOurs[3] || checkpoint.target.alignVersion;
    }
    const TableName target = TargetLayout::placeOf(warehouse.dialect(), holder.table);
    const std::vector<TableName> family = TargetLayout::familyOf(warehouse.dialect(), target);
    std::vector<ValuePlace> places;
    for (std::size_t i = 0; i < family.size(); ++i) {
        if (isOurs.at(i))
            places.push_back({ValuePlace::Kind::Rows, family[i], {}, family[i].name.mid(target.name.size())});
    }
    return places;
}

} // namespace

ValueHolder ValueHolder::of(const TableDefinition& table, WarehouseConnection& warehouse)
{
    const Repository repository(&warehouse);
    ValueHolder holder{table, repository.id() ? repository.checkpointOf(table.checkpointKey()) : std::nullopt};
    if (holder.checkpoint || !table.isShared() || !repository.id())
        return holder;
    holder.checkpoint = repository.checkpointOf(table.targetName());
    if (holder.checkpoint) { // It has not run since it was marked as shared.
        holder.table.target = table.targetName();
        holder.table.datasource = 0;
    }
    return holder;
}

std::vector<ValueHolder> ValueHolder::formerOf(const Project& project, const TableDefinition& table,
                                               WarehouseConnection& warehouse)
{
    const Repository repository(&warehouse);
    if (!repository.id())
        return {};
    QSet<QString> inUse;
    for (const TableDefinition& each : project.tables)
        inUse << (each.isShared() ? of(each, warehouse).table : each).checkpointKey().toUpper();

    static const QRegularExpression checkpointKey(R"(\A(.*?)(?:#(\d+))?\z)");
    std::vector<ValueHolder> holders;
    for (const auto& [part, checkpoint] : repository.checkpointsOfProject(project.id)) {
        const QRegularExpressionMatch match = checkpointKey.match(part);
        ValueHolder holder{table, checkpoint, true};
        const bool isSameTarget = sameName(match.captured(1), table.targetName());
        holder.table.target = isSameTarget ? table.targetName() : match.captured(1);
        holder.table.datasource = match.captured(2).toInt();
        if (inUse.contains(part) || !checkpoint.target.ownsTarget
            || !(isSameTarget || checkpoint.isLoadOf(project.id, table)))
            continue;
        // The repository has its name in capitals.
        if (const auto target = isSameTarget ? std::nullopt : warehouse.describe(holder.table.target))
            holder.table.target = target->name;
        holders.push_back(holder);
    }
    return holders;
}

QString ValueHolder::isOurs(const TableInfo& rows) const
{
    if (!table.isShared() || !findColumn(rows.columns, datasourceColumn))
        return "1 = 1";
    return QString("%1 = %2").arg(datasourceColumn, QString::number(table.datasource));
}

std::vector<ValuePlace> valuePlacesOf(const Project& project, const ValueHolder& holder, WarehouseConnection& warehouse)
{
    using enum ValuePlace::Kind;
    const Dialect& sql = warehouse.dialect();
    std::vector<ValuePlace> places{{WorkTables, ChunkLedger(warehouse, holder.table).rowsPlace()}};
    for (const char* ending : {"", ".1"}) {
        const QString path = RunLog::beside(project.file) + ending;
        if (!holder.isFormer && !project.file.isEmpty() && QFile::exists(path))
            places.push_back({Log, {}, path});
    }
    if (Repository(&warehouse).id()) {
        places.push_back({RunRecords, {{}, sql.ownName("W_ETL_RUN_SDTL")}});
        places.push_back({Findings, {{}, sql.ownName("W_ETL_FINDING")}});
        std::ranges::copy(tablesOfRows(holder, warehouse), std::back_inserter(places));
        places.push_back({KeptChanges, KeptTable::placeOf(sql, TargetLayout::placeOf(sql, holder.table))});
    }
    if (LogRecords(warehouse, project.id, holder.table.source).exist())
        places.push_back({QueuedKeys, {{}, sql.ownName(LogRecords::queueTable)}});
    if (holder.checkpoint)
        places.push_back({Checkpoint, {{}, sql.ownName(Repository::checkpointTable)}});
    if (const CaptureMethod& method = captureMethodOf(holder.table); method.keepsStateInSource() && !holder.isFormer)
        places.push_back({CaptureTables, {{}, method.namesOfTables(holder.table)}});
    return places;
}

} // namespace dd
