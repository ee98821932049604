#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/CommandBox.h"
#include "ui/shell/ConsoleSettings.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/TabPages.h"

namespace dd {

class ExecutionTab;
class LoginStore;
class PreferencesTab;
class TablesTab;

/// The three tabs of an open project, and the questions to ask before it is run, saved or left.
class ProjectView : public TabPages
{
    Q_OBJECT
public:
    /// All must outlive it.
    ProjectView(Workspace& workspace, ConsoleSettings& settings, LoginStore& logins);

    /// Saves first, since a scheduled run reads the file. It asks about any command that this user has not yet allowed.
    void run(const RunOptions& options);
    /// The plan that the Run button names.
    void runChosen();
    void confirmFullLoad();
    void confirmMassDelete();
    /// Searches every table for this typed key, and opens the row.
    void findRow(const QString& key);
    ExecutionTab& execution() { return *m_execution; }
    void setUpUnattended();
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
    /// Its tables, tabs, settings and preferences, and the commands for tables.
    std::vector<CommandBox::Entry> destinations();
    void showTables();
    /// Whether leaving would lose an edit or interrupt a write.
    bool hasLooseEnds() const;
    /// Calls `then` once every loose end is settled, or never.
    void leave(const std::function<void()>& then);

private:
    void follow();
    /// Has the project saved, and the programs that such a run starts allowed.
    void whenReadyToRun(const RunOptions& options, const std::function<void()>& then);
    void askAboutPrograms(const RunOptions& options, const std::function<void()>& then);
    void sendAlertsAfterVerify();

    Workspace& m_workspace;
    ConsoleSettings& m_settings;
    LoginStore& m_logins;
    ProtectedProject m_protected;
    TablesTab* m_tables;
    PreferencesTab* m_preferences;
    ExecutionTab* m_execution;
    Job m_reporting;
    Job m_exporting;
    Job m_alerting;
    Job m_finding;
};

} // namespace dd
