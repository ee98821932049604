#include "models/run/chunks/ChunkCorrection.h"

#include "models/db/Batches.h"
#include "models/diff/Buckets.h"
#include "models/diff/SuspectRows.h"
#include "models/pipeline/RowPipeline.h"
#include "models/run/chunks/RangeCutter.h"
#include "models/target/UnwantedRows.h"

namespace dd {
namespace {

/// A row is known by the columns of the unique index along which the chunks were cut.
class ChunkCorrector
{
public:
    ChunkCorrector(const Transfer& transfer, const ChunkLedger& load)
        : m_transfer(transfer), m_load(load), m_plan(transfer.plan), m_table(m_plan.source), m_workTable(m_plan.target),
          m_hasher(m_plan.hasher(m_table.loaded)), m_largeValues(m_plan.largeValues()),
          m_suspects(m_table.loaded.size())
    {
        m_workTable.place = load.rowsPlace();
        m_workTable.found = {.exists = true, .columns = m_workTable.loaded};
        m_workTable.datasource = 0;
        for (const Column& column : RangeCutter::indexOf(m_table)) {
            m_identityIndexes.push_back(m_table.indexOf(column));
            m_identity.push_back(m_workTable.loaded[m_identityIndexes.back()]);
        }
    }

    ChunkCorrection run()
    {
        {
            const Snapshot snapshot(m_transfer.source(), m_table.everythingRead(),
                                    m_plan.queriesToCheckSource(m_transfer.source()));
            m_plan.checkSourceUnchanged(m_transfer.source());
            const Buckets buckets = sumRows();
            if (buckets.isClear())
                return m_result;
            gatherSuspects(buckets);
        }
        replaceWhatDiffers();
        return m_result;
    }

private:
    quint64 identityOf(const Row& row) const { return m_hasher.ofPart(row, m_identityIndexes); }

    RowPipeline reader() const
    {
        return {m_plan, RowPipeline::horizonOf(m_transfer), m_transfer.warehouse().valueLimit(),
                m_transfer.progress.counter()};
    }

    Buckets sumRows()
    {
        BucketSums sourceSums;
        BucketSums workTableSums;
        RowPipeline rows = reader(); // It asks the warehouse, whose connection then belongs to the other thread.
        ReadingAside workTable(m_transfer.warehouse(), m_workTable.selectLive(m_table.loaded, LargeValues::AsDigests),
                               [&](const Row& row) { workTableSums.add(identityOf(row), m_hasher.ofRow(row)); });
        rows.read(m_transfer.source(), m_table.selectRows(rows.range()), [&](Row& row, Lateness) {
            const quint64 identity = identityOf(row);
            m_largeValues.replaceByDigests(row);
            sourceSums.add(identity, m_hasher.ofRow(row));
        });
        workTable.finish();
        m_result.rows = rows.count();
        if (!rows.leftUndatedRowsOut())
            m_result.checksum = sourceSums.checksum();
        m_result.warnings = rows.warnings();
        return {std::move(sourceSums), std::move(workTableSums)};
    }

    void gatherSuspects(const Buckets& buckets)
    {
        RowPipeline rows = reader();
        rows.read(m_transfer.source(), m_table.selectRows(rows.range()), [&](Row& row, Lateness) {
            if (const quint64 identity = identityOf(row); buckets.isSuspect(identity))
                m_suspects.add(identity, m_largeValues.hashOf(row, m_hasher), SuspectRows::Origin::Source, row);
        });
        forEachRow(m_transfer.warehouse().stream(m_workTable.selectLive(m_table.loaded, LargeValues::AsDigests)),
                   [&](const Row& row) {
                       if (const quint64 identity = identityOf(row); buckets.isSuspect(identity))
                           m_suspects.add(identity, m_hasher.ofRow(row), SuspectRows::Origin::Target, row);
                   });
    }

    /// All the rows of an identity go and come together, since any number of rows can have NULL in a unique index.
    void replaceWhatDiffers()
    {
        RowSpool outgoing(m_identity.size());
        RowSpool incoming(m_table.loaded.size());
        qint64 outgoingRows = 0;
        m_suspects.forEachGroup([&](quint64, std::vector<SuspectRows::Copies>& group) {
            if (std::ranges::all_of(group, [](const auto& copies) { return copies.due == copies.inTarget; }))
                return;
            qint64 inSource = 0;
            qint64 workTable = 0;
            for (const SuspectRows::Copies& copies : group) {
                inSource += copies.due;
                workTable += copies.inTarget;
                for (qint64 i = 0; i < copies.due; ++i)
                    incoming.add(copies.row);
            }
            Row identity;
            for (const std::size_t index : m_identityIndexes)
                identity.push_back(group.front().row[index]);
            if (workTable > 0)
                outgoing.add(identity);
            outgoingRows += workTable;
            m_result.changedRows += std::max(inSource, workTable);
        });
        write(outgoing, outgoingRows, incoming);
    }

    void write(RowSpool& outgoing, qint64 outgoingRows, RowSpool& incoming) const
    {
        WarehouseConnection& warehouse = m_transfer.warehouse();
        const auto pour = [](RowSpool& rows, const std::unique_ptr<BulkWriter>& writer) {
            rows.forEach([&](const Row& row) { writer->write(row); });
            writer->finish();
        };
        const UnwantedRows unwanted(warehouse, m_workTable, m_identity, m_identity.front());
        {
            Transaction filling(warehouse, TransactionKind::Snapshot);
            pour(outgoing, unwanted.writer());
            filling.commit();
        }
        unwanted.seal();

        Transaction transaction(warehouse, TransactionKind::Write);
        unwanted.drop(outgoingRows);
        pour(incoming, warehouse.writer(m_workTable.place, m_workTable.loaded));
        m_load.noteCorrection(incoming.size() - outgoingRows);
        transaction.commit();
    }

    const Transfer& m_transfer;
    const ChunkLedger& m_load;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    TargetTable m_workTable;
    Columns m_identity;
    std::vector<std::size_t> m_identityIndexes;
    RowHasher m_hasher;
    LargeValueDigest m_largeValues;
    SuspectRows m_suspects;
    ChunkCorrection m_result;
};

} // namespace

ChunkCorrection correctChunks(const Transfer& transfer, const ChunkLedger& load)
{
    return ChunkCorrector(transfer, load).run();
}

} // namespace dd
