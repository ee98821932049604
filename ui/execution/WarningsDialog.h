#pragma once

#include "models/admin/Warnings.h"
#include "models/viewmodels/Workspace.h"

#include <QDialog>

namespace dd {

/// The warnings of each task's last run, to tick as acknowledged.
class WarningsDialog : public QDialog
{
    Q_OBJECT

public:
    WarningsDialog(Workspace& workspace, QWidget* parent);

private:
    std::vector<LastWarning> m_warnings;
    Job m_reading;
};

} // namespace dd
