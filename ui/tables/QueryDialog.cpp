#include "ui/tables/QueryDialog.h"

#include "models/admin/TableEntry.h"
#include "models/source/Detection.h"
#include "models/source/Relation.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/Prompts.h"

namespace dd {

QueryDialog::QueryDialog(Workspace& workspace, TableDefinition table, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_table(std::move(table)), m_editor(codeView("query", tr("The query"))),
      m_rows(new CellGrid("queryRows", tr("The query's first rows"))), m_problem(new Banner("queryProblem"))
{
    const bool isNew = m_table.name.isEmpty();
    setWindowTitle(tr("A query on %1").arg(workspace.project().sourceOf(m_table).label()));
    m_editor->setReadOnly(false);
    m_editor->setTabChangesFocus(true);
    m_editor->setPlaceholderText("SELECT …");
    m_editor->setPlainText(m_table.query);
    m_rows->setEmptyText(tr("Up to %1 of its rows appear here.").arg(number(QuerySample::mostRows)));
    QPushButton* show = button(tr("Show rows"), "sampleQuery", this, [this] { sample(); });
    show->setShortcut(Qt::CTRL | Qt::Key_Return);
    QPushButton* ok = primary(button(isNew ? tr("Add") : tr("OK"), "acceptQuery", this,
                                     [this, isNew] { isNew ? add() : sample([this] { accept(); }); }));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(
        tr("Write one SELECT. Leave out any condition on the change column, because each run adds its window.")));
    layout->addWidget(split(Qt::Vertical, m_editor, m_rows, 40), 1);
    if (isNew) {
        m_name = lineEdit("queryName", tr("Name"));
        m_key = new ColumnField("queryKey", ColumnField::Takes::Several);
        m_delta = new ColumnField("queryDelta", ColumnField::Takes::Several);
        m_key->setAccessibleName(tr("Key"));
        m_delta->setAccessibleName(tr("Change column"));
        m_delta->setPlaceholderText(tr("none: full load every run"));
        layout->addLayout(rowOf({labelFor(tr("Name"), m_name), m_name, labelFor(tr("Key"), m_key), m_key,
                                 labelFor(tr("Change column"), m_delta), m_delta}));
    }
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({show, nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), ok}));
    resizeWithinScreen(this, {940, 560});

    const auto enable = [=, this] {
        show->setEnabled(!query().isEmpty());
        ok->setEnabled(!query().isEmpty() && !m_job.isBusy() && (!m_name || !m_name->text().trimmed().isEmpty()));
    };
    connect(m_editor, &QPlainTextEdit::textChanged, this, enable);
    connect(&m_job, &Job::busyChanged, this, enable);
    if (m_name)
        connect(m_name, &QLineEdit::textChanged, this, enable);
    connect(&m_job, &Job::failed, m_problem, &Banner::sayError);
    enable();
    if (!isNew)
        sample();
}

QString QueryDialog::query() const
{
    return bareQuery(m_editor->toPlainText());
}

void QueryDialog::sample(const std::function<void()>& then)
{
    m_problem->say(Health::Pending, tr("Asking the source…"));
    m_job.start(
        [project = m_workspace.project(), name = m_table.source, query = query()](const Job::Link& link) {
            const auto source = project.openSource(project.sourceNamed(name), Access::Read, link.cancellation);
            QuerySample sample = QuerySample::read(*source, query);
            return std::pair(std::move(sample), detectEntry(*source, {.query = query}));
        },
        [this, then](const std::pair<QuerySample, TableDefinition>& found) {
            const auto& [sample, detected] = found;
            std::vector<CellModel::Cells> rows;
            rows.reserve(sample.rows.size());
            for (const Row& row : sample.rows)
                rows.emplace_back(row.begin(), row.end());
            m_rows->setEmptyText(tr("The query works, and has no rows now."));
            m_rows->setRows(namesOf(sample.columns), std::move(rows));
            m_problem->sayError({});
            for (const auto& [field, names] : {std::pair(m_key, detected.key), {m_delta, detected.deltaColumns}}) {
                if (field)
                    field->offer(sample.columns);
                if (field && field->names().isEmpty())
                    field->setNames(names);
            }
            if (then)
                then();
        });
}

void QueryDialog::add()
{
    TableDefinition draft = m_table;
    draft.name = m_name->text().trimmed();
    draft.query = query();
    draft.key = m_key->names();
    draft.deltaColumns = m_delta->names();
    m_job.start(
        [project = m_workspace.project(), draft](const Job::Link& link) {
            SourcePool sources(project, link.cancellation);
            TableDefinition table = draft;
            table.setDeltaKind(detectDeltaKind(*sources.open(table.source), table));
            if (needsReplace(table))
                table.load = LoadMode::Replace;
            return confirmEntry(project, sources, table);
        },
        [this](const TableDefinition& table) {
            const auto error = m_workspace.edit(tr("adding tables"), [&](Project& project) { project.add(table); });
            m_problem->sayError(error);
            if (error)
                return;
            m_workspace.setCurrentTable(table.name);
            accept();
        });
}

} // namespace dd
