#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

namespace dd {

/// Shows how another project differs, and copies that as one undoable edit.
class PromotionDialog : public QDialog
{
    Q_OBJECT

public:
    PromotionDialog(Workspace& workspace, const QString& otherFile, QWidget* parent);
};

} // namespace dd
