#include "ui/widgets/Prompts.h"

#include "models/core/Result.h"

#include <QFileDialog>
#include <QPushButton>
#include <QScreen>

namespace dd {
namespace {

QList<const Project*> protectedProjects;

QFileDialog* newSaveDialog(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen)
{
    const QString suffix = QFileInfo(suggestion).suffix();
    auto* dialog = new QFileDialog(parent, title, {}, "*." + suffix + ";;*");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QString(suggestion).replace('/', '_'));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void resizeWithinScreen(QWidget* window, QSize wanted)
{
    window->resize(wanted.boundedTo(window->screen()->availableSize() - QSize(8, 40)));
}

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Left to itself, Qt gives a dialog at most two thirds of the screen, whatever that cuts off.
    QSize fitting = dialog->sizeHint().expandedTo(dialog->minimumSize());
    if (dialog->hasHeightForWidth())
        fitting.setHeight(dialog->heightForWidth(fitting.width()));
    resizeWithinScreen(dialog, dialog->testAttribute(Qt::WA_Resized) ? dialog->size() : fitting);
    dialog->open();
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const std::vector<Answer>& answers)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "DeltaDesk", {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText); // Which the informative text would not heed.
    box->setText(question + "\n\n" + detail);
    for (const Answer& answer : answers)
        QObject::connect(box->addButton(answer.text, answer.role), &QPushButton::clicked, parent, answer.act,
                         Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Cancel);
    openOnce(box);
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    openOnce(dialog);
}

void chooseFolder(QWidget* parent, const QString& title, const QString& start, const PathChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    openOnce(dialog);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen,
                      OutputKind kind)
{
    const auto checkThenWrite = [=](const QString& path) {
        const Project none;
        const auto refusal = errorOf([&] {
            for (const Project* project : protectedProjects.isEmpty() ? QList{&none} : protectedProjects)
                checkOutputFile(*project, path, kind);
        });
        if (refusal)
            confirm(parent, refusal->cause.text(), refusal->advice.text(), {});
        else
            chosen(path);
    };
    openOnce(newSaveDialog(parent, title, suggestion, checkThenWrite));
}

void chooseFileName(QWidget* parent, const QString& title, const QString& suggestion, const PathChosen& chosen)
{
    QFileDialog* dialog = newSaveDialog(parent, title, suggestion, chosen);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    openOnce(dialog);
}

ProtectedProject::ProtectedProject(const Project& project) : m_project(project)
{
    protectedProjects << &project;
}

ProtectedProject::~ProtectedProject()
{
    protectedProjects.removeOne(&m_project);
}

} // namespace dd
