#include "ui/audit/RowInspector.h"

#include "models/verify/SingleRowLoad.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/audit/ForgetPrompt.h"
#include "ui/audit/RepairPrompt.h"
#include "ui/audit/RowHistoryList.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace dd {

std::vector<TraceTerm> termsFor(const QStringList& columns, const Row& values)
{
    std::vector<TraceTerm> terms;
    for (qsizetype i = 0; i < std::min<qsizetype>(columns.size(), std::ssize(values)); ++i)
        terms.push_back({columns[i], values[i].text()});
    return terms;
}

QStringList namingColumns(const TableDefinition& table, const QStringList& loaded)
{
    return table.key.isEmpty() ? loaded.mid(0, 4) : table.key;
}

RowInspector::RowInspector(Workspace& workspace, const QString& name)
    : m_workspace(workspace), m_title(headingLabel({}, 1.15)), m_badge(headingLabel({}, 1)),
      m_reason(plainLabel({}, name + "Reason")), m_particulars(hintLabel({}, name + "Story")),
      m_history(new RowHistoryList(name + "History")),
      m_values(new CellGrid(name + "Values", tr("The row in each place"))),
      m_equalColumns(asLink(button({}, name + "EqualColumns", this, [this] { showValues(m_row.value()); }))),
      m_load(primary(button(tr("Load this row"), name + "Load", this, &RowInspector::load))),
      m_repair(button(tr("Repair…"), name + "Repair", this,
                      [this] { offerRepair(this, m_workspace, {{.table = m_subject.table}}); })),
      m_copy(button(tr("Copy"), name + "Copy", this, &RowInspector::copy)),
      m_forget(forgetButton(name + "Forget", this,
                            [this] { offerForgetting(this, m_workspace, m_subject.table, m_subject.terms); }))
{
    setObjectName(name);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_reason->setWordWrap(true);
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_particulars->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_equalColumns->setCheckable(true);
    m_load->setToolTip(tr("Make this one row equal to the source now. No other row is touched."));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    m_repair->setToolTip(tr("Make every wrong row of this table equal to the source."));
    m_values->setSortingEnabled(false);
    m_values->horizontalHeader()->setStretchLastSection(false); // It would never get narrower.
    m_values->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_values->setEmptyText(tr("No table has this row."));
    m_values->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_values->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_values->setWordWrap(true);
    m_values->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_values->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    m_values->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_values->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_values->horizontalHeader(), &QHeaderView::sectionResized, m_values, &QWidget::updateGeometry);

    auto* found = new QWidget;
    auto* inner = new QVBoxLayout(found);
    inner->setContentsMargins({});
    inner->addWidget(m_reason);
    inner->addWidget(m_values);
    inner->addWidget(m_equalColumns);
    inner->addSpacing(6);
    inner->addWidget(m_history);
    inner->addWidget(foldButton(tr("Details"), name + "Details", m_particulars));
    inner->addWidget(m_particulars);
    inner->addStretch();
    m_state = new StatePane(scrolling(found));
    QToolButton* close = quietButton("×", name + "Close");
    close->setAccessibleName(tr("Close"));
    QHBoxLayout* top = rowOf({m_title, m_badge, close});
    top->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 10);
    layout->addLayout(top);
    layout->addWidget(m_state, 1);
    layout->addLayout(rowOf({m_load, m_repair, m_forget, m_copy, nullptr}));

    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &RowInspector::read);
    connect(close, &QToolButton::clicked, this, &RowInspector::dismiss);
    connect(m_history, &RowHistoryList::runWanted, this, [this](qint64 run) {
        const TableDefinition* table = m_workspace.project().find(m_subject.table);
        emit m_workspace.pastRunWanted(run, table ? table->checkpointKey() : QString());
    });
    connect(&workspace, &Workspace::abilitiesChanged, this, &RowInspector::dismiss);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { read(); }); });
}

QWidget* RowInspector::beside(QWidget* content)
{
    QSplitter* both = split(Qt::Horizontal, content, this, 69);
    hide();
    return both;
}

void RowInspector::inspect(const QString& table, const QStringList& key)
{
    const TableDefinition* definition = m_workspace.project().find(table);
    const TableStatus* status = m_workspace.statusOf(table);
    if (!definition || !status) {
        dismiss();
        return;
    }
    QStringList loaded = namesOf(status->columns);
    loaded.removeIf([&, privacy = status->privacyOf(*definition)](const QString& column) {
        return !definition->lists(column) || privacy.withholds(column);
    });
    Row values;
    for (const QString& text : key)
        values.push_back(text == "NULL" && definition->key.isEmpty() ? Value() : Value(text));
    inspect({table, termsFor(namingColumns(*definition, loaded), values)});
}

void RowInspector::inspect(const Subject& subject)
{
    const bool isSameRow = subject.table == m_subject.table && subject.terms == m_subject.terms;
    m_subject = subject;
    QStringList values;
    for (const TraceTerm& term : subject.terms)
        values << term.value.left(60);
    m_title->setText(tr("Row %1").arg(values.join(", ").simplified()));
    m_title->setToolTip(plainTip(m_title->text()));
    if (const auto verdict = subject.verdict)
        showBadge(verdictSymbol(*verdict) + ' ' + verdictLabel(*verdict), inkOf(*verdict));
    else
        showBadge({}, {});
    if (isSameRow && m_row) {
        showRow(TracedRow(*m_row));
        return;
    }
    m_row.reset();
    m_job.drop();
    m_load->hide();
    m_repair->hide();
    m_forget->hide();
    m_copy->setEnabled(false);
    m_state->showLoading(tr("Searching both databases…"));
    m_pause.start();
    show();
}

