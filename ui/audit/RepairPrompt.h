#pragma once

#include "models/state/Findings.h"
#include "models/viewmodels/Workspace.h"

class QWidget;

namespace dd {

/// Says what a repair of these tables would lose, and makes it if the user agrees.
void offerRepair(QWidget* parent, Workspace& workspace, const std::vector<Verification>& wrong);

} // namespace dd
