#pragma once

#include "models/project/Project.h"

namespace dd {

// A fault in the demo's application, for trying review and undo. Both functions throw for any other project, and return
// what has happened, in sentences.

/// Sets two thirds of the revenue amounts in the source to zero. Review needs five earlier runs, so it first runs that
/// table if it has had fewer.
QString simulateBadNight(const Project& project, const Cancellation& cancellation = {});
/// Gives the rows their amounts back, as the application's owners would.
QString correctBadNight(const Project& project, const Cancellation& cancellation = {});

} // namespace dd
