#pragma once

#include "models/health/ProjectStatus.h"
#include "models/jobs/Job.h"
#include "models/viewmodels/ProjectDocument.h"

#include <QSet>

namespace dd {

/// What the next run does with each of the project's tables. It previews them in the background, a few at a time.
class PreviewSummaries : public QObject
{
    Q_OBJECT
public:
    explicit PreviewSummaries(const ProjectDocument& document);

    /// Null if there is none that still holds.
    const PreviewSummary* of(const QString& table) const;
    /// For a preview that was made elsewhere.
    void note(const PreviewSummary& previewSummary);
    /// The databases have changed. Nothing is read until the next fill().
    void forget();

    /// Previews the tables that have no summary, but for `leftOut`. It leaves a production source alone unless all have
    /// been asked for.
    void fill(const ProjectStatus& status, const QString& leftOut);
    /// Until they are forgotten, or the project is edited.
    void askForAll() { m_isAsked = true; }
    bool isReading() const { return m_job.isBusy(); }

signals:
    /// `table` is empty if it may be any.
    void changed(const QString& table);
    void failed(const dd::Error& error);

private:
    /// All in the project that a summary depends on, but the connections and the overlap.
    struct Basis {
        static Basis of(const Project& project, const TableDefinition& table);
        bool operator==(const Basis&) const = default;

        TableDefinition table;

        Period sweep;
    };

    void followDocument();
    void readSome();

    const ProjectDocument& m_document;
    std::tuple<Endpoint, Endpoint, std::vector<FurtherSource>> m_endpoints;
    QHash<QString, std::pair<Basis, PreviewSummary>> m_known;
    QStringList m_queue;
    QSet<QString> m_fullLoads; ///< The tables whose next run is one.
    bool m_isAsked = false;
    Job m_job;
};

} // namespace dd
