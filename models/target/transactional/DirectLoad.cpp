#include "models/target/transactional/DirectLoad.h"

#include "models/compare/KeyText.h"
#include "models/compare/RowComparison.h"
#include "models/target/TargetSchema.h"
#include "models/target/transactional/ChangeLog.h"

namespace dd {
namespace {

/// Puts the run's number in the place of each row's lateness.
class RunNumberWriter final : public BatchWriter
{
public:
    RunNumberWriter(std::unique_ptr<BulkWriter> writer, qint64 run) : m_writer(std::move(writer)), m_run(run) {}

    void write(Batch rows) override
    {
        for (Row& row : rows) {
            row.back().setInteger(m_run);
            m_writer->write(row);
        }
    }

    void finish() override { m_writer->finish(); }

private:
    std::unique_ptr<BulkWriter> m_writer;
    qint64 m_run;
};

} // namespace

DirectLoad::DirectLoad(const LoadContext& context)
    : m_context(context), m_target(context.target), m_warehouse(context.warehouse)
{
    if (!context.workTable)
        TargetSchema(m_target).prepare(m_warehouse, context.checkpoint);
}

TransactionUse DirectLoad::transactionUse() const
{
    return m_context.workTable ? TransactionUse::ForApply : TransactionUse::FromFirstRow;
}

void DirectLoad::open()
{
    if (m_context.workTable || m_target.sql->traits.ddlCommits)
        return;
    m_indexesLast = !m_context.comeInKeyOrder(); // Building an index is quicker than growing one at random.
    const TargetSchema schema(m_target);
    schema.applyChanges(m_warehouse);
    if (!m_indexesLast)
        schema.indexKey(m_warehouse);
}

std::unique_ptr<BatchWriter> DirectLoad::openRows()
{
    Columns columns = m_target.loaded;
    columns.push_back({m_target.sql->ownName(runColumn), ColumnType::plain(ColumnType::Family::Integer)});
    return std::make_unique<RunNumberWriter>(m_warehouse.writer(m_target.place, columns), m_context.run);
}

CopyRoute DirectLoad::undecodedRouteFrom(Connection& source) const
{
    return m_warehouse.routeFrom(source, m_target.loaded);
}

qint64 DirectLoad::copyUndecoded(Connection& source, const TableName& table, const std::function<void(qint64)>& counter)
{
    const qint64 rows = m_warehouse.copyWhole(source, {.from = table,
                                                       .into = m_target.place,
                                                       .columns = m_target.loaded,
                                                       .constantColumn = m_target.sql->ownName(runColumn),
                                                       .constant = m_context.run,
                                                       .progress = counter});
    counter(rows);
    return rows;
}

void DirectLoad::prepare()
{
    if (m_context.workTable && m_target.sql->traits.ddlCommits)
        adoptWorkTable();
}

/// The work table gets the target's name last, so that a kill before then loses nothing.
void DirectLoad::adoptWorkTable()
{
    const TableName& workTable = m_context.workTable.value();
    const TargetSchema schema(m_target);
    schema.complete(m_warehouse, workTable, m_context.run);
    if (m_target.sql->traits.ddlCommits)
        schema.claim(m_warehouse, m_context.checkpoint);
    m_warehouse.rename(workTable, m_target.place.name);
    m_hasLoggedRows = ChangeLog(m_warehouse, m_target, m_context.run).startAsCopy();
    schema.applyChanges(m_warehouse);
}

void DirectLoad::apply(Checkpoint& next)
{
    if (m_context.workTable && !m_target.sql->traits.ddlCommits)
        adoptWorkTable();
    if (m_indexesLast)
        TargetSchema(m_target).indexKey(m_warehouse);
    if (!m_target.append)
        checkForNullKeys();
    if (m_target.keysMayCollide())
        m_target.refuseRepeatedKeys(m_warehouse, m_target.quoted());
    if (!m_hasLoggedRows)
        ChangeLog(m_warehouse, m_target, m_context.run).balance();
    m_result.counts = {.extracted = m_rows, .inserted = m_rows};
    m_target.describeIn(next.target);
    next.target.hasRows = m_rows > 0;
}

/// A copy that decodes nothing has seen no key. With the index, looking is quick.
void DirectLoad::checkForNullKeys() const
{
    const Dialect& sql = *m_target.sql;
    for (const Column& column : m_target.key) {
        const QString query = QString("SELECT %1 FROM %2 WHERE %3")
                                  .arg(sql.list(m_target.key), m_target.quoted(), anyNull(sql, {column}));
        if (const auto key = m_warehouse.firstRow(sql.limited(query, 1)))
            throw nullKeyError(m_target.key, *key);
    }
}

} // namespace dd
