#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace dd {

class Banner;
class TablePicker;

/// Adds tables from a source's catalogue, as one undoable edit.
class AddTablesDialog : public QDialog
{
    Q_OBJECT
public:
    AddTablesDialog(Workspace& workspace, QWidget* parent);

private:
    const Endpoint& source() const;
    void list();
    void addChosen();
    void addQuery();

    Workspace& m_workspace;
    Job m_check;
    QComboBox* m_sources;
    QCheckBox* m_listsAdded;
    QCheckBox* m_shares;
    TablePicker* m_picker;
    Banner* m_problem;
};

} // namespace dd
