#pragma once

#include "models/viewmodels/TableListModel.h"
#include "tests/support/Suite.h"
#include "ui/shell/MainWindow.h"
#include "ui/tables/TablePage.h"
#include "ui/widgets/Grid.h"

#include <QTemporaryDir>

namespace dd::test {

/// The real main window at 1280x720, driven by object names as a user would drive it.
class Console
{
public:
    /// Its user has seen the tour, unless `isFirstStart`.
    explicit Console(bool isFirstStart = false);

    /// Throws if there is none.
    template <typename T = QWidget>
    T* find(const QString& name)
    {
        if (const auto found = window.findChildren<T*>(name); !found.isEmpty())
            return found.last();
        throw Error::failed("The window has no " + name);
    }

    /// Each waits until its control is enabled, and throws if it never is.
    void trigger(const QString& action);
    void click(const QString& button);
    void type(const QString& field, const QString& text);
    /// Like type(), and then Return. It waits until a table's settings have taken the value or refused it.
    void enter(const QString& field, const QString& text);
    void choose(const QString& comboBox, const QString& text);
    /// Presses a button of the question that is open, and returns the question.
    QString answer(const QString& button);
    /// Completes the file dialog that is open.
    void pickFile(const QString& path);
    void showTab(const QString& tabs, int index);
    /// From the overview, with a click.
    void openTable(const QString& table, TablePage::Subtab subtab = TablePage::NextRun);
    /// Its Settings, with both folds open.
    void openSettings(const QString& table);
    int rowOf(const QString& table);
    QString tableCell(const QString& table, TableListModel::Column column, int role = Qt::DisplayRole);
    void choosePlan(const QString& plan);
    /// Types into the field for Ctrl+K, and takes what it offers first.
    void goTo(const QString& text);
    /// Presses Next in the wizard that is open.
    void nextPage();
    void editCell(const QString& grid, int row, int column, const QString& text);
    QString cell(const QString& grid, int row, int column, int role = Qt::DisplayRole);
    /// The text of a SummaryLine, or of a label.
    QString text(const QString& name);
    void clickCell(const QString& grid, int row, int column = 0);
    /// Opens the list of a ColumnField, and picks a column.
    void pickColumn(QWidget* field, const QString& column);
    QString banner(const QString& name = "banner");

    /// Starts the wizard with this SQLite source, and goes on to the warehouse's page.
    void beginProject(const QString& sourcePath);
    /// From that page: adds all tables, and runs them.
    void finishProjectAndRun();

    void open(const QString& path);
    /// Waits until nothing is being written, read or previewed.
    void settle();
    const Project& project() { return window.workspace()->project(); }

    QTemporaryDir folder;
    MainWindow window;
};

} // namespace dd::test
