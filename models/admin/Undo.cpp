#include "models/admin/Undo.h"

#include "models/core/Result.h"
#include "models/project/PrivateColumns.h"
#include "models/project/ProjectFile.h"
#include "models/run/CorrectionRun.h"
#include "models/state/Databases.h"
#include "models/target/Target.h"

#include <list>

namespace dd {

namespace {

/// Whether the project has changed what is private since the `last` load.
bool hasNewPrivacy(const TableDefinition& table, const Checkpoint& last)
{
    const PrivacyRecord known = last.privacy();
    const QStringList loaded = namesOf(last.target.columns);
    const QStringList excluded = withoutNames(table.excluded + privateByPattern(table, loaded), known.excluded);
    const QStringList wasPrivate = known.excluded + known.hashed;
    return !excluded.isEmpty() || !withoutNames(hashedColumns(table.rules), known.hashed).isEmpty()
           || withoutNames(wasPrivate, table.revealed) != wasPrivate;
}

/// Throws unless the rows that `run` changed can be restored in a target that now has this `shape`.
void checkKept(qint64 run, const LoadRecord& record, const QString& shape)
{
    if (record.isFirstLoad)
        throw Error::failed(msg("Run %1 was its first load, so there is no earlier state to return to.").arg(run));
    if (const Message change = changeOfShape(record.shape, shape); !change.isEmpty())
        throw Error::failed(msg("In run %1 or since, %2.").arg(run, change));
    if (record.lacksKeptChanges)
        throw Error::failed(
            msg("Run %1 did not keep the rows that it changed, because keep-changes was off for this table.").arg(run));
    if (record.hasChanges && !record.keptChanges)
        throw Error::failed(msg("The rows that run %1 changed are no longer kept.").arg(run));
}

/// The undo of one table.
class TableUndo
{
public:
    /// The first three must outlive it.
    TableUndo(WarehouseConnection& warehouse, const Project& project, const TableDefinition& table, qint64 run)
        : description{.name = table.name}, m_warehouse(warehouse), m_table(table),
          m_records(warehouse, table.checkpointKey())
    {
        description.obstacle = errorOf([&] { inspect(project, run); });
        if (description.obstacle
            && (description.obstacle->side != Side::None || description.obstacle->kind != Error::Kind::Failed))
            throw Error(*description.obstacle); // The warehouse has failed, which says nothing about this table.
    }

    void prepare() { m_restoration->prepare(); }

    /// In the transaction of the undo, whose `task` this is.
    void apply(CorrectionRun& undo, std::size_t task)
    {
        const Repository repository(&m_warehouse);
        repository.checkUnchanged(m_table.checkpointKey(), m_checkpoint);
        Checkpoint next = m_checkpoint;
        const Restoration::Result result = m_restoration->apply(undo.number(), next.target);
        next.target.lastRun = m_first.previousRun;
        // The undone runs may have repaired rows that no window reaches, so only a full load is sure to catch up.
        if (result.hasChanges) {
            next.cursor.undoneRun = description.runs.front();
            next.cursor.refresh = next.cursor.refresh ? m_first.refresh : std::nullopt;
            next.cursor.token = randomToken();
            next.proof.cancel();
        }
        repository.store(m_table.checkpointKey(), next);
        for (const qint64 run : description.runs)
            m_records.noteUndone(run, undo.number());
        m_records.store(undo.number(), task,
                        {.isOrdinary = false,
                         .hasChanges = result.hasChanges,
                         .columns = result.columns,
                         .keptChanges = result.keptChanges});
        undo.recordCompletion(task, result.counts,
                              msg("returned to its state before run %1").arg(description.runs.front()));
    }

    Undo::Table description;

private:
    void inspect(const Project& project, qint64 firstRun)
    {
        if (m_table.hasExternalLoader())
            throw Error::failed(
                msg("An external loader loads this table, so DeltaDesk does not know what it changed."));
        const std::optional<LoadRecord> first = m_records.of(firstRun);
        if (!first)
            throw Error::failed(
                msg("An earlier release made run %1, and did not keep the rows that it changed.").arg(firstRun));
        if (first->undoneBy > 0)
            throw Error::failed(msg("Run %1 has already undone it.").arg(first->undoneBy));
        m_first = *first;
        m_checkpoint = Repository(&m_warehouse).checkpointOf(m_table.checkpointKey()).value_or(Checkpoint());
        const qint64 entries = followRunsBackTo(firstRun);
        if (hasNewPrivacy(m_table, m_checkpoint))
            throw Error::failed(msg("Its private columns have changed since its last run."));
        m_restoration = targetIn(m_warehouse.dialect())
                            .beginRestoration(m_warehouse, {project, m_table, m_checkpoint, description.runs, m_first});
        const Restoration& restoration = *m_restoration;
        if (!restoration.hasExpectedColumns())
            throw Error::failed(msg("Its target no longer has the columns that it was loaded with."));
        if (!restoration.hasAllEntries(entries))
            throw Error::failed(msg("Its kept changes are incomplete, or somebody has edited them or the target."));
        description.restoredRows = restoration.rowsToRestore();
        description.removedRows = restoration.rowsToRemove();
        const bool keepsGoneRows =
            m_checkpoint.settings.load != LoadMode::Replace && m_checkpoint.settings.deletes == DeleteDetection::Ignore;
        description.needsConfirmation = keepsGoneRows && description.removedRows + description.restoredRows > 0;
    }

