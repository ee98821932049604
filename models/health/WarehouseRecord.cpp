#include "models/health/WarehouseRecord.h"

#include "models/health/UsualInterval.h"
#include "models/plan/CurrentEvidence.h"
#include "models/run/StepWindow.h"
#include "models/state/Checkpoint.h"
#include "models/state/FollowerRecord.h"

namespace dd {
namespace {

QHash<QString, Outcome> outcomesOf(const std::vector<RunReport>& lastOutcomes, const Acknowledgements& acknowledgements)
{
    QHash<QString, Outcome> outcomes;
    for (const RunReport& run : lastOutcomes) {
        const TableReport& task = run.tables.front();
        // The run that held a table's lock was loading that table. Nobody did the tasks that had to run after it.
        const bool wasLeftToAnotherRun = task.lockedOut && task.status != RunStatus::Stopped;
        if (!task.hasEnded() || task.status == RunStatus::Cancelled || wasLeftToAnotherRun)
            continue;
        Outcome& outcome = outcomes[task.identity()];
        if (outcome.lastRun == 0) {
            outcome = {run.run, task};
            outcome.last.applyAcknowledgements(acknowledgements);
        }
        if (task.hasLoaded() && !outcome.completed.isValid())
            std::tie(outcome.completed, outcome.completedRun) =
                std::tuple(run.started.addMSecs(task.lastLoadBegan), run.run);
    }
    return outcomes;
}

} // namespace

QDateTime TaskRecord::overdueAt() const
{
    return ageLimit && outcome.completed.isValid() ? outcome.completed.addMSecs(ageLimit->length / 1000) : QDateTime();
}

WarehouseRecord::WarehouseRecord(const Project& project, WarehouseConnection* warehouse, QDateTime now)
    : m_project(project), m_warehouse(warehouse), m_now(std::move(now)), m_history(warehouse, project.id),
      m_lastOutcomes(m_history.lastOutcomes()), m_outcomes(outcomesOf(m_lastOutcomes, project.acknowledgements)),
      m_hasRepository(Repository(warehouse).id().has_value())
{
    if (m_hasRepository && std::ranges::any_of(project.tables, &TableDefinition::usesLog))
        noteFollowedTables();
}

/// A follower does not load a table that has no changes, which is up to date all the same.
void WarehouseRecord::noteFollowedTables()
{
    for (const FollowerRecord& follower : FollowerRecord::read(*m_warehouse, m_project.id)) {
        const QDateTime upToDate =
            QDateTime::fromMSecsSinceEpoch((follower.heardAt - follower.lag.value_or(0)) / 1000, Qt::UTC);
        for (const QString& name : follower.tables) {
            const TableDefinition* table = m_project.findExactly(name);
            const auto outcome = table ? m_outcomes.find(tableIdentity(table->checkpointKey())) : m_outcomes.end();
            if (outcome != m_outcomes.end() && outcome->completed.isValid() && outcome->last.hasLoaded())
                outcome->completed = std::max(outcome->completed, upToDate);
        }
    }
}

TaskRecord WarehouseRecord::withAgeLimit(const QString& identity, const std::optional<Limit>& maxAge)
{
    TaskRecord record{.outcome = m_outcomes.value(identity),
                      .ageLimit = maxAge.value_or(UsualInterval::shortestAgeLimit)};
    // A task that is younger than the shortest limit is not overdue by any, which saves reading the whole history.
    if (const QDateTime due = record.overdueAt(); maxAge || !due.isValid() || m_now <= due)
        return record;
    if (!m_completions)
        m_completions = m_history.dailyCompletions();
    const auto usual = UsualInterval::of(m_completions->value(identity));
    record.ageLimit = usual ? std::optional(usual->ageLimit) : std::nullopt;
    record.usualInterval = usual ? std::optional(usual->interval) : std::nullopt;
    return record;
}

TaskRecord WarehouseRecord::ofTable(const TableDefinition& table, const std::optional<Limit>& maxAge)
{
    TaskRecord record = withAgeLimit(tableIdentity(table.checkpointKey()), maxAge);
    record.isPaused = table.paused;
    const Outcome undo = m_outcomes.value(
        TableReport::ofCorrection(Correction::Undo, table.name, table.targetName(), table.datasource).identity());
    if (undo.last.hasFailed() && undo.lastRun > record.outcome.completedRun)
        record.unfinishedUndo = undo.lastRun;
    record.hasExternalLoader = table.hasExternalLoader();
    if (!m_hasRepository)
        return record;
    const Repository repository(m_warehouse);
    if (const auto checkpoint = repository.checkpointOf(table.checkpointKey())) {
        record.hasCheckpoint = true;
        record.undoneRun = checkpoint->cursor.undoneRun;
        record.evidence = currentEvidence(*m_warehouse, m_project, table, *checkpoint);
    }
    record.firstLoad = FirstLoadProgress::of(table, m_warehouse);
    return record;
}

TaskRecord WarehouseRecord::ofStep(const ExecutionPlan& plan, const QString& step, const std::optional<Limit>& maxAge)
{
    TaskRecord record = withAgeLimit(taskIdentity(step, plan.name), maxAge);
    record.isTable = false;
    if (!m_corrections)
        m_corrections = m_history.lastCorrections();
    if (record.outcome.completedRun > 0)
        record.outdatedBy = correctionSince(record.outcome.completedRun, m_project, plan, step, *m_corrections);
    return record;
}

TaskRecord WarehouseRecord::ofCalendarTable(const QString& identity) const
{
    return {.isTable = false, .outcome = m_outcomes.value(identity)};
}

} // namespace dd
