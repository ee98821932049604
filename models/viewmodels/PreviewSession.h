#pragma once

#include "models/jobs/Job.h"
#include "models/preview/PreviewBuilder.h"
#include "models/viewmodels/ProjectDocument.h"

#include <QTimer>

namespace dd {

/// Keeps the preview of one table up to date, and answers what-ifs from it for as long as it covers them.
class PreviewSession : public QObject
{
    Q_OBJECT
public:
    explicit PreviewSession(const ProjectDocument& document);

    void setTable(const QString& table);
    void reload();
    /// The same when the databases have changed, and nobody has asked.
    void expire();
    /// A production source is not read until this, and again not after a write or for another table.
    void ask();
    bool isWaitingToBeAsked() const { return m_document.project().production && !m_isAsked; }
    /// While suspended it reads nothing, so that it cannot hold up a write to a SQLite file. Resuming reloads.
    void setSuspended(bool suspended);

    void tryLimits(std::optional<Limit> lower, std::optional<Limit> upper);
    /// As typed; empty for the real ones.
    void tryMoments(const QString& refresh, const QString& asOf);
    const PreviewRequest& whatIf() const { return m_request; }

    /// Null if no table is chosen.
    const TableDefinition* table() const { return m_document.project().find(m_request.table); }
    /// Null until the first answer, and after a failure.
    PreviewPtr preview() const { return m_preview; }
    const std::optional<Error>& error() const { return m_error; }
    bool isLoading() const { return m_job.isBusy() || m_widen.isActive(); }
    bool isSuspended() const { return m_suspended; }

    // These need a preview.
    /// With the project's limits.
    Window configuredWindow() const;
    /// With the limits of the saved project. Nothing unless a what-if or an unsaved change bears on the table.
    std::optional<Window> savedWindow() const;
    /// With the limits being tried.
    Window window() const;

signals:
    /// The preview, a window or the state.
    void changed();

private:
    void followDocument();
    void widenIfNeeded();
    void show(PreviewPtr preview);

    const ProjectDocument& m_document;
    PreviewRequest m_request;
    Project m_basis; ///< What the preview was asked of, without what a what-if can answer.
    PreviewPtr m_preview;
    std::optional<Error> m_error;
    bool m_suspended = false;
    bool m_isAsked = false;
    QTimer m_widen;
    Job m_job;
};

} // namespace dd
