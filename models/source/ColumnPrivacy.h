#pragma once

#include "models/db/Catalogue.h"
#include "models/project/TableDefinition.h"
#include "models/state/PrivacyRecord.h"

namespace dd {

/// Which of a source's columns stay out of the warehouse, or go there as hashes. This is decided here alone, from the
/// table's settings and from what its last load knew. Names are spelt as in the source.
struct ColumnPrivacy {
    static ColumnPrivacy of(const TableDefinition& table, const Columns& columns, const PrivacyRecord& last);

    bool withholds(const QString& column) const { return record.excluded.contains(column) || unknown.contains(column); }
    bool hashes(const QString& column) const { return record.hashed.contains(column); }
    /// Whether the table has private columns, or new ones that are held back because it had some.
    bool isGuarded() const { return !record.known.isEmpty(); }

    Warnings warnings() const;
    /// Throws if a private column is missing, since its values may now be under another name.
    void refuseMissing(const Columns& columns) const;

    PrivacyRecord last;
    PrivacyRecord record; ///< For the next checkpoint.
    QStringList unknown;  ///< New in a guarded table, and not revealed.
    QStringList waiting;  ///< Those of `unknown` that the table would otherwise load.
    QStringList missing;  ///< Private, and no longer in the source.
    QStringList retained; ///< Private only because they were so in the last load.
};

} // namespace dd
