#pragma once

#include "models/preview/TimelineStrip.h"

namespace dd {

// The report's timeline. Each function returns an HTML element that has its SVG inside it.

constexpr int reportTimelineWidth = 300;

QString axisPicture(const SharedAxis& axis);
QString stripPicture(const PreviewSummary& summary, const SharedAxis& axis);

} // namespace dd
