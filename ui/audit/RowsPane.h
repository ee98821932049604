#pragma once

#include "models/verify/TargetPage.h"
#include "models/verify/Trace.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace dd {

class CellGrid;
class RowInspector;
class StatePane;

/// The Rows subtab: the warehouse table, page by page. A search also asks the source, and says why a row is missing.
class RowsPane : public QWidget
{
    Q_OBJECT
public:
    explicit RowsPane(Workspace& workspace);

    /// In the current table.
    void search(const std::vector<TraceTerm>& terms);

protected:
    void showEvent(QShowEvent*) override;

private:
    struct Found {
        TargetPage page;
        Trace trace;
    };

    QLayout* makeSearch();
    void reset();
    void offerColumns();
    void searchAsTyped();
    void turnPage(int pages);
    void read();
    void showRows(const Found& found);
    void showAbsence(const Found& found);
    void inspectRow();

    Workspace& m_workspace;
    TargetQuery m_query;
    bool m_isRead = false;
    QStringList m_columns;           ///< Of the grid's values.
    std::vector<QStringList> m_keys; ///< Of its rows.
    QComboBox* m_column;
    QLineEdit* m_value;
    QWidget* m_asOfPart;
    QLineEdit* m_asOf;
    QLabel* m_range;
    QPushButton* m_previous;
    QPushButton* m_next;
    CellGrid* m_grid;
    RowInspector* m_inspector;
    StatePane* m_state;
    Job m_job;
};

} // namespace dd
