#pragma once

#include "models/project/Project.h"

namespace dd {

/// The return of tables to their state before one run, which also takes back their later runs.
struct Undo {
    struct Table {
        /// "6,004 rows return to their earlier state. 31 new rows are removed."
        QString effect() const;

        QString name;
        std::vector<qint64> runs; ///< Those that are undone, oldest first.
        qint64 restoredRows = 0;
        qint64 removedRows = 0;
        /// Its target keeps rows that the source has purged, so a row that is removed or overwritten may be the only
        /// copy.
        bool needsConfirmation = false;
        std::optional<Error> obstacle; ///< Why it cannot be undone.
    };

    /// A step that has run since, and whose work an undo cannot take back.
    struct Step {
        QString plan;
        QString name;
    };

    /// What perform() would do. It only reads, and needs no source. `tables` is empty for all that the run has loaded.
    /// Throws if the run has nothing to undo.
    static Undo preview(const Project& project, qint64 run, const QStringList& tables,
                        const Cancellation& cancellation = {});
    /// Pauses the tables in the project's file, and then changes all of them in one transaction, as a run of its own.
    /// Throws, and changes nothing, if one of them has an obstacle, or needs a confirmation that it has not got.
    static Undo perform(const Project& project, qint64 run, const QStringList& tables, bool isConfirmed,
                        const Cancellation& cancellation = {});

    QStringList tableNames() const;
    /// Sentences on the steps and the external loaders, if there are any.
    QStringList limitations() const;

    qint64 run = 0;
    qint64 undoRun = 0; ///< Its own number, once it has been performed.
    std::vector<Table> tables;
    std::vector<Step> steps;
    QStringList externallyLoaded; ///< The run's tables that an external loader loads.
};

} // namespace dd
