#pragma once

#include "models/viewmodels/Workspace.h"

class QWidget;

namespace dd {

/// Says what it would mean for the table's target, and on a yes lets its next run take the source as it is now.
void offerToAcceptSource(QWidget* parent, Workspace& workspace, const TableDefinition& table);

} // namespace dd
