#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/LoginStore.h"

#include <QDialog>

namespace dd {

/// Asks for the key of the project's hashed columns. The project stays as it is.
class HashKeyDialog : public QDialog
{
    Q_OBJECT

public:
    HashKeyDialog(Workspace& workspace, LoginStore& logins, QWidget* parent);
};

} // namespace dd
