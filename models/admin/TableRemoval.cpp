#include "models/admin/TableRemoval.h"

#include "models/admin/ValueRegister.h"
#include "models/core/Result.h"
#include "models/load/AbandonedLoads.h"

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
        case ValuePlace::Kind::WorkTables:  // They have been dropped.
        case ValuePlace::Kind::ImageTables: // Their undo script is offered before a table is removed.
        case ValuePlace::Kind::Log:         // The others are its records, from which it resumes if it is added again.
        case ValuePlace::Kind::RunRecords:
        case ValuePlace::Kind::Findings:
        case ValuePlace::Kind::Checkpoint:
            break;
        }
    }
    return names;
}

} // namespace

QStringList tidyAfterRemoval(const Project& before, const Project& after, const Cancellation& cancellation)
{
    QHash<QString, QString> parts;
    for (const TableDefinition& table : after.tables)
        parts[table.name] = table.partName();
    const auto keepsItsTarget = [&](const TableDefinition& table) {
        return sameName(parts.value(table.name), table.partName());
    };
    QStringList notes;
    if (!after.warehouse.exists() || std::ranges::all_of(before.tables, keepsItsTarget))
        return notes;
    errorOf([&] {
        const auto warehouse = after.warehouse.openWarehouse(Access::Write, cancellation);
        notes = discardAbandonedLoads(after, *warehouse);
        for (const TableDefinition& table : before.tables) {
            const QStringList left = parts.contains(table.name) ? QStringList() : rowsLeftBy(before, table, *warehouse);
            if (!left.isEmpty())
                notes << table.name + ": "
                             + tr("Its rows stay in %1, and the records of its runs stay too. To purge a column or "
                                  "forget a row there, add the table again.")
                                   .arg(left.join(", "));
        }
    });
    return notes;
}

} // namespace dd
