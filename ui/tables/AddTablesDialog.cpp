#include "ui/tables/AddTablesDialog.h"

#include "models/admin/TableEntry.h"
#include "models/project/PrivateColumns.h"
#include "models/source/Detection.h"
#include "ui/tables/QueryDialog.h"
#include "ui/tables/TablePicker.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>

namespace dd {
namespace {

/// If another source's table of the same name is in the project, marks both as sharing that one's target.
void shareWithTwin(Project& project, SourceConnection& source, TableDefinition& table)
{
    const auto twin = std::ranges::find_if(project.tables, [&](const TableDefinition& each) {
        return each.source != table.source && sameName(each.sourceTable(), table.sourceTable());
    });
    if (twin == project.tables.end())
        return;
    table.target = twin->target = twin->targetName();
    table.datasource = project.datasourceOf(table.source);
    if (!twin->isShared())
        twin->datasource = project.datasourceOf(twin->source);
    joinSharedTarget(project, source, table);
}

} // namespace

AddTablesDialog::AddTablesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_sources(new QComboBox),
      m_listsAdded(new QCheckBox(tr("Also list those that are added"))),
      m_shares(new QCheckBox(tr("Where another source's table of the same name is in the project, share its target"))),
      m_picker(new TablePicker), m_problem(new Banner("addProblem"))
{
    resize(1180, 520);
    m_sources->setObjectName("addFrom");
    m_listsAdded->setObjectName("listAdded");
    m_shares->setObjectName("shareTargets");
    for (const Endpoint* each : workspace.project().sources())
        m_sources->addItem(each->name.isEmpty() ? firstSourceName : each->name);
    QPushButton* add = button(tr("Add"), "addChosen", this, &AddTablesDialog::addChosen);
    add->setEnabled(false);
    QLabel* sourceLabel = labelFor(tr("Source"), m_sources);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({sourceLabel, m_sources, nullptr}));
    layout->addWidget(m_picker, 1);
    layout->addWidget(m_shares);
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({button(tr("Add a query…"), "addQuery", this, &AddTablesDialog::addQuery), m_listsAdded,
                             nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), add}));
    for (QWidget* forSeveral : std::initializer_list<QWidget*>{sourceLabel, m_sources, m_shares})
        forSeveral->setVisible(m_sources->count() > 1);

    connect(m_picker, &TablePicker::changed, this,
            [this, add] { add->setEnabled(m_picker->isSettled() && !m_picker->chosen().empty()); });
    connect(m_sources, &QComboBox::currentIndexChanged, this, &AddTablesDialog::list);
    connect(m_listsAdded, &QCheckBox::toggled, this, &AddTablesDialog::list);
    connect(&m_check, &Job::failed, m_problem, &Banner::sayError);
    list();
}

const Endpoint& AddTablesDialog::source() const
{
    return m_workspace.project().sourceNamed(m_sources->currentText());
}

void AddTablesDialog::list()
{
    setWindowTitle(tr("Add tables from %1").arg(source().label()));
    m_picker->load(m_workspace.project(), source().name, m_listsAdded->isChecked());
    emit m_picker->changed();
}

void AddTablesDialog::addChosen()
{
    m_check.start(
        [before = m_workspace.project(), name = source().name, chosen = m_picker->chosen(),
         shares = m_shares->isChecked()](const Job::Link& link) {
            Project project = before;
            SourcePool sources(project, link.cancellation);
            for (TableDefinition& table : confirmPicked(*sources.open(name), chosen)) {
                if (shares)
                    shareWithTwin(project, *sources.open(name), table);
                inheritPrivateColumns(table, project);
                const bool needsConfirming = table.isShared() || mayHavePrivateColumns(table);
                project.add(needsConfirming ? confirmEntry(project, sources, table) : table);
            }
            return project.tables;
        },
        [this](const std::vector<TableDefinition>& tables) {
            const QString first = tables.at(m_workspace.project().tables.size()).name;
            const auto error =
                m_workspace.edit(tr("adding tables"), [&](Project& project) { project.tables = tables; });
            m_problem->sayError(error);
            if (error)
                return;
            m_workspace.setCurrentTable(first);
            accept();
        });
}

void AddTablesDialog::addQuery()
{
    auto* dialog = new QueryDialog(m_workspace, {.source = source().name}, this);
    connect(dialog, &QDialog::accepted, this, &QDialog::accept);
    openOnce(dialog);
}

} // namespace dd
