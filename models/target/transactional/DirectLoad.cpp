#include "models/target/transactional/DirectLoad.h"

#include "models/compare/RowComparison.h"
#include "models/project/OwnColumns.h"
#include "models/target/TargetSchema.h"
#include "models/target/transactional/ChangeLog.h"

#include <QFileInfo>

namespace dd {

bool DirectLoad::suits(const Transfer& transfer)
{
    const Project& project = transfer.project;
    const TablePlan& plan = transfer.plan;
    const bool needsStaging = plan.target.found.exists || !plan.window.isFull() || !plan.target.rules.empty()
                              || plan.target.history || plan.target.isShared();
    const Endpoint& source = project.sourceOf(plan.definition());
    // A warehouse in a file is closed to other writers for the whole extract, so that has to be quick, unless it is
    // closed to them anyway.
    const bool isQuick =
        !source.isServer() && !plan.source.info.isView && QFileInfo(source.path) != QFileInfo(project.warehouse.path);
    const bool holdsOthersUp = !project.warehouse.isServer() && !project.warehouse.driver->isExclusive;
    return !needsStaging && (!holdsOthersUp || isQuick || transfer.workTable);
}

void DirectLoad::receive(ChangeSource& changes)
{
    if (m_transfer.workTable) {
        m_rows = changes.read({.takeGathered = [this] { adopt(m_transfer.workTable.value().place); }}).rows;
        return;
    }
    WarehouseConnection& warehouse = m_transfer.warehouse();
    TablePlan& plan = m_transfer.plan;
    const TargetSchema schema(plan.target);
    schema.prepare(warehouse, plan.definition().checkpointKey(), plan.checkpoint, plan.settings);
    m_transaction = std::make_unique<Transaction>(warehouse, TransactionKind::Write);
    if (!warehouse.dialect().traits.ddlCommits) {
        m_indexesLast = !changes.comesInKeyOrder(); // Building an index is quicker than growing one at random.
        schema.applyChanges(warehouse);
        if (!m_indexesLast)
            schema.indexKey(warehouse);
    }
    m_rows = changes.read(sink()).rows;
}

/// It gets the target's name last, so that a kill before then loses nothing.
void DirectLoad::adopt(const TableName& workTable)
{
    WarehouseConnection& warehouse = m_transfer.warehouse();
    TablePlan& plan = m_transfer.plan;
    const TargetSchema schema(plan.target);
    const bool ddlCommits = warehouse.dialect().traits.ddlCommits;
    const auto begin = [&] { m_transaction = std::make_unique<Transaction>(warehouse, TransactionKind::Write); };
    m_transfer.progress.begin(Step::Commit);
    if (!ddlCommits)
        begin();
    schema.complete(warehouse, workTable, m_transfer.run);
    if (ddlCommits)
        schema.claim(warehouse, plan.definition().checkpointKey(), plan.checkpoint, plan.settings);
    warehouse.rename(workTable, plan.target.place.name);
    m_hasLoggedRows = ChangeLog(warehouse, plan.target, m_transfer.run).startAsCopy();
    schema.applyChanges(warehouse);
    if (ddlCommits)
        begin();
}

ChangeSink DirectLoad::sink() const
{
    WarehouseConnection& warehouse = m_transfer.warehouse();
    const TargetTable& target = m_transfer.plan.target;
    const Column run{target.sql->ownName(runColumn), ColumnType::plain(ColumnType::Family::Integer)};
    const auto openRows = [this, &warehouse, &target, run] {
        Columns columns = target.loaded;
        columns.push_back(run);
        return RowIntake(warehouse.writer(target.place, columns), target.loaded.size(), m_transfer.run);
    };
    const WholeCopy copy{.from = m_transfer.plan.source.info.place,
                         .into = target.place,
                         .columns = target.loaded,
                         .constantColumn = run.name,
                         .constant = m_transfer.run,
                         .progress = m_transfer.progress.counter()};
    return {.openRows = openRows,
            .route = warehouse.routeFrom(m_transfer.source(), target.loaded),
            .copyWhole = [this, &warehouse, copy] {
                const qint64 rows = warehouse.copyWhole(m_transfer.source(), copy);
                copy.progress(rows);
                return rows;
            }};
}

void DirectLoad::apply(Checkpoint& checkpoint)
{
    const TargetTable& target = m_transfer.plan.target;
    if (m_indexesLast)
        TargetSchema(target).indexKey(m_transfer.warehouse());
    if (!target.append)
        checkForNullKeys();
    if (target.keysMayCollide())
        target.refuseRepeatedKeys(m_transfer.warehouse(), target.quoted());
    if (!m_hasLoggedRows)
        ChangeLog(m_transfer.warehouse(), target, m_transfer.run).balance();
    m_transfer.progress.report.counts = {.extracted = m_rows, .inserted = m_rows};
    target.describeIn(checkpoint);
    checkpoint.hasRows = m_rows > 0;
}

/// A copy that decodes nothing has seen no key. With the index, looking is quick.
void DirectLoad::checkForNullKeys() const
{
    const TargetTable& target = m_transfer.plan.target;
    const Dialect& sql = *target.sql;
    for (const Column& column : target.key) {
        const QString query =
            QString("SELECT %1 FROM %2 WHERE %3").arg(sql.list(target.key), target.quoted(), anyNull(sql, {column}));
        if (const auto key = m_transfer.warehouse().firstRow(sql.limited(query, 1)))
            throw m_transfer.plan.source.nullKeyError(*key);
    }
}

} // namespace dd
