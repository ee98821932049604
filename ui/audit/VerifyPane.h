#pragma once

#include "models/verify/Verify.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

class Banner;
class CellGrid;
class RowInspector;
class StatePane;

/// What comparisons have found, and its repair.
class VerifyPane : public QWidget
{
    Q_OBJECT

public:
    /// It shows the current table's record, or one list for the tables that have just been verified together.
    enum class Scope { CurrentTable, SeveralTables };
    VerifyPane(Workspace& workspace, Scope scope);

    /// One after another, in the background.
    void verify(const QStringList& tables);

protected:
    void showEvent(QShowEvent*) override { readRecord(); }

private:
    void verifyNext();
    void stop();
    void readRecord();
    void fill();
    void showCurrent();
    void showTogether();
    void showFindings(std::vector<Verification> results, Health health, const QString& summary,
                      const QStringList& notes);
    void inspectRow();
    void confirmRepair();
    QString currentName() const;

    Workspace& m_workspace;
    Scope m_scope;
    Banner* m_summary;
    QLabel* m_notes;
    CellGrid* m_grid;
    StatePane* m_state;
    QPushButton *m_verify, *m_stop, *m_repair;
    RowInspector* m_inspector;

    QStringList m_queue;    ///< The first is under way.
    QStringList m_together; ///< The tables that it was last asked to verify.
    qint64 m_rowsRead = 0;
    QHash<QString, Verification> m_fresh; ///< Since the last write. An account that cannot record has only these.
    QHash<QString, Error> m_failures;
    TableFindings m_recorded;
    std::vector<Verification> m_shown;
    std::vector<std::pair<QString, QStringList>> m_listed; ///< The table and key of each row of the grid.
    Job m_reading;
    Job m_verifying;
};

} // namespace dd
