#include "models/viewmodels/ProjectSentence.h"

namespace dd {

namespace {

/// The tables that have something in common.
struct Concern {
    void add(const TableDefinition& table, qint64 count = 0)
    {
        first = tables++ == 0 ? &table : first;
        rows += count;
    }
    /// Its name if there is one, else their number.
    QString who() const { return tables == 1 ? first->name : counted(tables, "%1 table", "%1 tables"); }

    const TableDefinition* first = nullptr;
    qint64 tables = 0;
    qint64 rows = 0;
};

void addTo(Forecast& sum, const Forecast& forecast)
{
    for (const Verdict verdict : reportedVerdicts)
        sum.counts[verdict] += forecast.counts[verdict];
    sum.missed.all += forecast.missed.all;
    sum.reread += forecast.reread;
}

class ProjectTally
{
public:
    explicit ProjectTally(const Workspace& workspace)
        : m_workspace(workspace), m_savedOverlap(Limit::days(workspace.document().savedProject().preferences.pruneDays))
    {
        const Project& project = workspace.project();
        const QString plan = workspace.chosenPlan();
        const QStringList planned = plan.isEmpty() ? QStringList() : project.plan(plan).tables();
        const QSet<QString> inPlan(planned.begin(), planned.end());
        for (const TableDefinition& table : project.tables) {
            const TableStatus* status = workspace.statusOf(table.name);
            if (status)
                addTrouble(table, *status);
            if (table.paused)
                paused.add(table);
            else if (!plan.isEmpty() && !inPlan.contains(table.name))
                outsidePlan << table.name;
            else if (!status || status->canRun)
                addForecast(table);
        }
    }

    Concern blocked, failed, overdue, wrong, paused, known, unknown, reloaded;
    QStringList outsidePlan;
    Forecast shown;
    Forecast saved; ///< With the saved Prune Days.
    bool knowsSaved = true;
    Limit recommended;
    QString neediest;
    std::optional<Position> oldest;

private:
    void addTrouble(const TableDefinition& table, const TableStatus& status)
    {
        if (status.loadStatus == LoadStatus::WrongRows)
            wrong.add(table, status.evidence.wrongRows());
        if (table.paused)
            return;
        if (!status.canRun)
            blocked.add(table);
        else if (status.failedRun != 0)
            failed.add(table);
        else if (status.loading == LoadStatus::Overdue)
            overdue.add(table);
    }

    void addForecast(const TableDefinition& table)
    {
        const PreviewSummary* summary = m_workspace.summaryOf(table);
        const Forecast* forecast = summary ? summary->forecastWith(m_workspace.shownOverlapOf(table)) : nullptr;
        if (!forecast)
            return unknown.add(table);

        known.add(table);
        addTo(shown, *forecast);
        const Forecast* before = table.followsPruneDays() ? summary->forecastWith(m_savedOverlap) : forecast;
        knowsSaved = knowsSaved && before;
        addTo(saved, before ? *before : *forecast);
        oldest = std::min(oldest.value_or(summary->time), summary->time);
        if (table.followsPruneDays() && summary->recommended > recommended)
            std::tie(recommended, neediest) = std::tuple(summary->recommended.value(), table.name);
        if (summary->window.isFull() && !table.isReadWhole())
            reloaded.add(table, summary->sourceRows());
    }

