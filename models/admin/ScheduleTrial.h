#pragma once

#include "models/admin/Schedule.h"
#include "models/project/Project.h"

namespace dd {

/// Starts the schedule's program as the scheduler would, with no secret but those in its file. It checks the saved
/// project, and has each alert send a test. Throws with the program's own words if either fails.
void tryAsScheduled(const Project& project, const Schedule& schedule, const Cancellation& cancellation = {});

} // namespace dd
