#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/ConsoleSettings.h"
#include "ui/shell/LoginStore.h"

#include <QMainWindow>
#include <QUndoGroup>

class QPushButton;
class QStackedWidget;

namespace dd {

class Banner;
class CommandBox;
class ProjectView;
class StatePane;
class WelcomePage;

struct ConsolePlaces {
    QString settingsFile;
    QString demoFolder;    ///< Each day's demo gets a folder in it.
    QString projectFolder; ///< Proposed for new projects.
};

/// The menus and the one open project.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    /// With it the event loop ends when the window has to be made anew, in another language.
    static constexpr int reopenStatus = 75;

    explicit MainWindow(ConsolePlaces places);
    ~MainWindow() override;

    /// If it cannot be opened, the banner says why and the present project stays.
    void openProject(const QString& path);
    /// Today's demo, which is made if need be.
    void openDemo();
    void openLastProject();
    void openLessons();
    bool isReadOnly() const;
    void setReadOnly(bool readOnly);
    /// Null while no project is open.
    Workspace* workspace() { return m_workspace.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void makeFileMenu();
    void makeEditMenu();
    void makeRunMenu();
    void makeViewMenu();
    void makeHelpMenu();
    void showHelp(const QString& page);
    QWidget* makeTools();
    void askForHashKey();
    void listRecent();
    QString todaysDemoFolder() const;
    void confirmDemoReset();
    void startTour();
    void setWorkspace(std::unique_ptr<Workspace> workspace);
    void afterLeaving(const std::function<void()>& then);
    void followWorkspace();
    void followFaults();
    void logIn(const Endpoint& server, Side side);
    void listFurtherLogins();

    ConsolePlaces m_places;
    ConsoleSettings m_settings;
    LoginStore m_logins{m_settings};
    QStringList m_askedToLogIn; ///< The servers of the open project, by their identities, and its hash key.
    Appearance m_appearance;
    QUndoGroup m_undo;
    Job m_demoJob;
    std::unique_ptr<Workspace> m_workspace;
    ProjectView* m_view = nullptr;
    QWidget* m_statusLine = nullptr;
    bool m_mayClose = false;
    Banner* m_banner;
    Banner* m_faults;
    QPushButton* m_logIn = nullptr;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    StatePane* m_state;

    QMenu* m_recent;
    QMenu* m_furtherLogins;
    CommandBox* m_commands = nullptr; ///< It belongs to the view.
    QAction *m_lessons, *m_demo, *m_new, *m_open, *m_save, *m_close, *m_connections, *m_promote, *m_readOnly, *m_report,
        *m_export, *m_previewAll, *m_verifyAll, *m_run, *m_stop, *m_preview, *m_verify, *m_simulate, *m_badNight,
        *m_check, *m_sourceLogin, *m_warehouseLogin, *m_hashKey, *m_unattended, *m_fullLoad, *m_massDelete, *m_plans,
        *m_runSettings, *m_refreshDates, *m_parameters, *m_warnings, *m_saveAs, *m_resetDemo, *m_tour, *m_find, *m_goTo;
};

} // namespace dd
