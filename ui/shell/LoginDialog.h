#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/LoginStore.h"

#include <QDialog>

namespace dd {

/// Asks for this user's own login to one of the project's servers. The project stays as it is.
class LoginDialog : public QDialog
{
    Q_OBJECT

public:
    LoginDialog(Workspace& workspace, LoginStore& logins, const Endpoint& server, Side side, QWidget* parent);
};

} // namespace dd
