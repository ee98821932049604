#include "ui/execution/UndoDialog.h"

#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"
#include "ui/widgets/TickList.h"

#include <QCheckBox>
#include <QLabel>
#include <QVBoxLayout>

namespace dd {

UndoDialog::UndoDialog(Workspace& workspace, qint64 run, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_undo{.run = run},
      m_tables(new TickList("undoTables", {tr("Table"), tr("What happens")})),
      m_limitations(plainLabel({}, "undoLimitations")),
      m_confirmation(new QCheckBox(tr("Undo even though the source may no longer have those rows"))),
      m_problem(new Banner("undoProblem")),
      m_start(primary(button(tr("Undo and pause"), "startUndo", this, &UndoDialog::undo)))
{
    setWindowTitle(tr("Undo run %1").arg(run));
    m_confirmation->setObjectName("confirmRemoval");
    m_tables->giveNotesTheRoom();
    m_limitations->setWordWrap(true);
    QLabel* introduction =
        plainLabel(tr("The ticked tables return to their state before run %1, with their history and change logs. They "
                      "are then paused, so that no run loads the same changes again.")
                       .arg(run));
    introduction->setWordWrap(true);

    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->setContentsMargins({});
    inner->addWidget(introduction);
    inner->addWidget(m_tables, 1);
    inner->addWidget(m_limitations);
    inner->addWidget(m_confirmation);
    m_state = new StatePane(content);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_state, 1);
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), m_start}));
    resizeWithinScreen(this, {860, 400});

    connect(m_tables, &TickList::tickWanted, this, [this](const QStringList& names, bool isTicked) {
        m_ticked = isTicked ? withNames(m_ticked, names) : withoutNames(m_ticked, names);
        list();
    });
    connect(m_confirmation, &QCheckBox::toggled, this, &UndoDialog::list);
    connect(&workspace, &Workspace::abilitiesChanged, this, &UndoDialog::list);
    connect(&m_reading, &Job::failed, this, [this](const Error& error) {
        if (error.kind == Error::Kind::Invalid)
            m_state->showEmpty(tr("This run cannot be undone."), error.text());
        else
            m_state->showFailure(error.text(), [this] { read(); });
    });
    read();
}

void UndoDialog::read()
{
    m_start->setEnabled(false);
    m_state->showLoading(tr("Finding out what run %1 changed…").arg(m_undo.run));
    m_reading.start([project = m_workspace.project(), run = m_undo.run](
                        const Job::Link& link) { return Undo::preview(project, run, {}, link.cancellation); },
                    [this](const Undo& undo) {
                        m_undo = undo;
                        m_ticked = undo.tableNames();
                        list();
                        m_state->showContent();
                    });
}

void UndoDialog::list()
{
    std::vector<TickList::Entry> entries;
    QStringList unconfirmed;
    for (const Undo::Table& table : m_undo.tables) {
        if (table.obstacle)
            m_ticked.removeAll(table.name);
        const bool isTicked = m_ticked.contains(table.name);
        entries.push_back({table.name, isTicked, table.effect()});
        if (isTicked && table.needsConfirmation)
            unconfirmed << table.name;
    }
    m_tables->setEntries(entries);
    QStringList sentences = m_undo.limitations();
    if (!unconfirmed.isEmpty())
        sentences << tr("Rows of %1 are removed or overwritten. If the source has purged them since, no run can load "
                        "them again.")
                         .arg(firstFew(unconfirmed));
    m_limitations->setText(sentences.join('\n'));
    m_limitations->setVisible(!sentences.isEmpty());
    m_confirmation->setVisible(!unconfirmed.isEmpty());
    m_start->setEnabled(!m_ticked.isEmpty() && m_workspace.canWrite()
                        && (unconfirmed.isEmpty() || m_confirmation->isChecked()));
}

/// The console pauses the tables itself, so that its project stays the one on disk.
void UndoDialog::undo()
{
    std::optional<Error> error = m_workspace.edit(tr("pausing tables"), [this](Project& project) {
        for (const QString& table : std::as_const(m_ticked))
            project.table(table).paused = true;
    });
    if (!error)
        error = m_workspace.document().save();
    if (error)
        return m_problem->sayError(error);
    m_workspace.writeAndTell([run = m_undo.run, tables = m_ticked, isConfirmed = m_confirmation->isChecked()](
                                 const Project& project, const Cancellation& cancellation) {
        const Undo done = Undo::perform(project, run, tables, isConfirmed, cancellation);
        return tr("Run %1 has undone run %2.").arg(done.undoRun).arg(run);
    });
    accept();
}

} // namespace dd
