#pragma once

#include <QStringList>

namespace dd {

/// What a load knew of its table's private columns. It keeps them private when the project file is edited by hand or
/// replaced with an older one, and tells which of the source's columns are new.
struct PrivacyRecord {
    /// Whether the table had private columns, or new ones that were waiting.
    bool isGuarded() const { return !excluded.isEmpty() || !hashed.isEmpty() || !known.isEmpty(); }

    QStringList excluded; ///< For whatever reason.
    QStringList hashed;
    QStringList known; ///< The source's columns in their order, without the waiting ones. Empty if it was not guarded.
    /// The columns that it loaded, if those were all but the excluded ones. They stand in for `known`, and are not
    /// stored here.
    QStringList loaded;
};

} // namespace dd
