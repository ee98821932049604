#pragma once

#include "models/project/Project.h"

namespace dd {

/// Call it once `after` has been saved. For the tables of `before` that have been removed or have another target, it
/// drops what only served to load them. Returns sentences on that, and on the values that a removed table leaves
/// behind. If the warehouse cannot be reached, the next run does the dropping.
QStringList tidyAfterRemoval(const Project& before, const Project& after, const Cancellation& cancellation = {});

/// Only the sentences on what these tables of `project` leave behind when they are removed. It changes nothing.
QStringList valuesLeftBehind(const Project& project, const QStringList& tables, const Cancellation& cancellation = {});

} // namespace dd
