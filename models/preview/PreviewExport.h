#pragma once

#include "models/preview/RowSelection.h"
#include "models/project/Project.h"

namespace dd {

/// Writes the selected rows as CSV: the verdict, the source's columns, the reason, and then the old values that the
/// warehouse has of a row that differs.
void exportPreview(const QString& path, const Project& project, const Preview& preview, const Window& window,
                   const RowSelection& rows, const Cancellation& cancellation = {});

} // namespace dd
