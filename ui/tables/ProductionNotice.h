#pragma once

#include "models/viewmodels/Workspace.h"

namespace dd {

class StatePane;

/// If the current table is in a production source and has not been asked for, `pane` says so and offers its preview.
/// Returns whether it does.
bool showProductionNotice(StatePane& pane, Workspace& workspace);

} // namespace dd
