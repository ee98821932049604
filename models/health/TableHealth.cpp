#include "models/health/TableHealth.h"

namespace dd {
namespace {

QString joinSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

LoadStatus loadStatusOfRuns(const TaskRecord& record, const QDateTime& now)
{
    const Outcome& outcome = record.outcome;
    if (outcome.lastRun == 0)
        return LoadStatus::NeverRan;
    if (outcome.last.status != RunStatus::Completed)
        return LoadStatus::Failed;
    if (const QDateTime due = record.overdueAt(); due.isValid() && now > due)
        return LoadStatus::Overdue;
    return outcome.last.warnings.isEmpty() ? LoadStatus::Ok : LoadStatus::Warned;
}

QString overdueText(const TaskRecord& record, const QDateTime& now)
{
    const QString age =
        tr("It last completed %1.").arg(ageText(instantOf(now) - instantOf(record.outcome.completed)).text());
    if (!record.usualInterval)
        return age;
    return age + ' ' + tr("Its usual interval is %1.").arg(record.usualInterval->label(DeltaKind::Timestamp));
}

std::optional<TableHealth> healthOfObstacle(const SourceCondition& source)
{
    if (source.fault && source.fault->sign == Error::Sign::UnacceptedSource)
        return {{LoadStatus::Failed, Health::Bad, tr("Source has changed"), source.fault->text()}};
    if (source.fault)
        return {{LoadStatus::Failed, Health::Bad, tr("Cannot run"), source.fault->text()}};
    if (source.captureFault)
        return {{LoadStatus::Failed, Health::Bad, tr("Needs its capture script"), source.captureFault->text()}};
    return std::nullopt;
}

/// Of a table that is loaded, and about which nothing else has to be said.
TableHealth healthOfVerification(const TaskRecord& record, Position now, bool isVerified)
{
    if (record.hasExternalLoader)
        return {LoadStatus::Ok, Health::Pending, tr("Loaded, not verified"),
                tr("An external loader loads this table, so its rows cannot be compared.")};
    const Evidence& evidence = record.evidence;
    TableHealth health{LoadStatus::Ok, isVerified ? Health::Good : Health::Pending,
                       isVerified ? tr("Verified") : tr("Loaded, not verified"), evidence.text(now)};
    if (evidence.provenAt && now - *evidence.provenAt > -oneMinute) {
        const QString age = ageText(now - *evidence.provenAt).text();
        health.gist = isVerified ? ' ' + age : "; " + tr("last compared %1").arg(age);
    }
    return health;
}

/// The health that it would have if no row were known to be wrong.
TableHealth healthOfLoading(const HealthFacts& facts, bool isVerified)
{
    const TaskRecord& record = facts.record;
    const TableReport& last = record.outcome.last;
    if (record.isPaused && record.unfinishedUndo > 0)
        return {LoadStatus::Failed, Health::Bad, tr("Undo did not finish"),
                tr("Run %1 has changed nothing, and the table is paused. Repeat the undo, or resume the table.")
                    .arg(record.unfinishedUndo)};
    if (record.isPaused && record.undoneRun > 0)
        return {LoadStatus::Paused, Health::Warning, tr("Paused after an undo"),
                tr("It is as it was before run %1. Resume it when the source is correct again.").arg(record.undoneRun)};
    if (record.isPaused)
        return {LoadStatus::Paused, Health::Pending, tr("Paused"), tr("Runs skip it until it is resumed.")};
    if (const auto obstacle = healthOfObstacle(facts.source))
        return *obstacle;

    const LoadStatus runs = loadStatusOfRuns(record, facts.now);
    const QString progress = record.firstLoad ? record.firstLoad->sentence() : QString();
    if (runs == LoadStatus::Failed && last.held)
        return {runs, Health::Bad, tr("Needs review"), last.error.text()};
    if (runs == LoadStatus::Failed)
        return {runs, Health::Bad, last.status == RunStatus::Stopped ? tr("Did not run") : tr("Last run failed"),
                joinSentences({last.error.text(), progress})};
    if (runs == LoadStatus::Overdue)
        return {runs, Health::Bad, tr("Overdue"), joinSentences({overdueText(record, facts.now), progress})};
    if (const auto& correction = record.outdatedBy)
        return {LoadStatus::OutOfDate, Health::Warning, tr("Out of date"),
                tr("Run %1 (%2) has changed rows since this step last ran.")
                    .arg(QString::number(correction->run), correction->tables.front().table)};
    if (record.firstLoad)
        return {LoadStatus::NeverRan, Health::Pending, tr("Partly loaded"), progress,
                ", " + record.firstLoad->progress.text()};
    if (record.isTable && !record.hasCheckpoint)
        return {LoadStatus::NeverRan, Health::Pending, tr("Never loaded")};
    if (!facts.source.fullReason.isEmpty())
        return {runs, Health::Pending, tr("Next run is a full load"), tr("Because %1.").arg(facts.source.fullReason)};
    if (!facts.source.doubts.isEmpty())
        return {runs == LoadStatus::Ok ? LoadStatus::Warned : runs, Health::Warning, tr("Source has changed"),
                facts.source.doubts.texts().join(' ')};
    if (runs == LoadStatus::NeverRan)
        return {runs, Health::Pending, tr("Never ran"), tr("The project's history has no run of it.")};
    if (runs == LoadStatus::Warned)
        return {runs, Health::Warning, record.isTable ? tr("Loaded, with a warning") : tr("Warning"),
                last.warnings.texts().join(' ')};
    if (!record.isTable)
        return {runs, Health::Pending, tr("OK")};
    return healthOfVerification(record, instantOf(facts.now), isVerified);
}

TableHealth healthOfWrongRows(const Evidence& evidence, const TableHealth& loading)
{
    QStringList sentences{evidence.wrongRowsMessage().text()};
    if (needsAttention(loading.loadStatus) || loading.loadStatus == LoadStatus::Paused)
        sentences << loading.verdict + '.' << loading.detail;
    else if (loading.loadStatus == LoadStatus::Warned)
        sentences << loading.detail;
    return {LoadStatus::WrongRows, Health::Bad, counted(evidence.wrongRows(), "%1 row is wrong", "%1 rows are wrong"),
            joinSentences(sentences)};
}

TableHealth healthOfMissedRows(const PreviewSummary& preview, const TableHealth& loading)
{
    const MissedRows& missed = preview.missed;
    const QString verdict = counted(missed.all, "%1 row will be missed", "%1 rows will be missed");
    const QString detail = joinSentences(
        {tr("Seen by the preview of %1.").arg(momentText(preview.time)), preview.reach.trimmed(), loading.detail});
    if (!missed.repairedBy || missed.healable != missed.all)
        return {LoadStatus::WrongRows, Health::Bad, verdict, detail, QString()};
    const QString repair = tr("The sweep repairs %1 by %2.").arg(rowsText(missed.all), momentText(*missed.repairedBy));
    return {LoadStatus::Warned, Health::Warning, verdict, repair + ' ' + detail, ". " + repair};
}

} // namespace

QString healthSymbol(Health health)
{
    return QStringView(u"✓○▲✖").at(int(health));
}

bool needsAttention(LoadStatus loadStatus)
{
    return loadStatus != LoadStatus::Ok && loadStatus != LoadStatus::Warned && loadStatus != LoadStatus::Paused
           && loadStatus != LoadStatus::OutOfDate;
}

TableHealth TableHealth::of(const HealthFacts& facts)
{
    const Evidence& evidence = facts.record.evidence;
    const bool hasWrongRows = evidence.wrongRows() > 0;
    const bool missesRows = facts.preview && facts.preview->missed.all > 0;
    const bool isVerified = evidence.isFresh(instantOf(facts.now)) && !hasWrongRows && !missesRows
                            && !facts.record.hasExternalLoader && !facts.record.firstLoad;
    const TableHealth loading = healthOfLoading(facts, isVerified);

    TableHealth health = loading;
    if (hasWrongRows)
        health = healthOfWrongRows(evidence, loading);
    else if (missesRows && loading.health != Health::Bad)
        health = healthOfMissedRows(facts.preview.value(), loading);
    health.loading = loading.loadStatus;
    health.isVerified = isVerified;
    return health;
}

} // namespace dd
