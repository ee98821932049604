#pragma once

#include "models/jobs/Job.h"
#include "models/project/Project.h"

#include <QDialog>

class QComboBox;
class QPushButton;

namespace dd {

class Banner;
class ColumnField;

/// Picks a related table, its timestamp and the columns that join the two. It starts from a foreign key, if there is
/// one.
class RelatedTimestampDialog : public QDialog
{
    Q_OBJECT
public:
    RelatedTimestampDialog(Project project, TableDefinition table, QWidget* parent);

    Watch watch() const;

private:
    void readTables();
    void readColumns();
    void enable();

    Project m_project;
    TableDefinition m_table;
    Watches m_suggested;
    QComboBox* m_related;
    QComboBox* m_stamp;
    ColumnField* m_ours;
    ColumnField* m_theirs;
    Banner* m_problem;
    QPushButton* m_add;
    Job m_job;
};

} // namespace dd
