#pragma once

#include "models/preview/Preview.h"

namespace dd {

struct PreviewRequest {
    QString table;
    // What-ifs. Whatever is absent or empty is as the next run would have it.
    std::optional<Limit> lower;
    std::optional<Limit> upper;
    QString asOf;    ///< As typed.
    QString refresh; ///< As typed.
    /// How far behind the window to search for missed rows. By default the lower limit, and at least 30 days or 1,000
    /// units.
    std::optional<Limit> lookBehind;
    bool findsDeletes = true; ///< That can take a read of every key.

    bool hasOtherLimits() const { return lower || upper; }
    bool isOfAnotherMoment() const { return !asOf.isEmpty() || !refresh.isEmpty(); }
    bool isWhatIf() const { return hasOtherLimits() || isOfAnotherMoment(); }
};

/// Works out what the next run would do with each row. It writes to neither database. If `sketched` is set, it first
/// gets previews of positions only, which are far quicker: of all rows, and before that of the first ones if there are
/// many.
std::shared_ptr<Preview> buildPreview(const Project& project, const PreviewRequest& request,
                                      const Cancellation& cancellation = {},
                                      const std::function<void(PreviewPtr)>& sketched = {});

/// The rows that a full load of the table would read.
qint64 countSourceRows(const Project& project, const QString& table, const Cancellation& cancellation = {});

} // namespace dd
