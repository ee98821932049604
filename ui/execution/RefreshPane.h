#pragma once

#include "models/viewmodels/CellModel.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace dd {

class CellGrid;

/// Each table's refresh value, to set or reset.
class RefreshPane : public QWidget
{
    Q_OBJECT
public:
    explicit RefreshPane(Workspace& workspace);

private:
    /// Null if none is selected.
    const TableDefinition* selected() const;
    CellModel::Cells makeRow(int row) const;
    void fill();
    void enable();
    void set();
    void reset();
    void accept();

    Workspace& m_workspace;
    CellGrid* m_grid;
    QLineEdit* m_value;
    QAction* m_calendar = nullptr;
    QPushButton* m_set;
    QPushButton* m_reset;
    QPushButton* m_accept; ///< Shown only for a table whose source has changed.
};

} // namespace dd
