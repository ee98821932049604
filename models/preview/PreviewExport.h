#pragma once

#include "models/preview/RowSelection.h"

namespace dd {

/// Writes the selected rows as CSV: the verdict, the source's columns, and the reason.
void exportPreview(const QString& path, const Preview& preview, const Window& window, const RowSelection& rows,
                   const Cancellation& cancellation = {});

} // namespace dd
