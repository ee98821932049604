#pragma once

#include "models/preview/TimelineStrip.h"

namespace dd {

// The report's timeline. Each function returns an HTML image that has its SVG inside it.

constexpr int reportTimelineWidth = 300;

QString axisImage(const SharedAxis& axis);
QString stripImage(const PreviewSummary& summary, const SharedAxis& axis);

} // namespace dd
