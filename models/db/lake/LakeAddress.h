#pragma once

#include "models/db/DatabaseKind.h"

namespace dd {

/// The options of a lake's URL: its repository, its staging folder and its way of logging in.
const UrlOptions& lakeUrlOptions();

} // namespace dd
