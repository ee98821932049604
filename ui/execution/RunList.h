#pragma once

#include "models/viewmodels/ShownRun.h"

#include <QListWidget>

namespace dd {

/// The runs that the warehouse remembers, newest first. Selecting one shows it.
class RunList : public QListWidget
{
    Q_OBJECT
public:
    RunList(Workspace& workspace, ShownRun& shown);

private:
    void fill();
    void followShown();

    Workspace& m_workspace;
    ShownRun& m_shown;
};

} // namespace dd
