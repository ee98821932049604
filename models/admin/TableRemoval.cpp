#include "models/admin/TableRemoval.h"

#include "models/admin/ValueRegister.h"
#include "models/core/Result.h"
#include "models/run/chunks/AbandonedLoads.h"
#include "models/state/Databases.h"

namespace dd {
namespace {

/// The tables in which its rows stay.
QStringList rowsLeftBy(const Project& project, const TableDefinition& table, WarehouseConnection& warehouse)
{
    const ValueHolder holder = ValueHolder::of(table, warehouse);
    QStringList names;
    for (const ValuePlace& place : valuePlacesOf(project, holder, warehouse)) {
        switch (place.kind) {
        case ValuePlace::Kind::Rows:
            if (const auto info = holder.checkpoint ? warehouse.find(place.table) : std::nullopt)
                names << info->name;
            break;
        case ValuePlace::Kind::KeptChanges:   // They expire.
        case ValuePlace::Kind::QueuedKeys:    // The next run drops them.
        case ValuePlace::Kind::WorkTables:    // They have been dropped.
        case ValuePlace::Kind::CaptureTables: // Their undo script is offered before a table is removed.
        case ValuePlace::Kind::Log:           // The others are its records, from which it resumes if it is added again.
        case ValuePlace::Kind::RunRecords:
        case ValuePlace::Kind::Findings:
        case ValuePlace::Kind::Checkpoint:
            break;
        }
    }
    return names;
}

} // namespace

QStringList valuesLeftBehind(const Project& project, const QStringList& tables, const Cancellation& cancellation)
{
    QStringList notes;
    errorOf([&] {
        const auto warehouse = tables.isEmpty() ? nullptr : openWarehouse(project, cancellation);
        for (const QString& name : warehouse ? tables : QStringList()) {
            if (const QStringList left = rowsLeftBy(project, project.table(name), *warehouse); !left.isEmpty())
                notes << name + ": "
                             + tr("Its rows stay in %1, and the records of its runs stay too. To purge a column or "
                                  "forget a row there, add the table again.")
                                   .arg(left.join(", "));
        }
    });
    return notes;
}

QStringList tidyAfterRemoval(const Project& before, const Project& after, const Cancellation& cancellation)
{
    QHash<QString, QString> parts;
    for (const TableDefinition& table : after.tables)
        parts[table.name] = table.checkpointKey();
    QStringList removed;
    bool leavesATarget = false;
    for (const TableDefinition& table : before.tables) {
        if (!parts.contains(table.name))
            removed << table.name;
        leavesATarget = leavesATarget || !sameName(parts.value(table.name), table.checkpointKey());
    }
    QStringList notes;
    if (!leavesATarget || !after.warehouse.exists())
        return notes;
    const auto error = errorOf(
        [&] { notes = discardAbandonedLoads(after, *after.warehouse.openWarehouse(Access::Write, cancellation)); });
    return error ? notes : notes + valuesLeftBehind(before, removed, cancellation);
}

} // namespace dd
