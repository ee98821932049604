#include "ui/audit/TracePane.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/audit/ForgetPrompt.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace dd {

TracePane::TracePane(Workspace& workspace)
    : m_workspace(workspace), m_termRow(new QHBoxLayout), m_matches(new QComboBox), m_matchCount(plainLabel()),
      m_story(new Banner("story")), m_values(new CellGrid("tracedValues", tr("The row in each place"))),
      m_runs(new CellGrid("tracedRuns", tr("The runs whose windows covered its stamp"))),
      m_forget(forgetButton("traceForget", this, [this] { forget(); }))
{
    m_matches->setObjectName("traceMatches");
    m_matches->setAccessibleName(tr("The matching rows"));
    m_matches->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_runs->setEmptyText(tr("No run's window has covered its stamp."));
    m_values->setEmptyText(tr("No table has this row."));

    auto* content = new QWidget;
    auto* inner = new QGridLayout(content);
    inner->setContentsMargins({});
    inner->addWidget(m_story, 0, 0, 1, 2);
    inner->addLayout(rowOf({m_matchCount, m_matches, nullptr, m_forget,
                            button(tr("Copy the paragraph"), "copyStory", this,
                                   [this] {
                                       QGuiApplication::clipboard()->setText(
                                           m_trace.rows.at(m_matches->currentIndex()).story);
                                   })}),
                     1, 0);
    inner->addWidget(plainLabel(tr("Runs whose windows covered its stamp")), 1, 1);
    inner->addWidget(m_values, 2, 0);
    inner->addWidget(m_runs, 2, 1);
    inner->setColumnStretch(0, 2);
    inner->setColumnStretch(1, 1);
    inner->setRowStretch(2, 1);
    m_state = new StatePane(content);

    QHBoxLayout* search =
        rowOf({plainLabel(tr("Where is the row with")), button(tr("And…"), "addTerm", this, &TracePane::addTerm),
               button(tr("Trace"), "trace", this, &TracePane::trace), nullptr});
    search->insertLayout(1, m_termRow);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(search);
    layout->addWidget(m_state, 1);

    connect(m_runs, &CellGrid::activated, this, [this] {
        const TracedRow& row = m_trace.rows.at(m_matches->currentIndex());
        emit m_workspace.pastRunWanted(row.runs.at(m_runs->currentCellRow()).run,
                                       m_workspace.currentTable()->checkpointKey());
    });
    connect(m_matches, &QComboBox::activated, this, &TracePane::showRow);
    connect(&workspace, &Workspace::currentTableChanged, this, &TracePane::reset);
    connect(&workspace, &Workspace::statusChanged, this, &TracePane::offerColumns);
    connect(&workspace, &Workspace::abilitiesChanged, this, [this] {
        m_forget->setEnabled(m_workspace.canWrite());
        if (m_forget->isVisible() && !m_workspace.isWriting()) // The row may have been forgotten.
            trace();
    });
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { trace(); }); });
    reset();
}

void TracePane::addTerm()
{
    const QString place = QString::number(m_terms.size());
    const Term term{new QComboBox, lineEdit("traceValue" + place, tr("Value"), tr("value"))};
    term.column->setObjectName("traceColumn" + place);
    term.column->setAccessibleName(tr("Column"));
    term.column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_termRow->addWidget(term.column);
    m_termRow->addWidget(term.value);
    connect(term.value, &QLineEdit::returnPressed, this, &TracePane::trace);
    m_terms.push_back(term);
    offerColumns();
}

void TracePane::reset()
{
    m_job.drop();
    for (const Term& term : std::exchange(m_terms, {})) {
        delete term.column;
        delete term.value;
    }
    const TableDefinition* table = m_workspace.currentTable();
    for (qsizetype i = 0; i < std::max<qsizetype>(table ? table->key.size() : 0, 1); ++i)
        addTerm();
    m_state->showEmpty(
        tr("Why is a row not in the warehouse?"),
        tr("Choose any column, type a value and press Trace. Fields left empty are ignored. It changes nothing."));
}

