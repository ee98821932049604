#pragma once

#include "models/viewmodels/Workspace.h"

class QWidget;

namespace dd {

/// Asks whether a private or new column of the current table is to be loaded in clear, and reveals it if so.
void offerReveal(QWidget* parent, Workspace& workspace, const QString& column);

/// Undoes the last edit, and says so. If that made a column private, it asks first.
void undoWithCare(QWidget* parent, Workspace& workspace);

} // namespace dd
