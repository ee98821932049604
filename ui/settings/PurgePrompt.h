#pragma once

#include "models/viewmodels/Workspace.h"

class QWidget;

namespace dd {

/// Asks whether the clear-text values of a column are to be removed from the warehouse, and purges them if so.
void offerPurge(QWidget* parent, Workspace& workspace, const TableDefinition& table, const QString& column);

} // namespace dd
