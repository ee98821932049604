#pragma once

#include "models/project/Project.h"

namespace dd {

/// Targets of any warehouse, published as Parquet files: TARGET.parquet, with all its rows and columns. A reader finds
/// each file whole, as it was or as it is now.
struct ParquetExport {
    /// Without `tables`, all that have been loaded. It only reads the warehouse. If some fail, it throws after it has
    /// written the others.
    static ParquetExport run(const Project& project, const QStringList& tables, const QString& folder,
                             const Cancellation& cancellation = {});

    /// Throws if no file could be written there. It changes nothing.
    static void checkFolder(const QString& folder);

    /// "3 files with 1,200 rows are in /data/out."
    Message outcome() const;
    QString summary() const { return outcome().text(); }

    struct File {
        QString table;
        QString target;
        QString path;
        qint64 rows = 0;
    };
    QString folder;
    std::vector<File> files;
    Warnings warnings;
};

} // namespace dd
