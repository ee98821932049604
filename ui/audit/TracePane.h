#pragma once

#include "models/verify/Trace.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace dd {

class Banner;
class CellGrid;
class StatePane;

/// The Trace subtab: why one row is, or is not, in the warehouse.
class TracePane : public QWidget
{
    Q_OBJECT

public:
    explicit TracePane(Workspace& workspace);

    /// In the current table.
    void traceRow(const std::vector<TraceTerm>& terms);

private:
    struct Term {
        QComboBox* column;
        QLineEdit* value;
    };

    void addTerm();
    void reset();
    void offerColumns();
    void trace();
    void showRow(int index);
    void forget();

    Workspace& m_workspace;
    QHBoxLayout* m_termRow;
    std::vector<Term> m_terms;
    QComboBox* m_matches;
    QLabel* m_matchCount;
    Banner* m_story;
    CellGrid* m_values;
    CellGrid* m_runs;
    StatePane* m_state;
    QPushButton* m_forget;
    std::vector<TraceTerm> m_searched;
    Trace m_trace;
    Job m_job;
};

} // namespace dd
