#include "models/run/chunks/FirstLoadProgress.h"

#include "models/core/Result.h"
#include "models/core/Wording.h"
#include "models/run/chunks/ChunkLedger.h"

namespace dd {

std::optional<FirstLoadProgress> FirstLoadProgress::of(const TableDefinition& table, WarehouseConnection* warehouse)
{
    if (!warehouse)
        return std::nullopt;
    std::optional<FirstLoadProgress> found;
    errorOf([&] { // The run that finishes it drops its tables, at any moment.
        const ChunkLedger load(*warehouse, table);
        if (const auto start = load.start())
            found = {Progress::towards(start->expectedRows, load.outcome().rows)};
    });
    return found;
}

QString FirstLoadProgress::sentence() const
{
    return tr("Its first load has reached %1.").arg(progress.text());
}

} // namespace dd
