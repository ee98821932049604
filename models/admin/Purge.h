#pragma once

#include "models/admin/Erasure.h"

namespace dd {

/// The removal of a column's clear values from everything that DeltaDesk keeps. It cannot be undone.
struct Purge : Erasure {
    /// Empties the column in the table's rows, also in its earlier targets, and drops the records that may quote it.
    /// Hashes stay. The rows themselves go if the column is their key. Throws if the table still loads it in clear.
    static Purge run(const Project& project, const QString& table, const QString& column,
                     const Cancellation& cancellation = {});

    QString text() const;

    QString column;
};

} // namespace dd
