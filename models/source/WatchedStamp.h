#pragma once

#include "models/db/SourceConnection.h"
#include "models/project/Watch.h"

namespace dd {

/// A Watch, resolved against the source's catalogue. In its SQL, `alias` is that of the watching table's row.
struct WatchedStamp {
    /// Throws if a table or a column is missing, or the stamp is no time. `own` are the watching table's columns.
    static WatchedStamp resolve(SourceConnection& source, const Watch& watch, const Columns& own);

    /// The latest stamp of the related rows, for a select list.
    QString newest(const QString& alias) const;
    QString hasAny(const QString& alias) const;
    /// Whether one of them has its stamp in `range`, or perhaps near it.
    QString hasAnyIn(const QString& alias, const DeltaScale& scale, const DeltaRange& range) const;

    const SourceDialect* sql = nullptr;
    Watch watch; ///< With names as the catalogue spells them.
    TableInfo table;
    Column stamp;
    Column column; ///< The one that the watching table gains, with newest().

private:
    QString related(const QString& alias) const;
};

} // namespace dd
