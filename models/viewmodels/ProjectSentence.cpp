#include "models/viewmodels/ProjectSentence.h"

namespace dd {
namespace {

/// The tables that share some trouble.
struct Concern {
    void add(const QString& table, qint64 count = 0)
    {
        first = tables++ == 0 ? table : first;
        rows += count;
    }
    /// Its name if there is one, else their number.
    QString who() const { return tables == 1 ? first : counted(tables, "%1 table", "%1 tables"); }

    QString first;
    qint64 tables = 0;
    qint64 rows = 0;
};

struct ProjectTally {
    explicit ProjectTally(const Workspace& workspace)
    {
        for (const TableDefinition& table : workspace.project().tables) {
            const TableStatus* status = workspace.statusOf(table.name);
            if (status && status->loadStatus == LoadStatus::WrongRows)
                wrong.add(table.name, status->evidence.wrongRows());
            if (table.paused) {
                paused.add(table.name);
                continue;
            }
            const PreviewSummary* previewSummary = workspace.previewSummaries().of(table.name);
            if (status && status->failedRun != 0)
                failed.add(table.name);
            else if (status && (status->loading == LoadStatus::Failed || status->loading == LoadStatus::Overdue))
                ill.add(table.name);

            if (previewSummary && !previewSummary->error) {
                loading.add(table.name, previewSummary->loads());
                oldest = std::min(oldest.value_or(previewSummary->time), previewSummary->time);
                if (previewSummary->missed.all > 0)
                    missing.add(table.name, previewSummary->missed.all);
            } else if (status && status->canRun) {
                (previewSummary || status->fullReason.isEmpty() ? unknown : full).add(table.name);
            }
        }
    }

    Concern loading, full, unknown, missing, failed, ill, wrong, paused;
    std::optional<Position> oldest;
};

} // namespace

ProjectSentence ProjectSentence::of(const Workspace& workspace)
{
    const auto& status = workspace.status();
    if (workspace.isWriting())
        return {{{tr("The warehouse is being written to. The figures follow when that has ended.")}}};
    if (!status)
        return {{{tr("Connecting…")}}};
    if (status->sourceFault || status->warehouseFault)
        return {{{tr("Nothing is known while a database cannot be reached."), Verdict::Missed}}};

    const ProjectTally tally(workspace);
    const bool isReading = workspace.previewSummaries().isReading() || workspace.preview().isLoading();
    ProjectSentence sentence;
    const auto say = [&](const QString& text, std::optional<Verdict> about = {}) {
        sentence.phrases.push_back({(sentence.phrases.empty() ? "" : " ") + text, about});
    };
    const auto propose = [&](NextStep step, const QString& table = {}) {
        if (sentence.nextStep == NextStep::None)
            std::tie(sentence.nextStep, sentence.table) = std::tie(step, table);
    };
    if (tally.failed.tables > 0) {
        say(tr("The last run failed for %1.").arg(tally.failed.who()), Verdict::Missed);
        propose(NextStep::OpenRun, tally.failed.first);
    }
    if (tally.wrong.tables > 0) {
        say(tr("Known to be wrong: %1 of %2.").arg(rowsText(tally.wrong.rows), tally.wrong.who()), Verdict::Missed);
        propose(NextStep::ShowTable, tally.wrong.first);
    }
    if (tally.ill.tables > 0) {
        say(tr("Something is wrong with %1: see Health.").arg(tally.ill.who()), Verdict::Missed);
        propose(NextStep::ShowTable, tally.ill.first);
    }
    if (tally.paused.tables > 0)
        say(tr("Paused: %1.").arg(tally.paused.who()));
    if (tally.loading.tables > 0) {
        say(tr("The next run loads "));
        sentence.phrases.push_back({rowsText(tally.loading.rows), Verdict::New});
        say(tr("from %1.").arg(tally.loading.who()));
    }
    if (tally.full.tables > 0)
        say((tally.loading.tables > 0 ? tr("A full load of %1 comes on top.") : tr("A full load is due for %1."))
                .arg(tally.full.who()));
    if (tally.missing.tables > 0) {
        say(tr("It will miss %1 of %2.").arg(rowsText(tally.missing.rows), tally.missing.who()), Verdict::Missed);
        propose(NextStep::ShowTable, tally.missing.first);
    } else if (!isReading && tally.loading.tables > 0 && tally.unknown.tables == 0 && tally.wrong.tables == 0
               && !status->runs.empty()) {
        say(tr("It misses none, as far back as each preview looked."));
    }
    if (tally.unknown.tables > 0 && !isReading) {
        say(workspace.project().production
                ? tr("A production source is read only when you ask, so there is no preview of %1.")
                      .arg(tally.unknown.who())
                : tr("There is no preview of %1.").arg(tally.unknown.who()));
        propose(NextStep::PreviewAll);
    }
    if (status->runs.empty() && workspace.canWrite())
        propose(NextStep::Run);
    if (sentence.phrases.empty())
        say(tr("Previewing the tables…"));

    if (isReading && tally.unknown.tables > 0)
        sentence.age = tr("Previewed %1 of %2…")
                           .arg(number(tally.loading.tables), number(tally.loading.tables + tally.unknown.tables));
    else if (tally.oldest)
        sentence.age = tr("Previewed %1").arg(ageText(systemTime() - *tally.oldest).text());
    return sentence;
}

} // namespace dd
