#pragma once

#include "models/project/Project.h"

namespace dd {

// A copy of a project's alerts, with which they can still be sent when the project file cannot be opened. It is a
// file beside the project. Like the project file, it holds no secret.

/// `project` must be as it was read from its file. Throws if the copy cannot be written.
void keepAlertSettings(const Project& project);

/// A project without tables that has the alerts which were last kept for this file, or nothing if there are none.
/// The copy can name a program to start, so this throws if another account could have written it.
std::optional<Project> lastAlertSettings(const QString& projectFile);

} // namespace dd
