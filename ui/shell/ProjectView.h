#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/CommandBox.h"
#include "ui/shell/ConsoleSettings.h"
#include "ui/widgets/Prompts.h"

#include <QTabWidget>

namespace dd {

class ExecutionTab;
class TablesTab;

/// The three tabs of an open project, and the questions to ask before it is run, saved or left.
class ProjectView : public QTabWidget
{
    Q_OBJECT
public:
    /// Both must outlive it.
    ProjectView(Workspace& workspace, ConsoleSettings& settings);

    /// Asks first about a what-if that is not applied, and about any command that this user has not yet allowed.
    void run(const RunOptions& options);
    /// The plan that is chosen on the Execution tab.
    void runChosen();
    void preview();
    void verify();
    void previewAll();
    void verifyAll();
    /// Asks for a file, and writes the report in the background.
    void writeReport();
    void exportParquet();
    /// Of the manual, for what is on screen.
    QString helpPage() const;
    /// Calls `then` once the project is saved. A file that changed on disk is not overwritten unasked.
    void save(const std::function<void()>& then = {});
    void saveAs();
    /// Its tables, tabs and subtabs, and the commands of its list.
    std::vector<CommandBox::Entry> destinations();
    void showTables();
    /// Whether leaving would lose an edit or interrupt a write.
    bool hasLooseEnds() const;
    /// Calls `then` once every loose end is settled, or never.
    void leave(const std::function<void()>& then);

private:
    void runAsSaved(const RunOptions& options);
    void sendAlertsAfterVerify();

    Workspace& m_workspace;
    ConsoleSettings& m_settings;
    ProtectedProject m_protected;
    TablesTab* m_tables;
    ExecutionTab* m_execution;
    Job m_reporting;
    Job m_exporting;
    Job m_alerting;
};

} // namespace dd