    /// A run that began later can get to a table first, so their numbers do not give the order. Returns how many
    /// entries they have kept.
    qint64 followRunsBackTo(qint64 firstRun)
    {
        const QString shape = shapeOf(m_checkpoint);
        checkKept(firstRun, m_first, shape);
        qint64 entries = 0;
        std::vector<qint64>& runs = description.runs;
        for (qint64 run = m_checkpoint.target.lastRun; runs.empty() || runs.back() != firstRun;) {
            const std::optional<LoadRecord> record = m_records.of(run);
            if (!record || record->previousRun == run)
                throw Error::failed(msg("The history no longer has all of its runs since run %1.").arg(firstRun));
            checkKept(run, *record, shape);
            entries += record->keptChanges.value_or(0);
            runs.push_back(std::exchange(run, record->previousRun));
        }
        std::ranges::reverse(runs);
        return entries;
    }

    WarehouseConnection& m_warehouse;
    const TableDefinition& m_table;
    LoadRecords m_records;
    Checkpoint m_checkpoint;
    LoadRecord m_first;
    std::unique_ptr<Restoration> m_restoration;
};

std::unique_ptr<WarehouseConnection> openForUndo(const Project& project, Access access,
                                                 const Cancellation& cancellation)
{
    if (!targetIn(project.warehouse.warehouseDialect()).capabilities.keepsChanges)
        throw Error::invalid(msg("DeltaDesk cannot undo a run in %1, because it cannot change a target, its history "
                                 "and its checkpoint there in one transaction.")
                                 .names(project.warehouse.driver->title()),
                             msg("Roll the target back to an earlier Iceberg snapshot yourself. The next run notices "
                                 "that, and loads it in full."));
    return project.warehouse.exists() ? project.warehouse.openWarehouse(access, cancellation) : nullptr;
}

/// The steps that have completed in the undone runs or since, and that run after one of these tables.
std::vector<Undo::Step> stepsSince(const Project& project, const RunHistory& history, qint64 run,
                                   const QStringList& tables)
{
    QSet<QString> started;
    for (const RunReport& outcome : history.lastOutcomes()) {
        const TableReport& task = outcome.tables.front();
        if (outcome.run >= run && task.status != RunStatus::Queued && task.status != RunStatus::Stopped)
            started << task.identity();
    }
    std::vector<Undo::Step> steps;
    for (const ExecutionPlan& plan : project.plans) {
        for (const PlanTask& task : plan.tasks) {
            const QStringList before = task.isStep() && started.contains(taskIdentity(task.name, plan.name))
                                           ? plan.tablesBefore(task.name)
                                           : QStringList();
            if (withoutNames(before, tables).size() < before.size())
                steps.push_back({plan.name, task.name});
        }
    }
    return steps;
}

/// An Undo with the names of its tables, and no more about them.
Undo chooseTables(const Project& project, WarehouseConnection* warehouse, qint64 number, const QStringList& named)
{
    const RunHistory history(warehouse, project.id);
    const RunReport run = history.run(number);
    if (!run.tables.empty() && run.tables.front().correction() == Correction::Undo)
        throw Error::invalid(msg("Run %1 is an undo, which cannot be undone.").arg(number),
                             msg("To load the changes again, resume its tables and run them."));
    QHash<QString, const TableReport*> loads;
    qint64 undoneBy = 0;
    for (const TableReport& task : run.tables) {
        if (task.hasLoaded() && (!task.isTask || task.correction()))
            loads[task.checkpointKey().toUpper()] = &task;
    }
    Undo undo{.run = number};
    for (const TableDefinition& table : project.select(named)) {
        const TableReport* load = loads.value(table.checkpointKey().toUpper());
        if (!load && !named.isEmpty())
            throw Error::invalid(msg("Run %1 did not load the table %2.").arg(number).names(table.name));
        if (load && named.isEmpty() && load->undoneBy > 0)
            undoneBy = load->undoneBy;
        else if (load && named.isEmpty() && table.hasExternalLoader())
            undo.externallyLoaded << table.name;
        else if (load)
            undo.tables.push_back({.name = table.name});
    }
    if (undo.tables.empty() && undoneBy > 0)
        throw Error::invalid(msg("Run %1 has already been undone, by run %2.").arg(number, undoneBy));
    if (undo.tables.empty())
        throw Error::invalid(msg("Run %1 loaded no table that DeltaDesk can undo.").arg(number));
    undo.steps = stepsSince(project, history, number, undo.tableNames());
    return undo;
}

/// Such a run has read the project before its tables were paused, and would load them again. A follower looks at the
/// project before each load.
void refuseIfAboutToRun(const Project& project, WarehouseConnection& warehouse, const QStringList& tables)
{
    for (const RunReport& run : RunHistory(&warehouse, project.id).liveRuns()) {
        if (!run.isFollowing && std::ranges::any_of(run.tables, [&](const TableReport& task) {
                return !task.isTask && hasName(tables, task.table);
            }))
            throw Error::locked(run.headline() + " (" + run.origin() + ')', msg("Try again when it has finished."));
    }
}

void refuseIfObstructed(const Project& project, const Undo& undo, bool isConfirmed)
{
    Messages reasons;
    QStringList possible;
    QStringList unconfirmed;
    for (const Undo::Table& table : undo.tables) {
        if (table.obstacle)
            reasons.push_back(msg("%1 cannot be undone.").names(table.name) + ' ' + table.obstacle->cause);
        else
            possible << table.name;
        if (table.needsConfirmation && !isConfirmed)
            unconfirmed << table.name;
    }
    if (!reasons.empty()) {
        reasons.push_back(msg("Nothing was changed."));
        const Message others =
            msg("You can undo the other tables by themselves.")
            + commandHint(project.command("undo", QStringList{"--run", QString::number(undo.run)} + possible));
        throw Error::failed(joined(reasons), possible.isEmpty() ? Message() : others);
    }
    if (!unconfirmed.isEmpty())
        throw Error::invalid(
            msg("The undo would remove or overwrite rows of %1. If the source has purged them since, no run can "
                "load them again. Nothing was changed.")
                .names(unconfirmed.join(", ")),
            msg("If that is intended, confirm it (--yes)."));
}

void pause(const Project& project, const QStringList& tables)
{
    if (project.file.isEmpty())
        return;
    ProjectFile file(project.file);
    const Project saved = file.load();
    Project paused = saved;
    for (const QString& table : tables)
        paused.table(table).paused = true;
    if (paused != saved)
        file.save(paused);
}

} // namespace

Undo Undo::preview(const Project& project, qint64 run, const QStringList& tables, const Cancellation& cancellation)
{
    const auto warehouse = openForUndo(project, Access::Read, cancellation);
    Undo undo = chooseTables(project, warehouse.get(), run, tables);
    for (Table& table : undo.tables)
        table = TableUndo(*warehouse, project, project.table(table.name), run).description;
    return undo;
}

Undo Undo::perform(const Project& project, qint64 run, const QStringList& tables, bool isConfirmed,
                   const Cancellation& cancellation)
{
    const auto warehouse = openForUndo(project, Access::Write, cancellation);
    Undo undo = chooseTables(project, warehouse.get(), run, tables);
    refuseIfAboutToRun(project, *warehouse, undo.tableNames());
    std::map<QString, std::unique_ptr<Lock>> locks;
    std::list<TableUndo> work;
    std::vector<TableReport> tasks;
    for (Table& each : undo.tables) {
        const TableDefinition& table = project.table(each.name);
        if (auto& lock = locks[table.targetName().toUpper()]; !lock)
            lock = lockAndRecover(*warehouse, table);
        each = work.emplace_back(*warehouse, project, table, run).description;
        tasks.push_back(TableReport::ofCorrection(
            Correction::Undo, table.name, TargetLayout::placeOf(warehouse->dialect(), table).text(), table.datasource));
    }
    refuseIfObstructed(project, undo, isConfirmed);

    pause(project, undo.tableNames()); // First, so that no kill leaves an undone table for the next run to load.
    Repository(warehouse.get()).ensure();
    CorrectionRun record(project, *warehouse, tasks);
    record.perform([&] {
        for (TableUndo& table : work)
            table.prepare();
        Transaction transaction(*warehouse, TransactionKind::Write);
        for (std::size_t task = 0; TableUndo & table : work)
            table.apply(record, task++);
        transaction.commit();
    });
    undo.undoRun = record.number();
    return undo;
}

QString Undo::Table::effect() const
{
    if (obstacle)
        return tr("It cannot be undone.") + ' ' + obstacle->cause.text();
    QStringList sentences;
    if (restoredRows > 0)
        sentences << counted(restoredRows, "%1 row returns to its earlier state.",
                             "%1 rows return to their earlier state.");
    if (removedRows > 0)
        sentences << counted(removedRows, "%1 new row is removed.", "%1 new rows are removed.");
    if (sentences.isEmpty())
        sentences << tr("No row has changed.");
    if (const qint64 later = std::ssize(runs) - 1; later > 0)
        sentences << counted(later, "This includes %1 later run.", "This includes %1 later runs.");
    return sentences.join(' ');
}

QStringList Undo::tableNames() const
{
    QStringList names;
    for (const Table& table : tables)
        names << table.name;
    return names;
}

QStringList Undo::limitations() const
{
    QStringList sentences;
    for (const auto& [plan, name] : steps)
        sentences << tr("The step %1 of the plan %2 cannot be undone. Run it again, so that it sees the earlier rows.")
                         .arg(name, plan);
    for (const QString& table : externallyLoaded)
        sentences << tr("%1 cannot be undone, because an external loader loads it.").arg(table);
    return sentences;
}

} // namespace dd
