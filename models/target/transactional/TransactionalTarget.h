#pragma once

#include "models/target/Target.h"

namespace dd {

/// A table in a SQL database, whose rows commit in one transaction with the checkpoint.
const Target& transactionalTarget();

} // namespace dd
