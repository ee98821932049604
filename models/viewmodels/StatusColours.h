#pragma once

#include "models/core/Verdict.h"
#include "models/health/ProjectStatus.h"
#include "models/health/RunVerdict.h"
#include "models/verify/Trace.h"

#include <QColor>

// The colours that carry meaning, for the application's present palette, light or dark.

namespace dd {

bool isDarkTheme();

/// While one exists the colours are the light ones, whatever the palette. For the GUI thread.
class OnPaper
{
public:
    OnPaper();
    ~OnPaper();
    Q_DISABLE_COPY_MOVE(OnPaper)
};

/// For bars and marks.
QColor fillOf(Verdict verdict);
/// For text, with enough contrast on the window's and the grids' backgrounds.
QColor inkOf(Verdict verdict);
QColor inkOf(Health health);
QColor quietInk();
/// For lines that part one area from another.
QColor ruleColour();
/// Behind a value that differs, and behind a what-if.
QColor markerTint();
/// Behind a selected row.
QColor selectionTint();
/// `amount` of `colour` over `background`.
QColor blend(const QColor& colour, const QColor& background, float amount);

Health healthOf(Fate fate);

/// A tool tip that shows `text` as it is; Qt would take anything like a tag for rich text.
QString plainTip(const QString& text);

} // namespace dd
