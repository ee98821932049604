#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

namespace dd {

/// Adds a rule to the current table, or changes the one at `position`. `columns` are the source's.
class RuleDialog : public QDialog
{
    Q_OBJECT

public:
    RuleDialog(Workspace& workspace, const Columns& columns, const Rule& rule, std::optional<int> position,
               QWidget* parent);
};

QString ruleLabel(Rule::Kind kind);

} // namespace dd
