#pragma once

#include "models/health/ProjectStatus.h"

namespace dd {

/// How a run went, and what most needs its reader.
struct RunVerdict {
    static RunVerdict of(const RunReport& run);

    enum class NextStep { None, SeeSql, SeeWrongRows, Acknowledge, Review };

    /// Never Good: a run that completed has not verified anything.
    Health health = Health::Pending;
    QString headline;
    QString detail;
    NextStep nextStep = NextStep::None;
    std::size_t task = 0; ///< The one to look at first.
};

Health healthOf(RunStatus status);
/// Never Good, for the same reason.
Health healthOf(const RunDigest& digest);
/// Its plan, or that it was a restart or a repair.
QString kindOf(const RunDigest& digest);
/// "364 rows, 9 late", or "1 failed, 2 not done".
QString gistOf(const RunDigest& digest);

/// "0.8 s", "12 minutes 5 s".
QString durationText(qint64 milliseconds);

} // namespace dd
