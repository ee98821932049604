#pragma once

#include "models/source/SourcePlan.h"

namespace dd {

/// CaptureMethod::inspect() for image tables.
CaptureState inspectImages(SourceConnection& source, const SourceTable& table, const SourceCursor* cursor,
                           const std::optional<QString>& repositoryId);

} // namespace dd
