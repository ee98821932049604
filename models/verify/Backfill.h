#pragma once

#include "models/project/Project.h"
#include "models/state/LoadCounts.h"
#include "models/window/DeltaScale.h"

namespace dd {

struct BackfillOptions {
    /// Throws if an end cannot be read, or if they are in the wrong order.
    DeltaRange rangeOn(const DeltaScale& scale) const;

    // Values of the change column, as typed. Both ends are included, and a date without a time stands for its whole
    // day.
    QString from;
    QString to;
    bool allowMassDelete = false;
    Clock clock; ///< Stands in for the source's clock, if set.
};

/// The comparison and load of the rows whose change column lies in a range. It is a run of its own, and leaves the
/// refresh value alone.
struct Backfill {
    static Backfill perform(const Project& project, const QString& table, const BackfillOptions& options,
                            const Cancellation& cancellation = {});

    QString summary() const;

    qint64 run = 0;
    QString table;
    // The range in the command line's form.
    QString from;
    QString to;
    LoadCounts counts;
    QStringList warnings;
};

} // namespace dd
