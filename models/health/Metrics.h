#pragma once

#include "models/health/Monitoring.h"

namespace dd {

/// In Prometheus's text format. Without a `monitoring`, it says only that the warehouse cannot be read.
QString metricsText(const Project& project, const std::optional<Monitoring>& monitoring, bool strict);

} // namespace dd
