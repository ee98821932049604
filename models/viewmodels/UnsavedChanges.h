#pragma once

#include "models/viewmodels/Workspace.h"

namespace dd {

/// How the project on screen differs from the saved one, and what follows from that.
struct UnsavedChanges {
    static UnsavedChanges of(const Workspace& workspace);

    QStringList changes;      ///< "Prune Days, from 5 to 7".
    QStringList consequences; ///< As sentences.
};

/// What the console calls the setting that a table has under this name in the project file.
QString settingLabel(const QString& field);

} // namespace dd
