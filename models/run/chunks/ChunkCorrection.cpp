#include "models/run/chunks/ChunkCorrection.h"

#include "models/db/Batches.h"
#include "models/diff/Buckets.h"
#include "models/diff/ChecksumDiff.h"
#include "models/diff/SuspectRows.h"
#include "models/pipeline/RowPipeline.h"
#include "models/run/chunks/RangeCutter.h"
#include "models/target/UnwantedRows.h"

namespace dd {
namespace {

std::vector<std::size_t> indexesOfIdentity(const SourceTable& table)
{
    std::vector<std::size_t> indexes;
    for (const Column& column : RangeCutter::indexOf(table))
        indexes.push_back(table.indexOf(column));
    return indexes;
}

/// A row is known by the columns of the unique index along which the chunks were cut.
class ChunkCorrector
{
public:
    ChunkCorrector(const LoadJob& job, const ChunkLedger& load)
        : m_job(job), m_load(load), m_plan(job.plan), m_table(m_plan.source), m_workTable(m_plan.target),
          m_identityIndexes(indexesOfIdentity(m_table)),
          m_diff(m_plan.hasher(m_table.loaded), m_identityIndexes, m_plan.largeValues()),
          m_suspects(m_table.loaded.size())
    {
        m_workTable.place = load.rowsPlace();
        m_workTable.found = {.exists = true, .columns = m_workTable.loaded};
        m_workTable.datasource = 0;
        for (const std::size_t index : m_identityIndexes)
            m_identity.push_back(m_workTable.loaded[index]);
    }

    ChunkCorrection run()
    {
        {
            const SourcePlan plan = m_plan.forSource();
            const Snapshot snapshot(m_job.source(), m_table.everythingRead(), plan.queriesToCheck(m_job.source()));
            plan.checkUnchanged(m_job.source());
            compare();
            if (m_diff.isEqual())
                return m_result;
            gatherSuspects();
        }
        replaceWhatDiffers();
        return m_result;
    }

private:
    void readSource(RowPipeline& pipeline, const ChecksumDiff::TakeRow& take) const
    {
        pipeline.passRows(m_job.source().stream(m_table.selectRows(m_plan.forSource().rangeToRead())),
                          [&](Batch rows) { std::ranges::for_each(rows, take); });
    }

    std::unique_ptr<RowStream> readWorkTable() const
    {
        return m_job.warehouse().stream(m_workTable.selectLive(m_table.loaded, LargeValues::AsDigests));
    }

    void compare()
    {
        RowPipeline pipeline = m_job.newPipeline(); // It asks the warehouse, which the comparison's thread then has.
        m_diff.compare({.readSource = [&](const ChecksumDiff::TakeRow& take) { readSource(pipeline, take); },
                        .openTarget = [this] { return readWorkTable(); }});
        m_result.rows = pipeline.count();
        if (!pipeline.leftUndatedRowsOut())
            m_result.checksum = m_diff.checksumOfSource();
        m_result.warnings = pipeline.warnings();
    }

    void gatherSuspects()
    {
        const auto add = [this](const Row& row, RowFingerprint fingerprint, SuspectRows::Origin origin) {
            if (m_diff.isSuspect(fingerprint.identity))
                m_suspects.add(fingerprint.identity, fingerprint.content, origin, row);
        };
        RowPipeline pipeline = m_job.newPipeline();
        readSource(pipeline, [&](Row& row) { add(row, m_diff.fingerprintOfWhole(row), SuspectRows::Origin::Source); });
        forEachRow(readWorkTable(),
                   [&](const Row& row) { add(row, m_diff.fingerprintOf(row), SuspectRows::Origin::Target); });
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
        WarehouseConnection& warehouse = m_job.warehouse();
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
        unwanted.drop(outgoingRows, [&](const QString& condition) {
            return warehouse.execute("DELETE FROM " + m_workTable.quoted() + " WHERE " + condition);
        });
        pour(incoming, warehouse.writer(m_workTable.place, m_workTable.loaded));
        m_load.noteCorrection(incoming.size() - outgoingRows);
        transaction.commit();
    }

    const LoadJob& m_job;
    const ChunkLedger& m_load;
    const TablePlan& m_plan;
    const SourceTable& m_table;
    TargetTable m_workTable;
    Columns m_identity;
    std::vector<std::size_t> m_identityIndexes;
    ChecksumDiff m_diff;
    SuspectRows m_suspects;
    ChunkCorrection m_result;
};

} // namespace

ChunkCorrection correctChunks(const LoadJob& job, const ChunkLedger& load)
{
    return ChunkCorrector(job, load).run();
}

} // namespace dd
