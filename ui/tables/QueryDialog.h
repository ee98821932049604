#pragma once

#include "models/viewmodels/Workspace.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace dd {

class Banner;
class CellGrid;
class ColumnField;

/// An editor for a query, with a sample of its rows.
class QueryDialog : public QDialog
{
    Q_OBJECT
public:
    /// If `table` has no name yet, it is added to the project on OK. Else the caller takes query().
    QueryDialog(Workspace& workspace, TableDefinition table, QWidget* parent);

    QString query() const;

private:
    void sample(const std::function<void()>& then = {});
    void add();

    Workspace& m_workspace;
    TableDefinition m_table;
    Job m_job;
    QPlainTextEdit* m_editor;
    CellGrid* m_rows;
    Banner* m_problem;
    QLineEdit* m_name = nullptr; ///< Only a new one has these three.
    ColumnField* m_key = nullptr;
    ColumnField* m_delta = nullptr;
};

} // namespace dd
