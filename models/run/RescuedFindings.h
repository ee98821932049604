#pragma once

#include "models/plan/TablePlan.h"

namespace dd {

/// Closes the findings that the plan's window reaches, as it does after its limit has been raised, and those of the
/// rows that its run has `overwritten`. Call it in the transaction that loads that window. Returns whether there were
/// any.
bool closeRescuedFindings(const Repository& repository, const TablePlan& plan, const OverwrittenKeys& overwritten);

} // namespace dd
