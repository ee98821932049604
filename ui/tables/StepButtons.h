#pragma once

#include "models/viewmodels/NextStep.h"

class QWidget;

namespace dd {

/// Does what a table's button offers. Any question or dialog opens over `parent`.
void takeStep(QWidget* parent, Workspace& workspace, const QString& table, NextStep step);

} // namespace dd
