#pragma once

#include "models/viewmodels/Workspace.h"
#include "models/window/DeltaScale.h"

#include <QDialog>

namespace dd {

/// Asks for a range of one table's change column, and backfills it.
class BackfillDialog : public QDialog
{
    Q_OBJECT

public:
    /// `span` is what the user has selected on the timeline, without its end.
    BackfillDialog(Workspace& workspace, const QString& table, const DeltaScale& scale,
                   std::optional<std::pair<Position, Position>> span, QWidget* parent);
};

} // namespace dd
