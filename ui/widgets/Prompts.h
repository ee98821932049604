#pragma once

#include "models/project/OutputFile.h"

#include <QMessageBox>
#include <functional>

// Dialogs that return at once and call back, so that no event loop nests. Cancelling calls nothing.

namespace dd {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> act;
};

/// For a step that loses something: `detail` says what. Cancel is the default.
void confirm(QWidget* parent, const QString& question, const QString& detail, const std::vector<Answer>& answers);

/// Asks for one of several names, with a filter if there are many.
void chooseFromList(QWidget* parent, const QString& question, const QStringList& names,
                    const std::function<void(const QString&)>& chosen);

/// A dialog around one pane, with a Close button.
void showInDialog(QWidget* parent, const QString& title, QWidget* pane, QSize size);

using PathChosen = std::function<void(const QString& path)>;
void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);
void chooseFolder(QWidget* parent, const QString& title, const QString& start, const PathChosen& chosen);
/// For a file that is then written. One that checkOutputFile() refuses is explained, and `chosen` is not called. The
/// ending of `suggestion` is added to a name typed without one.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen,
                      OutputKind kind = OutputKind::Export);
/// The same dialog for a file that may exist, and is not replaced if it does.
void chooseFileName(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen);

/// While it exists, chooseFileToSave() refuses the files of this project in every window.
class ProtectedProject
{
public:
    /// `project` must outlive it.
    explicit ProtectedProject(const Project& project);
    ~ProtectedProject();
    Q_DISABLE_COPY_MOVE(ProtectedProject)

private:
    const Project& m_project;
};

/// It leaves room for the frame and the title bar.
void resizeWithinScreen(QWidget* window, QSize wanted);
/// Opens `dialog` over its parent, and deletes it when it closes.
void openOnce(QDialog* dialog);

} // namespace dd
