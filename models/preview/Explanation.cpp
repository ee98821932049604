#include "models/preview/Explanation.h"

#include "models/plan/TablePlan.h"
#include "models/preview/MissedRows.h"
#include "models/source/CaptureMethod.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString warehouseSide(const Preview& preview, const RowFacts& facts, const PreviewRow& row)
{
    const SourceTable& table = preview.plan->source;
    if (facts.match == Match::Left)
        return tr("it has left the filter");
    if (row.differsIn.empty())
        return tr("not in the warehouse");
    const QString columns =
        (row.differsIn.size() == 1 ? tr("%1 differs in the warehouse") : tr("%1 differ in the warehouse"))
            .arg(namesAt(table.loaded, row.differsIn).join(", "));
    if (table.version && !row.warehouseVersion.isNull()) {
        const QString version = row.values[table.indexOf(*table.version)].text();
        if (version != row.warehouseVersion.text())
            return tr("the warehouse has version %1, the source %2").arg(row.warehouseVersion.text(), version) + "; "
                   + columns;
    }
    return columns;
}

QString missedReason(const Preview& preview, const Window& window, const PreviewEntry& entry, const QString& gap)
{
    if (entry.facts.isSkipped)
        return captureMethodOf(preview.table).textOf(CaptureRemark::HiddenChange);
    if (!entry.facts.dated || !window.from)
        return tr("Its change column is empty, and an append table never loads such a row");
    return entry.position == *window.from ? tr("It lies exactly at the window's start, which is not included")
                                          : tr("It lies %1 before the window opens").arg(gap);
}

QString whatWouldCatch(const Preview& preview, const MissedRows& missed)
{
    if (!missed.limit)
        return missed.outliers == missed.all ? tr("; that is too far back for a window.")
                                             : tr("; no window reaches them.");
    const QString caught = rowsText(missed.catchable);
    if (preview.recommendedOverlap < missed.limit)
        return tr("; a longer overlap would catch %1.").arg(caught);
    return tr("; the recommended overlap of %1 would catch %2.")
        .arg(preview.recommendedOverlap.value().label(preview.table.deltaKind), caught);
}

QString sweepSentence(const MissedRows& missed)
{
    return missed.repairedBy && missed.healable > 0
               ? tr("The sweep repairs %1 by %2.").arg(rowsText(missed.healable), momentText(*missed.repairedBy))
               : QString();
}

void describeMissed(std::vector<Phrase>& phrases, const Preview& preview, const MissedRows& missed)
{
    phrases.push_back({" "});
    if (missed.catchable + missed.outliers == missed.all)
        phrases.push_back(
            {counted(missed.all, "%1 older row will be missed", "%1 older rows will be missed"), Verdict::Missed});
    else
        phrases.push_back({counted(missed.all, "%1 row will be missed", "%1 rows will be missed"), Verdict::Missed});
    phrases.push_back({whatWouldCatch(preview, missed)});
    if (const QString sweep = sweepSentence(missed); !sweep.isEmpty())
        phrases.push_back({' ' + sweep});
    else if (missed.catchable < missed.all)
        phrases.push_back({' ' + tr("Repair the table, under Verify.")});
}

QString findingsSentence(const Preview& preview)
{
    return preview.foundByVerify.empty()
               ? QString()
               : tr("Verify found wrong rows further back: %1.").arg(rowsText(std::ssize(preview.foundByVerify)));
}

QString repairOf(const Preview& preview, const RowFacts& facts)
{
    const std::optional<Position> time = preview.evidence.repairedBy(preview.time);
    return time && MissedRows::canBeRepairedBySweep(preview, facts)
               ? "; " + tr("the sweep repairs it by %1").arg(momentText(*time))
               : QString();
}

bool rescuesByKeys(const Preview& preview, const Window& window)
{
    return std::ranges::any_of(preview.segments(window), [&](const Segment& segment) {
        return segment.verdict == Verdict::Late && segment.facts().absence == Absence::FoundByKeys
               && window.place(segment.entries.front().position) == Window::Place::Before;
    });
}

