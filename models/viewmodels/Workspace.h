#pragma once

#include "models/health/ProjectStatus.h"
#include "models/jobs/FollowJob.h"
#include "models/jobs/RunJob.h"
#include "models/jobs/RunWatch.h"
#include "models/verify/Trace.h"
#include "models/viewmodels/PreviewSession.h"
#include "models/viewmodels/PreviewSummaries.h"

namespace dd {

/// All that the console's panes share about the open project.
class Workspace : public QObject
{
    Q_OBJECT
public:
    /// Throws if the project cannot be opened.
    explicit Workspace(const QString& path, std::shared_ptr<Keyring> keyring = {});

    ProjectDocument& document() { return m_document; }
    const ProjectDocument& document() const { return m_document; }
    const Project& project() const { return m_document.project(); }
    PreviewSession& preview() { return m_preview; }
    const PreviewSession& preview() const { return m_preview; }
    RunJob& run() { return m_run; }
    FollowJob& follower() { return m_follower; }
    const PreviewSummaries& previewSummaries() const { return m_previewSummaries; }
    const RunWatch& watch() const { return m_watch; }

    /// The table that the subtabs show; null if there is none.
    const TableDefinition* currentTable() const { return m_preview.table(); }
    void setCurrentTable(const QString& table);

    /// Nothing until it has first been read.
    const std::optional<ProjectStatus>& status() const { return m_status; }
    /// False while it is being read again.
    bool hasFreshStatus() const { return !m_statusIsStale; }
    /// Null if it is not known.
    const TableStatus* statusOf(const QString& table) const;
    const TableStatus* currentStatus() const { return currentTable() ? statusOf(currentTable()->name) : nullptr; }
    /// Like currentStatus(), in the light of the table's last preview, if that still holds.
    std::optional<TableStatus> healthOf(const QString& table) const;

    /// One that `project` does not have, nor the source when the status was last read.
    QString freeSuffix(const Project& project) const;
    /// Reads the status and the preview again.
    void reload();
    /// The same at the user's wish, and so also from a production source: of the current table, or of all.
    void previewCurrent();
    void previewAll();

    bool isReadOnly() const { return m_readOnly; }
    void setReadOnly(bool readOnly);
    /// Whether a run or another write is under way.
    bool isWriting() const { return m_run.isRunning() || m_write.isBusy(); }
    bool canWrite() const { return !m_readOnly && !isWriting(); }

    /// As ProjectDocument::edit(), but refused in read-only mode.
    std::optional<Error> edit(const QString& text, const std::function<void(Project&)>& change, int field = -1);
    /// Like edit(), with an Error sent to announced(). True if it was made.
    bool editOrAnnounce(const QString& text, const std::function<void(Project&)>& change);
    /// One such edit, which also announces what follows from it.
    bool setSuffix(const QString& table, const QString& suffix);
    // These edits are what-ifs until they are saved, so read-only mode allows them.
    /// Makes the limits that are being tried the current table's own.
    void applyWhatIf();
    void setPruneDays(int days);

    /// Prune Days, or the value that it is being dragged to. That is no edit yet, so that a drag stays smooth.
    int shownPruneDays() const { return m_draggedPruneDays.value_or(project().preferences.pruneDays); }
    void dragPruneDays(int days);
    Limit shownOverlapOf(const TableDefinition& table) const;
    /// Null if it is not known, and for a table that cannot run.
    const PreviewSummary* summaryOf(const TableDefinition& table) const;

    /// The tables whose settings have been typed, but are not in the project yet.
    const QStringList& draftedTables() const { return m_draftedTables; }
    void setDraftedTables(const QStringList& tables);
    bool hasUnsavedChanges() const { return m_document.isModified() || !m_draftedTables.isEmpty(); }
    void discardChanges();

    /// What the Run button starts. It is empty for all tables.
    QString chosenPlan() const { return project().findPlan(m_chosenPlan) ? m_chosenPlan : QString(); }
    void choosePlan(const QString& plan);

    /// Verify has recorded what it found, or a repair has been started. verified() follows once nothing is writing.
    void noteVerified();

    void startRun(RunOptions options);
    /// Stops the run or the write that is under way.
    void stop()
    {
        m_run.stop();
        m_write.requestStop();
    }
    /// Writes to a database in the background, if canWrite(), and then announces what `work` returns, or its Error.
    void writeAndTell(const std::function<QString(const Project&, const Cancellation&)>& work);
    /// Like writeAndTell(), and it announces `success`.
    void write(const std::function<void(const Project&, const Cancellation&)>& work, const QString& success);

signals:
    void currentTableChanged();
    void statusChanged();

    /// What isReadOnly() or isWriting() say.
    void abilitiesChanged();
    void announced(dd::Health tone, const QString& text);
    void pruneDaysDragged();
    void draftsChanged();
    void draftsDiscarded();
    void planChosen();
    // From one pane to another.
    void tableWanted(const QString& table);
    /// `setting` is the object name of a field, or empty.
    void settingsWanted(const QString& table, const QString& setting);
    void rowsWanted(const QString& table, const std::vector<dd::TraceTerm>& terms);
    void verifyWanted(const QString& table);
    void runWanted(const dd::RunOptions& options);
    void followingWanted();
    void hashKeyWanted();
    void connectionsWanted();
    void unattendedWanted();
    void timersChanged();
    void findingsWanted(const QString& table);

    void verified();
    /// `target` is a checkpointKeyOf(), or empty.
    void pastRunWanted(qint64 run, const QString& target);

private:
    void readStatus();
    void noteKnownColumns(Project& edited) const;
    void followWriting();
    void followPreview();
    void fillPreviewSummaries();

    ProjectDocument m_document;
    PreviewSummaries m_previewSummaries; // Before the preview, so that it hears of an edit first.
    PreviewSession m_preview;
    std::optional<ProjectStatus> m_status;

    std::weak_ptr<const Preview> m_noted; ///< The last one of the session that is among them.
    std::optional<int> m_draggedPruneDays;
    QStringList m_draftedTables;
    QString m_chosenPlan;
    bool m_readOnly = false;
    bool m_owesVerified = false;
    bool m_statusIsStale = true;
    QTimer m_statusDelay;
    QTimer m_overdue;
    RunWatch m_watch;
    Job m_statusJob;
    Job m_write;
    RunJob m_run;
    FollowJob m_follower;
};

} // namespace dd
