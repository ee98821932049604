#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

class CellGrid;
class RowHistoryList;
class StatePane;

/// One row beside the grid that it was selected in: its values in the source and in the warehouse, and why they are so.
/// It is hidden while there is none.
class RowInspector : public QWidget
{
    Q_OBJECT
public:
    struct Subject {
        QString table;
        std::vector<TraceTerm> terms;
        // What the grid already says of it. Without these, the trace does.
        std::optional<Verdict> verdict;
        QString reason;
    };

    RowInspector(Workspace& workspace, const QString& name);

    /// `content`, with this at its side.
    QWidget* beside(QWidget* content);

    void inspect(const Subject& subject);
    /// `key` is as nameOfRow() gives it.
    void inspect(const QString& table, const QStringList& key);
    void dismiss();

private:
    void read();
    void showRow(const TracedRow& row);
    void showValues(const TracedRow& row);
    void showParticulars(const TracedRow& row);
    void load();
    void showBadge(const QString& text, const QColor& ink);
    void copy();

    Workspace& m_workspace;
    Subject m_subject;
    std::optional<TracedRow> m_row;
    QLabel *m_title, *m_badge, *m_reason, *m_particulars;
    RowHistoryList* m_history;
    CellGrid* m_values;
    StatePane* m_state;
    QPushButton *m_equalColumns, *m_load, *m_repair, *m_copy, *m_forget;
    QTimer m_pause; ///< So that an arrow key which is held down starts no query for each row.
    Job m_job;
};

/// The terms that find a row by the values of these columns.
std::vector<TraceTerm> termsFor(const QStringList& columns, const Row& values);
/// Where rows have no key, their first few columns stand for one.
QStringList namingColumns(const TableDefinition& table, const QStringList& loaded);

} // namespace dd
