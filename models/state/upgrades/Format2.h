#pragma once

#include "models/db/WarehouseConnection.h"
#include "models/state/Checkpoint.h"
#include "models/state/Findings.h"
#include "models/state/Repository.h"
#include "models/state/RunHistory.h"
#include "models/window/DeltaScale.h"

namespace dd {

// What format 2 stored otherwise than today's code expects, or did not store. Each function is called where that data
// is read, and leaves data of a later format as it is.

/// Format 2 took a full load for a comparison.
void upgradeProof(Proof& proof);
/// Format 2 counted the rows that a table keeps on purpose as extra. `rows` are the findings that go with `counts`.
void upgradeVerifyCounts(VerifyCounts& counts, const std::vector<WrongRow>& rows);
/// The host names that a database may have had. Format 2 kept that among the marks, unless it was localhost.
QStringList possibleHostsOf(const DatabaseIdentity& database);

/// The starting value of the table with this checkpoint and `key`. Format 2 did not store one, but the first run that
/// followed it has it in the history.
std::optional<Position> startingValueOf(const Checkpoint& checkpoint, const Repository& repository,
                                        const QString& project, const QString& key, const DeltaScale& scale);

/// Whether the load that left `last` may have put a hashed column's values into the warehouse in clear. Format 2 did
/// so in a large first load between two SQLite files.
bool mayHaveSkippedHashing(const Checkpoint& last, const Dialect& warehouse);
/// Whether a row of `fromWhere`, with the alias `t`, has something else than a hash in `column`.
bool hasClearValues(WarehouseConnection& warehouse, const QString& fromWhere, const QString& column);

struct ChunkTables {
    TableName rows;
    TableName ledger;
};
/// The work tables of a first load that format 2 began for a part of a shared target, if there is one. It gave part 2
/// of the target W the tables of a target W_2.
std::optional<ChunkTables> chunkTablesOfFormat2(WarehouseConnection& warehouse, const TableName& target,
                                                const TableDefinition& table);

/// The analysis dates that format 2 built the calendar for, by project. It did not record whose they are, so they count
/// for each project until its next run.
QVariantMap analysisDatesOfFormat2(const TargetState& calendar, const RunHistory& everybodys, const QString& task);

} // namespace dd
