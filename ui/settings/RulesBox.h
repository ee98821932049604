#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QPushButton;

namespace dd {

class CellGrid;

/// The current table's rules, to add, change and remove.
class RulesBox : public QWidget
{
    Q_OBJECT

public:
    explicit RulesBox(Workspace& workspace);

private:
    void fill();
    void followSelection();

    void change();
    void remove();
    Columns sourceColumns() const;

    Workspace& m_workspace;
    CellGrid* m_grid;
    QPushButton* m_add;
    QPushButton* m_change;
    QPushButton* m_remove;
};

/// Adds a rule of this kind to the current table, after asking for its columns if it has any.
void offerRule(QWidget* parent, Workspace& workspace, Rule::Kind kind);

} // namespace dd
