#include "models/status/ProjectStatus.h"

#include "models/capture/Relation.h"
#include "models/core/Result.h"
#include "models/plan/Planner.h"
#include "models/run/Agenda.h"
#include "models/state/Findings.h"
#include "models/status/Outcomes.h"
#include "models/transfer/FirstLoadProgress.h"

namespace dd {
namespace {

TableStatus tableStatus(const Project& project, const TableDefinition& table, SourcePool& sources, Databases& databases,
                        const Outcome& outcome)
{
    TableStatus status;
    const auto conclude = [&](Health health, const QString& verdict, const QString& detail = {}) {
        status.health = health;
        status.verdict = verdict;
        status.detail = detail;
        return status;
    };
    TableStanding standing;
    auto error = errorOf([&] {
        databases.source = sources.open(table.source);
        status.columns = describeRelation(*databases.source, table).value_or(TableInfo()).columns;
        standing = TableStanding::read(project, table, databases);
    });
    if (table.paused) {
        status.refresh = error ? std::nullopt : standing.refreshText();
        return conclude(Health::Pending, tr("Paused"), tr("Runs pass over it until it is resumed."));
    }
    if (!error)
        error = standing.drift.refusal;
    const auto& refusal = error ? error : standing.drift.deleteRefusal;
    status.awaitsAcceptance = refusal && refusal->sign == Error::Sign::UnacceptedSource;
    if (error && status.awaitsAcceptance)
        return conclude(Health::Bad, tr("Source has changed"),
                        error->cause + ' ' + tr("To go on all the same, accept it under Execution, Refresh dates."));
    if (error)
        return conclude(Health::Bad, tr("Cannot run"), error->text());

    status.refresh = standing.refreshText();
    status.fullReason = standing.fullReason;
    if (standing.checkpoint)
        status.evidence = databases.repository().evidenceOf(project, table, *standing.checkpoint);
    if (standing.images.fault)
        return conclude(Health::Bad, tr("Needs its capture script"), standing.images.fault->text());
    status.canRun = true;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Standing runs = outcome.standing(project.settings.maxAge, now);
    status.failedRun = runs == Standing::Failed ? outcome.lastRun : 0;
    const bool hasBeenLoaded =
        standing.checkpoint && standing.checkpoint->lastFullRun > 0 && standing.target.found.exists;
    const bool awaitsFirstLoad = !hasBeenLoaded && !status.fullReason.isEmpty();
    const auto unfinished = awaitsFirstLoad ? FirstLoadProgress::of(table, databases.warehouse.get()) : std::nullopt;
    if (runs == Standing::Failed || runs == Standing::Overdue)
        return conclude(Health::Bad, runs == Standing::Failed ? tr("Last run failed") : tr("Overdue"),
                        outcome.detail(runs, now) + (unfinished ? ' ' + unfinished->sentence() : QString()));
    if (unfinished) {
        status.gist = ", " + unfinished->headway.text();
        return conclude(Health::Pending, tr("Partly loaded"), unfinished->sentence());
    }
    if (!standing.checkpoint)
        return conclude(Health::Pending, tr("Never loaded"));
    if (!status.fullReason.isEmpty() && table.deltaKind != DeltaKind::None)
        return conclude(Health::Pending, tr("Next run is full"), tr("Because %1.").arg(status.fullReason));
    const Evidence& evidence = status.evidence;
    if (evidence.wrongRows() > 0)
        return conclude(Health::Bad, counted(evidence.wrongRows(), "%1 row is wrong", "%1 rows are wrong"),
                        evidence.wrongText());
    if (const QStringList warnings = standing.warnings(); !standing.drift.doubt.isEmpty() && !warnings.isEmpty())
        return conclude(Health::Warning, tr("Source has changed"), warnings.join(' '));
    if (runs == Standing::Warned)
        return conclude(Health::Warning, tr("Loaded, with a warning"), outcome.detail(runs, now));
    if (table.isHandedOff())
        return conclude(Health::Pending, tr("Loaded, not proven"),
                        tr("An outside program loads this table, so its rows cannot be compared."));
    const bool isProven = evidence.isFresh(instantOf(now));
    if (const Position age = instantOf(now) - evidence.provenAt.value_or(highestPosition); age > -oneMinute)
        status.gist = isProven ? ' ' + ageText(age) : "; " + tr("last compared %1").arg(ageText(age));
    return conclude(isProven ? Health::Good : Health::Pending, isProven ? tr("Proven") : tr("Loaded, not proven"),
                    evidence.text(instantOf(now)));
}

} // namespace

QString healthSymbol(Health health)
{
    return QStringView(u"✓○▲✖").at(int(health));
}

TableStatus TableStatus::heeding(const Outlook& outlook) const
{
    const MissedRows& missed = outlook.missed;
    if (missed.all == 0 || health == Health::Bad)
        return *this;
    TableStatus status = *this;
    const bool willHeal = missed.healedBy && missed.healable == missed.all;
    status.health = willHeal ? Health::Warning : Health::Bad;
    status.verdict = counted(missed.all, "%1 row will be missed", "%1 rows will be missed");
    QStringList sentences;
    if (willHeal)
        sentences << tr("The sweep heals %1 by %2.").arg(rowsText(missed.all), momentText(*missed.healedBy));
    sentences << tr("Seen by the preview of %1.").arg(momentText(outlook.time)) << outlook.reach << detail;
    status.detail = sentences.join(' ').simplified();
    status.gist = willHeal ? ". " + sentences.first() : QString();
    return status;
}

ProjectStatus ProjectStatus::read(const Project& project, const Cancellation& cancellation)
{
    ProjectStatus status;
    Databases databases;
    // A turn that falls due while this is being read may have come too late for it.
    const QDateTime began = QDateTime::currentDateTimeUtc();

    QHash<QString, Outcome> outcomes;
    SourcePool sources(project, cancellation);
    for (const Endpoint* source : project.sources()) {
        if (const auto fault =
                errorOf([&] { status.takenSuffixes += ImageObjects::takenSuffixes(*sources.open(source->name)); }))
            sources.giveUp(source->name, status.faultsBySource[source->name] = *fault);
    }
    if (status.faultsBySource.size() == std::ssize(project.sources()))
        status.sourceFault = status.faultsBySource.first();
    status.warehouseFault = errorOf([&] {
        databases.warehouse = openWarehouse(project, cancellation);
        const History history(databases.warehouse.get(), project.id);
        status.runs = history.digests(runsKept);
        if (status.runs.empty())
            return;
        status.marks = history.marks(std::span(status.runs).first(std::min<std::size_t>(status.runs.size(), 30)));
        status.newest = history.run(status.runs.front().run.run);
        const std::vector<RunReport> lastOutcomes = history.lastOutcomes();
        status.canRestart = !Agenda::ofRestart(project, {}, lastOutcomes).tasks.empty();
        outcomes = outcomesOf(lastOutcomes, project.acknowledgements);
    });
    if (status.sourceFault || status.warehouseFault)
        return status;

    const auto noteTurn = [&](const QDateTime& due) {
        if (due >= began && (!status.nextOverdue.isValid() || due < status.nextOverdue))
            status.nextOverdue = due;
    };
    status.sourceFault = errorOf([&] {
        for (const TableDefinition& table : project.tables) {
            const Outcome outcome = outcomes.value(tableIdentity(table.partName()));
            const TableStatus& known = status.tables[table.name] =
                tableStatus(project, table, sources, databases, outcome);
            if (const auto& maxAge = project.settings.maxAge; maxAge && outcome.completed.isValid())
                noteTurn(outcome.completed.addMSecs(maxAge->length / 1000));
            if (known.health == Health::Good)
                noteTurn(dateTimeOf(known.evidence.freshUntil));
        }
    });
    return status;
}

} // namespace dd