void RowInspector::dismiss()
{
    m_row.reset();
    m_pause.stop();
    m_job.drop();
    hide();
}

void RowInspector::read()
{
    if (m_workspace.isWriting()) {
        m_state->showEmpty({}, tr("The rows follow when the run has ended."));
        return;
    }
    m_job.start(
        [project = m_workspace.project(), subject = m_subject](const Job::Link& link) {
            return Trace::find(project, subject.table, subject.terms, {}, link.cancellation);
        },
        [this](const Trace& trace) {
            if (trace.rows.size() == 1)
                showRow(trace.rows.front());
            else
                m_state->showEmpty({}, tr("Several rows have these values, and no key tells them apart."),
                                   tr("List them"),
                                   [this] { emit m_workspace.rowsWanted(m_subject.table, m_subject.terms); });
        });
}

void RowInspector::showBadge(const QString& text, const QColor& ink)
{
    QPalette inked;
    inked.setColor(QPalette::WindowText, ink);
    m_badge->setPalette(inked);
    m_badge->setText(text);
}

void RowInspector::showRow(const TracedRow& row)
{
    m_row = row;
    if (!m_subject.verdict)
        showBadge(fateLabel(row.fate), inkOf(healthOf(row.fate)));
    // The story is about the saved window, and the grid's reason may be about a what-if.
    m_reason->setText(m_subject.reason.isEmpty() ? row.story : m_subject.reason + '.');
    showValues(row);
    m_history->showRow(row);
    showParticulars(row);
    m_load->setVisible(row.canBeLoaded);
    m_load->setEnabled(m_workspace.canWrite());
    m_repair->setVisible(row.needsRepair && !row.canBeLoaded);
    m_repair->setEnabled(m_workspace.canWrite());
    m_forget->setVisible(canBeForgotten(m_workspace.project(), row));
    m_forget->setEnabled(m_workspace.canWrite());
    m_copy->setEnabled(true);
    m_state->showContent();
}

void RowInspector::showValues(const TracedRow& row)
{
    const auto& known = row.source ? row.source : row.warehouse;
    QStringList columns = known ? known->columns : QStringList();
    std::stable_partition(columns.begin(), columns.end(),
                          [&](const QString& column) { return row.differsIn.contains(column); });
    const qsizetype equal = columns.size() - row.differsIn.size();
    const bool hasMoreToShow = !row.differsIn.isEmpty() || (row.fate == Fate::Loaded && !row.versions.empty());
    const bool canFold = hasMoreToShow && equal > 0;
    m_equalColumns->setVisible(canFold);
    setFoldText(m_equalColumns, counted(equal, "%1 equal column", "%1 equal columns"));

    std::vector<CellModel::Cells> rows;
    for (const QString& column : canFold && !m_equalColumns->isChecked() ? row.differsIn : columns) {
        const bool differs = row.differsIn.contains(column);
        CellModel::Cells& cells =
            rows.emplace_back(CellModel::Cells{Cell::label(differs ? "≠" + QString(QChar::Nbsp) + column : column)});
        cells.front().shown =
            cells.front().shown.value().replace('_', '_' + QString(QChar(0x200B))); // So that a long name can wrap.
        for (const auto* place : {&row.warehouse, &row.source}) {
            const Value* value = *place ? (*place)->find(column) : nullptr;
            // As text, so that both places' values line up.
            cells.push_back(!value ? Cell::label("–") : value->isNumber() ? Cell::label(value->text()) : Cell(*value));
            cells.back().differs = differs;
        }
    }
    m_values->setVisible(!rows.empty());
    m_values->setRows(
        {row.differsIn.isEmpty() ? tr("Column") : tr("%1 of %2 differ").arg(row.differsIn.size()).arg(columns.size()),
         tr("Warehouse"), tr("Source")},
        std::move(rows));
    m_values->updateGeometry();
}

void RowInspector::showParticulars(const TracedRow& row)
{
    QStringList paragraphs;
    if (!m_subject.reason.isEmpty())
        paragraphs << row.story;
    QStringList runs;
    for (const CoveringRun& run : row.runs)
        runs << QString::number(run.run);
    paragraphs << (runs.isEmpty() ? tr("No run's window has covered its timestamp.")
                                  : tr("Runs whose windows covered its timestamp: %1").arg(firstFew(runs)));
    for (const CapturedRow& captured : row.captured) {
        QStringList values;
        for (qsizetype i = 0; i < captured.row.columns.size(); ++i)
            values << captured.row.columns[i] + " = " + captured.row.values.at(i).excerpt(40);
        paragraphs << captured.title + ": " + values.join(", ");
    }
    m_particulars->setText(paragraphs.join("\n\n"));
}

void RowInspector::load()
{
    m_workspace.writeAndTell([subject = m_subject, name = m_row.value().key.join(", ").left(60)](
                                 const Project& project, const Cancellation& cancellation) {
        const qint64 run = loadRow(project, subject.table, subject.terms, cancellation);
        return dd::tr("Run %1 has loaded the row %2 of %3.").arg(QString::number(run), name, subject.table);
    });
    m_workspace.noteVerified();
}

void RowInspector::copy()
{
    m_values->selectAll();
    m_values->copy();
    m_values->clearSelection();
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->setText(m_row.value().story + "\n\n" + clipboard->text());
}

} // namespace dd