std::vector<Phrase> describeRun(const Preview& preview, const Window& window)
{
    const Forecast forecast = Forecast::of(preview, window);
    const VerdictCounts& counts = forecast.counts;
    std::vector<Phrase> phrases;
    if (window.isFull())
        phrases.push_back(
            {tr("The next run is a full load, because %1. It loads ").arg(preview.plan->fullReason.text())});
    else
        phrases.push_back({tr("The next run loads ")});
    phrases.push_back({forecast.loads() == 0 ? tr("no rows") : rowsText(forecast.loads()), Verdict::New});
    if (counts[Verdict::Late] > 0)
        phrases.insert(phrases.end(), {{", "},
                                       {tr("%1 caught").arg(number(counts[Verdict::Late])), Verdict::Late},
                                       {rescuesByKeys(preview, window) ? tr(" by the overlap or by comparing keys")
                                                                       : tr(" by the overlap")}});
    if (counts[Verdict::Deleted] > 0)
        phrases.push_back({tr(", and deletes %1").arg(number(counts[Verdict::Deleted]))});
    phrases.push_back({"."});
    if (preview.firstLoad)
        phrases.push_back({' ' + preview.firstLoad->sentence()});
    if (counts[Verdict::Held] > 0)
        phrases.push_back({counted(counts[Verdict::Held], " %1 is held back.", " %1 are held back.")});
    if (counts[Verdict::Missed] > 0)
        describeMissed(phrases, preview, forecast.missed);
    if (!preview.foundByVerify.empty())
        phrases.push_back({' ' + findingsSentence(preview), Verdict::Missed});
    return phrases;
}

QString ownReason(const Preview& preview, const Window& window, const PreviewEntry& entry, const PreviewRow& row)
{
    const RowFacts& facts = entry.facts;
    const auto gap = [&](std::optional<Position> edge) {
        return Limit{std::abs(minus(edge.value_or(entry.position), entry.position))}.label(window.inputs.scale.kind);
    };
    const auto withWarehouse = [&](const QString& timing) {
        return timing + "; " + warehouseSide(preview, facts, row);
    };

    switch (verdictOf(facts, entry.position, window)) {
    case Verdict::Missed:
        return withWarehouse(missedReason(preview, window, entry, gap(window.from))) + repairOf(preview, facts);
    case Verdict::Late:
        if (window.place(entry.position) == Window::Place::Before)
            return withWarehouse(facts.inDeletes ? tr("Its key was changed or used again, which the trigger noted")
                                                 : tr("No window reaches it, but comparing keys finds it"));
        return withWarehouse(entry.position == window.inputs.refresh
                                 ? tr("It lies exactly at the last refresh")
                                 : tr("It lies %1 before the last refresh").arg(gap(window.inputs.refresh)));
    case Verdict::Changed:
    case Verdict::New:
        if (window.isFull())
            return window.inputs.append && !facts.replacesOnly ? tr("A full load replaces all rows")
                                                               : withWarehouse(tr("A full load reads every row"));
        if (!facts.dated && !window.inputs.followsLog)
            return withWarehouse(tr("Its change column is empty, so every run reads it"));
        return facts.match == Match::Different ? withWarehouse(tr("Updated since the last run"))
                                               : tr("Created since the last run");
    case Verdict::Deleted:
        if (facts.match == Match::Left)
            return tr("It has left the table's filter");
        return preview.table.filter.isEmpty() ? tr("Gone from the source")
                                              : tr("Gone from the source, or from the table's filter");
    case Verdict::Held:
        if (facts.absence == Absence::FoundLater && window.place(entry.position) != Window::Place::After)
            return tr("No window reaches it; the next run that compares keys loads it");
        return tr("It lies %1 after the window closes, so a later run loads it").arg(gap(window.range.upTo));
    case Verdict::Unchanged:
        return facts.isSkipped && !facts.inDeletes ? captureMethodOf(preview.table).textOf(CaptureRemark::AlreadyLoaded)
                                                   : tr("Already loaded: the warehouse has the same values");
    case Verdict::Outside:
        break;
    }
    return facts.match == Match::Absent ? tr("It lies before the starting value that was set for the table")
                                        : tr("Loaded earlier, and before the window");
}

} // namespace

QString reasonFor(const Preview& preview, const Window& window, const PreviewEntry& entry, const PreviewRow& row)
{
    const QString reason = ownReason(preview, window, entry, row);
    const bool goesByStamp = !window.isFull() && entry.facts.dated;
    const WatchedStamp* watched = goesByStamp ? preview.plan->source.movedBy(row.values) : nullptr;
    return watched ? reason + "; " + tr("the timestamp that changed is %1").arg(watched->watch.stampText()) : reason;
}

