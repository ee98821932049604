#pragma once

#include "models/project/Project.h"

namespace dd {

/// The removal of a column's clear values from the warehouse. It cannot be undone.
struct Purge {
    /// Empties the column in the entry's rows of the target, the change log, the history and the versions, and drops
    /// the findings and messages that may quote it. Hashes stay. The rows themselves go if the column is their key.
    /// Throws if the entry still loads it in the clear.
    static Purge run(const Project& project, const QString& table, const QString& column,
                     const Cancellation& cancellation = {});

    QString text() const;

    QString column;
    std::vector<std::pair<QString, qint64>> rows; ///< How many had a value, in each table that has the column.
    QStringList warnings;
};

} // namespace dd
