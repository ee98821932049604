#pragma once

#include "models/db/KeyRange.h"
#include "models/db/WarehouseConnection.h"
#include "models/project/TableDefinition.h"
#include "models/state/Origin.h"

namespace dd {

/// How many rows a first load will bring.
struct ExpectedRows {
    qint64 count = 0;
    bool isEstimate = false;
};

/// How things stood when a first load began.
struct LoadStart {
    qint64 run = 0;
    Origin origin;
    ExpectedRows expectedRows;
    QString fingerprint; ///< Of all that has to stay the same for the load to go on.
};

/// Whose work tables they are. Format 2 did not record this.
struct LoadOwner {
    QString warehouse; ///< Its id.
    QString target;
    int datasource = 0; ///< As in the table's definition.
};

/// A range of the source's rows that is read and committed in one go.
struct Chunk {
    KeyRange range;
    QString token;
};

/// What came of reading some chunks.
struct ChunkOutcome {
    qint64 rows = 0;
    qint64 logPosition = 0; ///< The source's, at its furthest.
};

/// What a first load in chunks keeps in the warehouse until it is complete: a table of the rows so far, and a ledger
/// of the chunks. Those cover every key once, and each is marked as done in the transaction that brings its rows.
class ChunkLedger
{
public:
    /// `warehouse` must outlive it.
    ChunkLedger(WarehouseConnection& warehouse, const TableDefinition& table);

    /// For each ledger in the warehouse's catalogue, a definition with no more than the target that leads to it.
    static std::vector<TableDefinition> targetsWithLedgers(WarehouseConnection& warehouse);

    /// It has the loaded columns alone.
    const TableName& rowsPlace() const { return m_rows; }

    /// Nothing unless there is one that can go on.
    std::optional<LoadStart> start() const;
    std::optional<LoadOwner> owner() const;
    /// Drops what there is of it, and returns whether there was anything. The caller holds the target's lock.
    bool discard() const;
    /// Call it after discard(). `creation` makes the table at rowsPlace().
    void begin(const LoadStart& start, const QString& creation) const;

    std::vector<Chunk> chunksLeft() const;
    ChunkOutcome outcome() const;
    /// Whether its table has just the rows that the ledger counts.
    bool isIntact() const;

    // Call these two in a transaction. They throw if another run has got to the chunk first.
    /// `parts` cover it.
    void divide(const Chunk& chunk, const std::vector<Chunk>& parts) const;
    /// The transaction is the one that has written its rows.
    void markDone(const Chunk& chunk, const ChunkOutcome& outcome) const;
    /// Call it in the transaction that has added so many rows to its table, or removed them.
    void noteCorrection(qint64 rows) const;

private:
    void add(const Chunk& chunk) const;
    void changeChunk(const QString& statement, Row values, const Chunk& chunk) const;
    bool hasLedger() const;
    /// Empty if the ledger is missing, or has no such row yet.
    QString startText() const;
    QString ledger() const { return m_warehouse.dialect().table(m_ledger); }

    WarehouseConnection& m_warehouse;
    LoadOwner m_owner; ///< Without the warehouse.
    TableName m_rows;
    TableName m_ledger;
};

} // namespace dd
