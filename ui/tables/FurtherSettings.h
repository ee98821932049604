#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace dd {

class ColumnField;
class FormBox;
class ListField;

/// The second row of a table's Settings: what it reads, its history, and a shared or indexed target.
class FurtherSettings : public QObject
{
    Q_OBJECT
public:
    FurtherSettings(Workspace& workspace, QWidget* parent);

    /// For the caller to lay out.
    const std::array<FormBox*, 3>& boxes() const { return m_boxes; }
    void show(const TableDefinition& table);
    void readInto(TableDefinition& table) const;
    void offer(const Columns& columns);

signals:
    /// Of anything but a text field.
    void edited();

private:
    void editQuery();
    void enableFields();

    Workspace& m_workspace;
    TableDefinition m_shown;
    std::array<FormBox*, 3> m_boxes;
    QLabel* m_origin;
    QPushButton* m_query;
    QCheckBox* m_history;
    ColumnField* m_historyColumns;
    QCheckBox* m_shared;
    QSpinBox* m_datasource;
    ListField* m_indexes;
};

} // namespace dd
