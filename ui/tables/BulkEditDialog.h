#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/widgets/Choice.h"

#include <QDialog>

namespace dd {

class Banner;
class FormBox;

/// Changes settings of several tables in one edit. Each field starts at what they have, and is left so unless it is
/// changed.
class BulkEditDialog : public QDialog
{
    Q_OBJECT
public:
    BulkEditDialog(Workspace& workspace, const QStringList& tables, QWidget* parent);

private:
    /// "Leave: 5 days", or that they differ.
    QString leaving(const std::function<QString(const TableDefinition&)>& valueOf) const;
    /// Those that all of the tables have.
    QStringList sharedColumns() const;
    void addFields(FormBox* form);
    void change(TableDefinition& table, QStringList& freeSuffixes) const;
    void apply();
    void applyWith(const QHash<QString, DeltaKind>& kinds);

    Workspace& m_workspace;
    std::vector<TableDefinition> m_tables;
    QComboBox *m_delta, *m_version, *m_lower, *m_upper, *m_sweep;
    Choice<std::optional<bool>>*m_hasSuffix, *m_changeLog;
    Choice<std::optional<DeleteDetection>>* m_deletes;
    Choice<std::optional<DeleteAction>>* m_onDelete;
    Banner* m_problem;
    Job m_detection;
};

} // namespace dd
