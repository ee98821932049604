#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QPushButton;

namespace dd {

class Banner;

/// Asks for the choices that a project from an earlier release has left open, one at a time. It is hidden while there
/// is none.
class UpgradeBar : public QWidget
{
    Q_OBJECT

public:
    explicit UpgradeBar(Workspace& workspace);

private:
    /// The tables that have no stored choice of deletes, if any of them has deleted rows.
    QStringList undecidedTables() const;
    qint64 undecidedRows() const;
    void follow();
    void choose(bool accepts);

    Workspace& m_workspace;
    Banner* m_banner;
    QPushButton* m_accept;
    QPushButton* m_decline;
};

} // namespace dd
