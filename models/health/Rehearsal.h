#pragma once

#include "models/plan/TablePlan.h"

namespace dd {

/// Takes the next run of a table as far as it goes without writing, through the run's own code, and throws what the run
/// would. Of a full load it reads only the first rows. Without a warehouse it reads none. It returns what
/// the run would say of deleted rows that wait for the user's choice, if there are any.
QString rehearseRun(const Project& project, const TablePlan& plan, const Databases& databases);

} // namespace dd