    const Workspace& m_workspace;
    Limit m_savedOverlap;
};

/// The worst first, each with the first table that has it.
std::vector<std::pair<QString, const TableDefinition*>> troublesOf(const ProjectTally& tally)
{
    std::vector<std::pair<QString, const TableDefinition*>> troubles;
    if (tally.blocked.tables > 0)
        troubles.emplace_back(tally.blocked.tables == 1 ? tr("%1 cannot run.").arg(tally.blocked.who())
                                                        : tr("%1 tables cannot run.").arg(number(tally.blocked.tables)),
                              tally.blocked.first);
    if (tally.failed.tables > 0)
        troubles.emplace_back(tr("The last run failed for %1.").arg(tally.failed.who()), tally.failed.first);
    if (tally.wrong.tables > 0)
        troubles.emplace_back(tr("Known to be wrong: %1 of %2.").arg(rowsText(tally.wrong.rows), tally.wrong.who()),
                              tally.wrong.first);
    if (tally.overdue.tables > 0)
        troubles.emplace_back(tr("A run is overdue for %1.").arg(tally.overdue.who()), tally.overdue.first);
    return troubles;
}

/// What the forecast rests on, and what it leaves out.
QStringList asidesOf(const Workspace& workspace, const ProjectTally& tally, bool isReading)
{
    QStringList asides;
    const int savedDays = workspace.document().savedProject().preferences.pruneDays;
    if (workspace.shownPruneDays() != savedDays && tally.knowsSaved && tally.known.tables > 0)
        asides << differenceOf(tally.shown, tally.saved, Limit::days(savedDays).label(DeltaKind::Timestamp));
    if (tally.reloaded.tables > 0)
        asides << tr("It includes a full load of %1, which reads %2.")
                      .arg(tally.reloaded.who(), rowsText(tally.reloaded.rows));
    if (!tally.outsidePlan.isEmpty())
        asides << tr("Not in this plan: %1.")
                      .arg(tally.outsidePlan.size() == 1 ? tally.outsidePlan.first()
                                                         : counted(tally.outsidePlan.size(), "%1 table", "%1 tables"));
    if (tally.paused.tables > 0)
        asides << tr("Paused: %1.").arg(tally.paused.who());

    if (tally.unknown.tables > 0 && isReading)
        asides << tr("Previewed %1 of %2…")
                      .arg(number(tally.known.tables), number(tally.known.tables + tally.unknown.tables));
    else if (tally.unknown.tables > 0 && workspace.project().production)
        asides << tr("A production source is read only when you ask, so there is no preview of %1.")
                      .arg(tally.unknown.who());
    else if (tally.unknown.tables > 0)
        asides << tr("There is no preview of %1.").arg(tally.unknown.who());
    else if (tally.shown.missed.all == 0 && tally.wrong.tables == 0 && tally.known.tables > tally.reloaded.tables)
        asides << (tally.outsidePlan.isEmpty() && tally.paused.tables == 0
                       ? tr("No row is missed, as far back as the previews looked.")
                       : tr("The tables that it loads miss no row, as far back as the previews looked."));
    if (tally.oldest && !(tally.unknown.tables > 0 && isReading))
        asides << tr("Previewed %1.").arg(ageText(systemTime() - *tally.oldest).text());
    return asides;
}

} // namespace

ProjectSentence ProjectSentence::of(const Workspace& workspace)
{
    const auto& status = workspace.status();
    if (workspace.isWriting())
        return {{{tr("The warehouse is being written to.")},
                 {.text = ' ' + tr("The figures follow when that has ended."), .isAside = true}}};
    if (!status)
        return {{{tr("Connecting…")}}};
    if (status->sourceFault || status->warehouseFault)
        return {{{tr("Nothing is known while a database cannot be reached."), Verdict::Missed}}};

    const ProjectTally tally(workspace);
    const bool isReading =
        workspace.previewSummaries().isReading() || workspace.preview().isLoading() || !workspace.hasFreshStatus();
    ProjectSentence sentence{.neediestTable = tally.neediest,
                             .lacksPreviews = tally.unknown.tables > 0 && !isReading,
                             .tablesOutsidePlan = tally.outsidePlan};
    std::vector<Phrase>& phrases = sentence.phrases;

    QStringList asides;
    for (const auto& [text, table] : troublesOf(tally)) {
        if (!phrases.empty()) {
            asides << text;
            continue;
        }
        phrases = {{text, Verdict::Missed}, {" "}};
        sentence.table = table->name;
        sentence.nextStep = nextStepOf(workspace, *table);
    }

    const bool isWhatIf =
        workspace.document().isModified() || workspace.shownPruneDays() != workspace.project().preferences.pruneDays;
    if (tally.known.tables > 0)
        std::ranges::move(headlineOf(tally.shown, isWhatIf ? Mood::WhatIf : Mood::Fact, workspace.chosenPlan()),
                          std::back_inserter(phrases));
    else if (phrases.empty() && tally.unknown.tables > 0)
        phrases.push_back({isReading ? tr("Previewing the tables…") : tr("The next run has not been previewed.")});
    else if (phrases.empty())
        phrases.push_back({tr("The next run loads no table.")});
    phrases.push_back({.text = ' ' + (asides + asidesOf(workspace, tally, isReading)).join(' '), .isAside = true});

    if (tally.recommended > Limit::days(workspace.shownPruneDays()))
        sentence.recommendedPruneDays = int(tally.recommended.length / oneDay);
    return sentence;
}

} // namespace dd
