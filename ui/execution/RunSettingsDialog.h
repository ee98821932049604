#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

namespace dd {

class RunSettingsDialog : public QDialog
{
    Q_OBJECT

public:
    RunSettingsDialog(Workspace& workspace, QWidget* parent);
};

QString runSettingLabel(RunSetting setting);

} // namespace dd
