#include "models/verify/Advice.h"

#include "models/core/Result.h"
#include "models/plan/TablePlan.h"
#include "models/preview/Explanation.h"
#include "models/preview/MissedRows.h"
#include "models/preview/PreviewBuilder.h"
#include "models/state/RunHistory.h"
#include "models/verify/LateRows.h"

#include <set>

namespace dd {
namespace {

// Either is enough to shorten a limit: many late rows over a few runs, or a long quiet stretch.
constexpr qint64 manyLateRows = 10;
constexpr qint64 fewRuns = 3;
constexpr qint64 manyRuns = 20;
constexpr qint64 manyDays = 30;
/// The log sees every late row, so it needs only to have seen each day of the week.
constexpr Position longAudit = 6 * oneDay;

Position unitOf(DeltaKind kind)
{
    return kind == DeltaKind::Pointer ? 1 : oneDay;
}

qint64 rowsLaterThan(const std::vector<LateGroup>& groups, Position lateness)
{
    qint64 rows = 0;
    for (const LateGroup& group : groups)
        rows += group.lateness > lateness ? group.rows : 0;
    return rows;
}

/// Takes them out of `groups`, and counts them.
void setOutliersAside(Advice& advice, std::vector<LateGroup>& groups)
{
    const Outliers outliers{advice.kind, advice.current};
    const Position edge = outliers.edge(rowsLaterThan(groups, outliers.farEdge()), rowsLaterThan(groups, -1));
    advice.outliers = std::max(advice.outliers, rowsLaterThan(groups, edge));
    if (advice.outliers > 0 && !groups.empty())
        advice.furthestOutlier =
            std::max(advice.furthestOutlier, Limit{std::ranges::max(groups, {}, &LateGroup::lateness).lateness});
    std::erase_if(groups, [&](const LateGroup& group) { return group.lateness > edge; });
}

QString obstacleFor(const TableDefinition& table)
{
    if (table.usesLog() && !table.isTimed())
        return tr("The table uses the log, and has no timestamp that a window could go by.");
    if (table.deltaKind == DeltaKind::None)
        return tr("Every run reads the whole table, so it has no window.");
    if (table.isAppend())
        return tr("An append table has no overlap. If Verify finds missing rows, raise its upper limit.");
    if (table.hasExternalLoader())
        return tr("An external loader loads this table, so DeltaDesk cannot see its late rows.");
    return {};
}

Advice blankAdvice(const Project& project, const TableDefinition& table)
{
    TableDefinition withWindow = table;
    withWindow.capture = CaptureKind::Window;
    return {.table = table.name,
            .kind = table.deltaKind,
            .obstacle = obstacleFor(table),
            .current = withWindow.lowerLimit(project.preferences),
            .usesLog = table.usesLog()};
}

void recommend(Advice& advice, const std::vector<LateGroup>& evidence)
{
    advice.enoughEvidence =
        (advice.lateRows() >= manyLateRows && advice.runs >= fewRuns)
        || (advice.runs >= manyRuns && advice.days >= manyDays)
        || (advice.measured && advice.rowsWeighed >= manyLateRows)
        || (advice.audit && advice.audit->rows() >= manyLateRows && advice.audit->span() >= longAudit);
    if (!evidence.empty())
        advice.worst = Limit{std::ranges::max(evidence, {}, &LateGroup::lateness).lateness};
    else if (!advice.enoughEvidence && advice.outliers == 0)
        return;
    const Position unit = unitOf(advice.kind);
    const Limit longest = Limit::longest(advice.kind);
    const Position worst = std::min(advice.worst.value_or(Limit()), longest).length;
    const Limit needed = std::min(longest, Limit{floorTo(worst + worst / (100 / Advice::marginPercent), unit) + unit});
    advice.lasting = advice.enoughEvidence ? needed : std::max(needed, Limit{-floorTo(-advice.current.length, unit)});
    advice.recommended =
        std::max(*advice.lasting, Limit{-floorTo(-advice.catchesMissed.value_or(Limit()).length, unit)});
}

void plot(Advice& advice, const std::vector<LateGroup>& evidence, SourceConnection& source, const SourceTable& table,
          Position refresh)
{
    const Position unit = unitOf(advice.kind);
    const Position reach = std::max(advice.current, advice.recommended.value_or(Limit())).length / unit;
    const Position units =
        std::min(std::max<Position>(reach + reach / 4 + 1, 7), Limit::longest(advice.kind).length / unit);
    std::set<Limit> limits{advice.current, advice.recommended.value_or(advice.current)};
    for (Position length = 0; length <= units; length += units / 90 + 1)
        limits.insert({length * unit});

    for (const Limit lower : limits)
        advice.curve.push_back({lower});
    // Each row counts for the shortest limit that reaches it. A window of days includes the day on which it opens.
    const Position inclusive = advice.kind == DeltaKind::Day ? 1 : 0;
    const auto tally = [&](Position lateness, qint64 Advice::Point::*count, qint64 rows) {
        if (const auto first =
                std::ranges::upper_bound(advice.curve, Limit{lateness - inclusive}, {}, &Advice::Point::lower);
            first != advice.curve.end())
            (*first).*count += rows;
    };
    for (const LateGroup& group : evidence)
        tally(group.lateness, &Advice::Point::caught, group.rows);
    table.forEachPosition(source, {minus(refresh, limits.rbegin()->length + inclusive), refresh, false},
                          [&](Position position) {
                              if (position <= refresh)
                                  tally(minus(refresh, position), &Advice::Point::reread, 1);
                          });
    for (std::size_t i = 1; i < advice.curve.size(); ++i) {
        advice.curve[i].caught += advice.curve[i - 1].caught;
        advice.curve[i].reread += advice.curve[i - 1].reread;
    }
}

} // namespace

Advice Advice::read(const Project& project, const QString& table, const Cancellation& cancellation)
{
    Advice advice = blankAdvice(project, project.table(table));
    if (!advice.obstacle.isEmpty())
        return advice;
    // Without a refresh value, a preview would read every row to no purpose.
    const Databases databases = Databases::forReading(project, project.table(table).source, cancellation);
    const TablePlan plan =
        forTable(advice.table, [&] { return TablePlan::make(project, project.table(table), databases); });
    if (!plan.window.inputs.refresh)
        return of(project, Preview::of(plan), cancellation);
    return of(project, *buildPreview(project, {.table = advice.table, .findsDeletes = false}, cancellation),
              cancellation);
}

Advice Advice::of(const Project& project, const Preview& preview, const Cancellation& cancellation, Curve curve)
{
    const TablePlan& plan = *preview.plan;
    Advice advice = blankAdvice(project, plan.definition());
    if (!advice.obstacle.isEmpty())
        return advice;
    const MissedRows missed = MissedRows::of(preview, plan.window);
    advice.missedNow = missed.catchable;
    advice.catchesMissed = missed.limit;
    advice.reach = reachOf(preview, plan.window);
    advice.time = preview.time;

    forTable(advice.table, [&] {
        const Databases databases = Databases::forReading(project, plan.definition().source, cancellation);
        const bool hasPast = plan.checkpoint && plan.checkpoint->settings.deltaKind == advice.kind && !advice.usesLog;
        std::vector<LateGroup> evidence;
        if (hasPast) {
            advice.evidence = preview.evidence;
            evidence = gatherLateRows(advice, *databases.warehouse, preview);
            setOutliersAside(advice, evidence);
        }
        advice.measured = CommitLags::measure(*databases.source, plan.source, {advice.kind, advice.current});
        if (advice.measured) {
            // A row's lag is exact, where the lateness of a missed row is only a bound. But the source has forgotten
            // the commits of the rescued rows that have changed since.
            evidence = advice.measured->lags;
            if (advice.worstRescued)
                evidence.push_back({advice.worstRescued->length, 0});
            setOutliersAside(advice, evidence);
        }
        if (plan.checkpoint && plan.definition().isTimed())
            advice.audit = RunHistory(databases.warehouse.get(), project.id)
                               .commitAuditOf(plan.target.checkpointKey(), systemTime());
        if (advice.audit) {
            std::ranges::copy(advice.audit->lags(), std::back_inserter(evidence));
            setOutliersAside(advice, evidence);
        } else if (advice.usesLog) {
            advice.obstacle = tr("The log has not shown a change with a timestamp yet. Each run records how long such "
                                 "changes waited for their commits.");
            return;
        }
        advice.rowsWeighed = rowsLaterThan(evidence, -1);
        recommend(advice, evidence);
        if (curve == Curve::LeftOut)
            return;
        const std::optional<Position> refresh = hasPast ? plan.checkpoint->cursor.refresh : std::nullopt;
        std::optional<Position> end = refresh || !advice.measured ? refresh : plan.window.inputs.present;
        if (!end && advice.audit)
            end = plan.source.scale.ofInstant(databases.source->clock());
        if (end)
            plot(advice, evidence, *databases.source, plan.source, *end);
    });
    return advice;
}

PreviewPtr buildAdvisedPreview(const Project& project, const PreviewRequest& request, const Cancellation& cancellation,
                               const std::function<void(PreviewPtr)>& sketched)
{
    const auto preview = buildPreview(project, request, cancellation, sketched);
    if (preview->window.inputs.refresh)
        preview->recommendedOverlap = Advice::of(project, *preview, cancellation, Advice::Curve::LeftOut).recommended;
    return preview;
}

PreviewSummary summariseNextRun(const Project& project, const QString& table, bool isFull,
                                const Cancellation& cancellation)
{
    constexpr qint64 mostRowsCompared = 50'000;
    PreviewSummary summary{.table = table};
    const auto error = errorOf([&] {
        if (const qint64 rows = isFull ? countSourceRows(project, table, cancellation) : 0; rows > mostRowsCompared) {
            summary.counts[Verdict::New] = rows;
            summary.time = systemTime();
            summary.isOnlyCounted = true;
            return;
        }
        const PreviewPtr preview = buildAdvisedPreview(project, {.table = table}, cancellation);
        summary = PreviewSummary::of(*preview, preview->window);
    });
    if (error && error->kind == Error::Kind::Refused)
        throw Error(*error);
    summary.error = error;
    return summary;
}

QString Advice::headline() const
{
    if (!obstacle.isEmpty())
        return obstacle;
    if (usesLog && audit && audit->untouched > 0)
        return tr("Keep using the log, because no overlap would have caught every change.");
    if (usesLog && recommended)
        return tr("Without the log, use an overlap of %1.").arg(recommended->label(kind));
    if (!recommended)
        return tr("There is too little evidence to advise. Keep %1 for now.").arg(current.label(kind));
    if (*recommended > current)
        return tr("Raise the overlap from %1 to %2.").arg(current.label(kind), recommended->label(kind));
    if (*recommended < current)
        return tr("An overlap of %2 would be enough, instead of %1.")
            .arg(current.label(kind), recommended->label(kind));
    return (enoughEvidence ? tr("Keep %1.")
                           : tr("Keep %1, because there is too little evidence for a shorter overlap."))
        .arg(current.label(kind));
}

QString Advice::lateRowsText() const
{
    const QString period =
        tr("%1 over %2")
            .arg(counted(runs, "%1 incremental run", "%1 incremental runs"), counted(days, "%1 day", "%1 days"));
    if (lateRows() == 0)
        return tr("No late row was seen in %1.").arg(period);
    return tr("The advice is based on %1: %2 caught in %3, %4 that the next run's overlap catches, and %5 beyond the "
              "overlap.")
        .arg(counted(lateRows(), "%1 late row", "%1 late rows"), number(rescued), period, number(waiting),
             number(missed));
}

QString Advice::outliersText() const
{
    if (outliers == 0)
        return {};
    const QString furthest = Limit{floorTo(furthestOutlier.length, unitOf(kind))}.label(kind);
    return counted(outliers, "%1 row is an outlier", "%1 rows are outliers") + ", "
           + tr("up to %1 late, which no overlap should have to cover. Such rows are a job for the sweep or a repair.")
                 .arg(furthest);
}

std::optional<Limit> Advice::overlapForAll() const
{
    if (!audit || audit->untouched > 0)
        return std::nullopt;
    return Limit{floorTo(std::ranges::max(audit->lags(), {}, &LateGroup::lateness).lateness, oneDay) + oneDay};
}

QString Advice::auditText() const
{
    if (!audit)
        return {};
    const QString period = Limit{floorTo(audit->span(), oneMinute) + oneMinute}.label(DeltaKind::Timestamp);
    const QString seen = tr("The log has shown changes to %1, committed within %2.")
                             .arg(rowsText(audit->rows() + audit->untouched), period);
    if (const auto overlap = overlapForAll())
        return seen + ' ' + tr("An overlap of %1 would have caught them all.").arg(overlap->label(kind));
    return seen + ' '
           + counted(audit->untouched, "%1 update left the timestamp alone, so no overlap would have caught it.",
                     "%1 updates left the timestamp alone, so no overlap would have caught them.");
}

QString Advice::grounds() const
{
    if (!obstacle.isEmpty())
        return {};
    if (usesLog && !overlapForAll())
        return auditText();
    QStringList sentences{auditText()};
    if (measured) {
        sentences << tr("The time from timestamp to commit was measured on %1, committed within %2.")
                         .arg(rowsText(measured->rows),
                              Limit{floorTo(measured->span, oneMinute) + oneMinute}.label(DeltaKind::Timestamp));
        if (measured->bulkRows > 0)
            sentences << tr("Bulk loads of old rows are left out (%1).").arg(rowsText(measured->bulkRows));
    }
    if (!(measured || audit) || runs + lateRows() > 0)
        sentences << lateRowsText();
    if (worst)
        sentences << tr("The advice covers a lateness of %1, the worst apart from any outliers, with a margin of at "
                        "least %2%.")
                         .arg(worst->label(kind), number(marginPercent));
    if (catchesMissed)
        sentences << tr("It also catches the %1 that the next run would miss.").arg(rowsText(missedNow));
    if (lasting && lasting < recommended)
        sentences << tr("After that, or after a repair, %1 would be enough.").arg(lasting->label(kind));
    sentences << outliersText();
    if (!enoughEvidence && usesLog)
        sentences << tr("A shorter overlap is advised only after a week of changes.");
    else if (!enoughEvidence)
        sentences
            << tr("A shorter overlap is advised only after %1 late rows in %2 runs, or after %3 runs over %4 days.")
                   .arg(number(manyLateRows), number(fewRuns), number(manyRuns), number(manyDays));
    if (!reach.isEmpty()) {
        sentences << reach << evidence.text(time);
        if (!evidence.isFresh(time) && evidence.wrongRows() == 0)
            sentences << tr("Verify the table too, because runs cannot see rows that are later than their overlap.");
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace dd
