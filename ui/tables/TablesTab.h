#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/CommandBox.h"

#include <QStackedWidget>

namespace dd {

class OverviewPage;
class TablePage;
class VerifyPane;

/// The Tables tab. One thing fills it at a time: all tables, one table, or what Verify has found in several.
class TablesTab : public QStackedWidget
{
    Q_OBJECT
public:
    explicit TablesTab(Workspace& workspace);

    void showOverview();
    bool showsOverview() const;
    /// The open table, or else the selected ones, or else all.
    void verifyChosen();
    void verifyAll();
    /// Calls `then` once the settings that were typed are in the project. If they cannot be, it shows why instead.
    void finishEditing(const std::function<void()>& then);

    /// Its tables, its subtabs, a table's settings and its commands.
    std::vector<CommandBox::Entry> destinations();
    QString helpPage() const;

signals:
    /// It has opened something, and has to be shown.
    void opened();

private:
    void openTable(const QString& table, int subtab);
    QString likelyTable() const;
    void verify(const QStringList& tables);
    QWidget* makeFindingsPage();

    Workspace& m_workspace;
    OverviewPage* m_overview;
    TablePage* m_table;
    VerifyPane* m_findings;
};

} // namespace dd
