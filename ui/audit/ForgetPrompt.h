#pragma once

#include "models/verify/Trace.h"
#include "models/viewmodels/Workspace.h"

class QPushButton;
class QWidget;

namespace dd {

/// A button that is hidden at first. `clicked` should call offerForgetting().
QPushButton* forgetButton(const QString& name, QObject* context, const std::function<void()>& clicked);

/// Whether the source no longer has the row, and the warehouse is one from which it can be erased.
bool canBeForgotten(const Project& project, const TracedRow& row);

/// Says what forgetting the row with these values erases, and does it if the user agrees.
void offerForgetting(QWidget* parent, Workspace& workspace, const QString& table, const std::vector<TraceTerm>& terms);

} // namespace dd
