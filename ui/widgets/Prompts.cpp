#include "ui/widgets/Prompts.h"

#include "models/core/Result.h"
#include "ui/widgets/Controls.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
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
    auto* box = new QMessageBox(QMessageBox::NoIcon, "DeltaDesk", {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText); // Which the informative text would not heed.
    box->setText(question + "\n\n" + detail);
    for (const Answer& answer : answers)
        QObject::connect(box->addButton(answer.text, answer.role), &QPushButton::clicked, parent, answer.act,
                         Qt::QueuedConnection);
    box->setDefaultButton(QMessageBox::Cancel);
    openOnce(box);
}

void chooseFromList(QWidget* parent, const QString& question, const QStringList& names,
                    const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle("DeltaDesk");
    auto* list = new QListWidget;
    list->setObjectName("choices");
    list->setAccessibleName(question);
    list->addItems(names);
    list->setCurrentRow(0);
    QLineEdit* filter = filterEdit("choicesFilter", tr("Filter"));
    QPushButton* choose = primary(button(tr("Choose"), "choose", dialog, &QDialog::accept));
    choose->setDefault(true);
    QLabel* label = plainLabel(question);
    label->setWordWrap(true);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(label);
    layout->addWidget(filter);
    layout->addWidget(list);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", dialog, &QDialog::reject), choose}));
    filter->setVisible(names.size() > 12);
    dialog->resize(420, 340);

    QObject::connect(filter, &QLineEdit::textChanged, list, [list, names, choose](const QString& text) {
        list->clear();
        list->addItems(names.filter(text.trimmed(), Qt::CaseInsensitive));
        list->setCurrentRow(0);
        choose->setEnabled(list->count() > 0);
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [list, chosen] { chosen(list->currentItem()->text()); });
    openOnce(dialog);
}

void showInDialog(QWidget* parent, const QString& title, QWidget* pane, QSize size)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(pane, 1);
    layout->addLayout(rowOf({nullptr, button(tr("Close"), "close", dialog, &QDialog::reject)}));
    dialog->resize(size);
    openOnce(dialog);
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