std::vector<Phrase> summaryOf(const Preview& preview, const Window& window)
{
    std::vector<Phrase> phrases = describeRun(preview, window);
    if (const QString reach = reachOf(preview, window); !reach.isEmpty())
        phrases.push_back({.text = ' ' + reach + ' ' + preview.evidence.text(preview.time), .isAside = true});
    return phrases;
}

std::vector<Phrase> fillPhrases(const QString& form, const std::vector<Phrase>& arguments)
{
    static const QRegularExpression placeholder("%([1-9])");
    std::vector<Phrase> phrases;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(form)) {
        phrases.push_back({form.mid(done, match.capturedStart() - done)});
        phrases.push_back(arguments.at(match.captured(1).toUInt() - 1));
        done = match.capturedEnd();
    }
    phrases.push_back({form.mid(done)});
    return phrases;
}

std::vector<Phrase> headlineOf(const Forecast& forecast, Mood mood, const QString& plan)
{
    const qint64 missed = forecast.missed.all;
    const bool isFact = mood == Mood::Fact;
    QString form = isFact ? tr("%1 loads %2.") : tr("%1 would load %2.");
    if (missed > 0)
        form = isFact ? tr("%1 loads %2 and %3.") : tr("%1 would load %2 and %3.");
    return fillPhrases(form, {{plan.isEmpty() ? tr("The next run") : tr("The next run of %1").arg(plan)},
                              {forecast.loads() == 0 ? tr("no rows") : rowsText(forecast.loads()), Verdict::New},
                              {(isFact ? tr("misses %1") : tr("miss %1")).arg(number(missed)), Verdict::Missed}});
}

QString differenceOf(const Forecast& tried, const Forecast& saved, const QString& savedOverlap)
{
    QStringList parts;
    const auto compare = [&](qint64 change, const QString& more, const QString& fewer) {
        if (change != 0)
            parts << (change > 0 ? more : fewer).arg(number(std::abs(change)));
    };
    compare(saved.missed.all - tried.missed.all, tr("%1 more caught"), tr("%1 more missed"));
    compare(tried.counts[Verdict::Held] - saved.counts[Verdict::Held], tr("%1 more held back"),
            tr("%1 fewer held back"));
    compare(tried.reread - saved.reread, tr("%1 more read again"), tr("%1 fewer read again"));
    return tr("Compared with %1: %2.").arg(savedOverlap, parts.isEmpty() ? tr("no row differs") : parts.join(", "));
}

std::vector<Phrase> briefOf(const Preview& preview, const Window& window, const std::optional<Window>& saved)
{
    const Forecast forecast = Forecast::of(preview, window);
    QStringList asides;
    if (window.isFull())
        asides << tr("It is a full load of %1, because %2.")
                      .arg(rowsText(forecast.sourceRows()), preview.plan->fullReason.text());
    if (preview.firstLoad)
        asides << preview.firstLoad->sentence();

    const WindowInputs& inputs = saved ? saved->inputs : window.inputs;
    if (saved && !window.isFull()
        && std::tie(inputs.lower, inputs.upper) != std::tie(window.inputs.lower, window.inputs.upper)) {
        const QString label =
            inputs.lower == window.inputs.lower ? tr("the saved upper limit") : inputs.lower.label(inputs.scale.kind);
        asides << differenceOf(forecast, Forecast::of(preview, *saved), label);
    } else {
        asides << findingsSentence(preview) << sweepSentence(forecast.missed) << reachOf(preview, window);
    }
    asides.removeAll(QString());

    std::vector<Phrase> phrases = headlineOf(forecast, saved ? Mood::WhatIf : Mood::Fact);
    phrases.push_back({.text = ' ' + asides.join(' '), .isAside = true});
    return phrases;
}

QString plainText(const std::vector<Phrase>& phrases)
{
    QString text;
    for (const Phrase& phrase : phrases)
        text += phrase.text;
    return text;
}

QString reachOf(const Preview& preview, const Window& window)
{
    if (!preview.searchedAfter || !window.inputs.refresh || !preview.plan->target.comparable())
        return {};
    const DeltaScale& scale = window.inputs.scale;
    const Position unit = scale.kind == DeltaKind::Pointer ? 1 : oneMinute;
    const Limit reach{floorTo(minus(*window.inputs.refresh, *preview.searchedAfter), unit)};
    return tr("It looked for missed rows back to %1, which is %2 before the last refresh.")
        .arg(scale.text(*preview.searchedAfter).section(' ', 0, 0), reach.label(scale.kind));
}

} // namespace dd
