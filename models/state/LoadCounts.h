#pragma once

#include "models/window/Position.h"

#include <QStringList>

namespace dd {

struct LoadCounts {
    qint64 extracted = 0; ///< inserted + updated + unchanged
    qint64 inserted = 0;
    qint64 updated = 0;
    qint64 unchanged = 0;
    qint64 deleted = 0;
    qint64 late = 0;       ///< Among the inserted and updated.
    qint64 recomputed = 0; ///< Rows that only a rule changed.
    // Among the rows written, those that took the Default OLTP Currency, and the Default Exchange Rate.
    qint64 defaultCurrency = 0;
    qint64 defaultRate = 0;
    qint64 beforeWindow = 0; ///< Those of the late rows that came by their keys, though the window did not reach them.
    // The sweep's, apart from all the others.
    qint64 swept = 0; ///< Rows compared.
    qint64 healed = 0;

    LoadCounts& operator+=(const LoadCounts& other);
};

/// Whether deleting so many of a target's `live` rows needs to be explicitly allowed.
constexpr bool isMassDelete(qint64 deleted, qint64 live)
{
    return deleted > 100 && deleted * 2 > live;
}

/// Late rows that were about equally late.
struct LateGroup {
    Position lateness = 0; ///< The worst among them.
    qint64 rows = 0;
};

/// The keys of some rows that a load has changed or deleted, by which findings about them are closed.
using OverwrittenKeys = QList<QStringList>;
inline constexpr qint64 mostOverwrittenKeys = 1000;

} // namespace dd
