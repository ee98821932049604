#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/LoginStore.h"

#include <QDialog>

class QCheckBox;
class QPushButton;
class QTabWidget;

namespace dd {

class Banner;
class ConnectionForm;

/// Changes the project's connections, as one undoable edit.
class ConnectionDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectionDialog(Workspace& workspace, LoginStore& logins, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSourcePage(const Endpoint& source, bool isNew);
    void addSource();
    std::vector<ConnectionForm*> sourceForms() const;
    bool isNew(const ConnectionForm* form) const { return m_newForms.contains(form); }
    void followForms();
    void enter(Project& project) const;
    void apply();

    Workspace& m_workspace;
    LoginStore& m_logins;
    QWidget* m_sides;
    QTabWidget* m_sources;
    QList<const ConnectionForm*> m_newForms;
    QStringList m_removed;
    ConnectionForm* m_warehouse;
    QCheckBox* m_views;
    QCheckBox* m_production;
    Banner* m_problem;
    QPushButton* m_ok;
};

} // namespace dd