void TracePane::offerColumns()
{
    const TableStatus* status = m_workspace.currentStatus();
    for (qsizetype i = 0; status && i < std::ssize(m_terms); ++i) {
        QComboBox* column = m_terms[i].column;
        const QString chosen = column->count() > 0 ? column->currentText() : m_workspace.currentTable()->key.value(i);
        column->clear();
        column->addItems(namesOf(status->columns));
        column->setCurrentText(chosen);
    }
}

void TracePane::traceRow(const std::vector<TraceTerm>& terms)
{
    reset();
    for (std::size_t i = 0; i < terms.size(); ++i) {
        if (i == m_terms.size())
            addTerm();
        m_terms[i].column->setCurrentText(terms[i].column);
        m_terms[i].value->setText(terms[i].value);
    }
    trace();
}

void TracePane::trace()
{
    std::vector<TraceTerm> terms;
    for (const Term& term : m_terms) {
        if (!term.value->text().isEmpty())
            terms.push_back({term.column->currentText(), term.value->text()});
    }
    if (terms.empty() || !m_workspace.currentTable()) {
        m_state->showEmpty(tr("Type a value to search for"), tr("An order's number, say, or a customer's name."));
        return;
    }
    m_searched = terms;
    m_state->showLoading(tr("Searching both databases…"));
    m_job.start([project = m_workspace.project(), table = m_workspace.currentTable()->name,
                 terms](const Job::Link& link) { return Trace::find(project, table, terms, {}, link.cancellation); },
                [this](Trace found) {
                    m_trace = std::move(found);
                    m_matches->clear();
                    for (const TracedRow& row : m_trace.rows)
                        m_matches->addItem(QString("%1 (%2)").arg(row.key.join(", ").left(60), fateLabel(row.fate)));
                    m_matches->setVisible(m_matches->count() > 1);
                    m_matchCount->setText(m_trace.hasMore ? tr("The first %1 that match:").arg(m_matches->count())
                                          : m_matches->count() > 1 ? tr("%1 rows match:").arg(m_matches->count())
                                                                   : tr("The row in each place"));
                    showRow(0);
                });
}

/// By its key if that is known, since the search may have found several rows.
void TracePane::forget()
{
    const TableDefinition& table = *m_workspace.currentTable();
    const TracedRow& row = m_trace.rows.at(m_matches->currentIndex());
    std::vector<TraceTerm> terms;
    for (const QString& column : table.key) {
        if (const Value* value = row.warehouse ? row.warehouse->find(column) : nullptr)
            terms.push_back({column, value->text()});
    }
    offerForgetting(this, m_workspace, table.name, terms.empty() ? m_searched : terms);
}

void TracePane::showRow(int index)
{
    const TracedRow& row = m_trace.rows.at(index);
    m_story->say(healthOf(row.fate), fateLabel(row.fate) + ". " + row.story);
    m_forget->setVisible(canBeForgotten(m_workspace.project(), row));
    m_forget->setEnabled(m_workspace.canWrite());
    const auto places = row.places();
    QStringList headers{tr("Column")};
    for (const auto& place : places)
        headers << place.first;
    std::vector<CellModel::Cells> values;
    for (const QString& column : row.columns()) {
        const bool differs = row.differsIn.contains(column);
        values.push_back({Cell::label(differs ? "≠ " + column : column)});
        for (const auto& place : places) {
            const Value* value = place.second->find(column);
            // As text, so that each place's values line up.
            values.back().push_back(!value              ? Cell::label({})
                                    : value->isNumber() ? Cell::label(value->text())
                                                        : Cell(*value));
            values.back().back().differs = differs && value;
        }
    }
    m_values->setRows(headers, std::move(values));

    std::vector<CellModel::Cells> runs;
    for (const CoveringRun& run : row.runs)
        runs.push_back({Cell::count(run.run), Cell::label(run.from.value_or(tr("(full load)")).section('.', 0, 0)),
                        Cell::label(run.to.value_or(QString()).section('.', 0, 0))});
    m_runs->setRows({tr("Run", "a column: its number"), tr("From"), tr("To")}, std::move(runs));
    m_state->showContent();
}

} // namespace dd
