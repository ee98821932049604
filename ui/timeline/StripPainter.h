#pragma once

#include "models/preview/TimelineStrip.h"

class QPainter;

namespace dd {

/// Draws one table's line of the overview. `savedFrom` is where its overlap begins in the saved project, if that is
/// elsewhere.
void drawStrip(QPainter& painter, const QRectF& area, const TimelineStrip& strip, std::optional<double> savedFrom);

} // namespace dd
