#pragma once

#include "models/project/TableDefinition.h"

namespace dd {

/// A table's settings as the fields of a form hold them, which need not be valid.
struct TableDraft {
    static TableDraft of(const TableDefinition& table);
    /// Throws if a field cannot be read.
    TableDefinition parsed() const;
    /// Takes the settings that are edited elsewhere, such as the columns and the rules, from `current`.
    void rebase(const TableDefinition& current);

    bool operator==(const TableDraft&) const = default;

    TableDefinition table;
    QString lower;
    QString upper;
    QString sweep;
    QString compareEvery;
    QString review;
    QString keepChanges;
    QString indexes; ///< Parted by semicolons.
};

} // namespace dd
