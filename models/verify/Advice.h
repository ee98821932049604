#pragma once

#include "models/preview/CommitLags.h"
#include "models/preview/Preview.h"
#include "models/preview/PreviewBuilder.h"
#include "models/preview/PreviewSummary.h"
#include "models/project/Project.h"
#include "models/state/CommitAudit.h"

namespace dd {

/// What a table's late rows say about its lower limit.
struct Advice {
    /// The recommendation is this much above the worst lateness.
    static constexpr int marginPercent = 50;

    static Advice read(const Project& project, const QString& table, const Cancellation& cancellation = {});
    enum class Curve { Plotted, LeftOut };
    /// Like read(), but with a preview of the next run that the caller already has.
    static Advice of(const Project& project, const Preview& preview, const Cancellation& cancellation = {},
                     Curve curve = Curve::Plotted);

    /// What one lower limit would do.
    struct Point {
        Limit lower;
        qint64 caught = 0; ///< Of `rowsWeighed`.
        qint64 reread = 0; ///< By the next run.
    };

    qint64 lateRows() const { return rescued + waiting + missed; }
    /// One line, then what it rests on.
    QString headline() const;
    QString grounds() const;
    // Two parts of that.
    QString lateRowsText() const;
    QString outliersText() const;
    QString auditText() const;
    /// The Prune Days that would have caught every change that the log has shown. Nothing if none would.
    std::optional<Limit> overlapForAll() const;

    QString table;
    DeltaKind kind = DeltaKind::Timestamp;
    QString obstacle; ///< Why there can be no advice for this table, if so.
    Limit current;
    qint64 runs = 0; ///< Incremental ones.
    qint64 days = 0; ///< That they span.
    qint64 rescued = 0;
    std::optional<Limit> worstRescued;
    qint64 waiting = 0;                 ///< Late rows that the next run will rescue.
    qint64 missed = 0;                  ///< Found by Verify, by the sweep or by the preview.
    qint64 missedNow = 0;               ///< Those of them that the preview shows, and a window should catch.
    std::optional<Limit> catchesMissed; ///< The shortest that does.
    qint64 outliers = 0;                ///< Too far back for a window.
    Limit furthestOutlier;
    std::optional<CommitLags> measured;
    std::optional<CommitAudit> audit; ///< What the log has shown, if the table uses it or has done so lately.
    bool usesLog = false;             ///< Then the advice is for the window that it would have without.
    qint64 rowsWeighed = 0;           ///< The measured rows if there are any, else the late ones; without outliers.
    QString reach;                    ///< How far the preview looked.
    Evidence evidence;                ///< About the rows beyond that.
    Position time = 0;
    std::optional<Limit> worst; ///< Of the others.
    /// Without it, no shorter limit is recommended.
    bool enoughEvidence = false;
    std::optional<Limit> lasting; ///< Enough once the rows that are missed now have been loaded.
    std::optional<Limit> recommended;
    std::vector<Point> curve; ///< By limit; the current and the recommended one are among them.
};

/// Like buildPreview(), and with the overlap that the advice recommends, so that the two never suggest different ones.
PreviewPtr buildAdvisedPreview(const Project& project, const PreviewRequest& request,
                               const Cancellation& cancellation = {},
                               const std::function<void(PreviewPtr)>& sketched = {});

/// Of the next run as it is set up. If that `isFull`, a large table is only counted. A table that cannot be previewed
/// gets an `error`, but a refused login throws.
PreviewSummary summariseNextRun(const Project& project, const QString& table, bool isFull = false,
                                const Cancellation& cancellation = {});

} // namespace dd
