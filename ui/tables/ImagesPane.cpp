#include "ui/tables/ImagesPane.h"

#include "models/source/images/ImageContents.h"
#include "ui/audit/RowInspector.h"
#include "ui/tables/ScriptsDialog.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/StatePane.h"

#include <QTabBar>

namespace dd {

ImagesPane::ImagesPane(Workspace& workspace)
    : m_workspace(workspace), m_choice(new QTabBar), m_about(hintLabel({}, "imageAbout")),
      m_grid(new CellGrid("image", tr("The image table's rows"))),
      m_inspector(new RowInspector(workspace, "imageInspector"))
{
    m_choice->setObjectName("imageChoice");
    m_choice->setAccessibleName(tr("Image table"));
    m_choice->setDrawBase(false);
    const auto addTab = [this](Image image, const QString& label) {
        const int tab = m_choice->addTab(label);
        m_choice->setTabData(tab, QVariant::fromValue(image));
        return tab;
    };
    addTab(Image::Incremental, tr("I: the last run's changes"));
    m_choice->setCurrentIndex(addTab(Image::Reference, tr("R: already loaded")));
    addTab(Image::Deletes, tr("D: deleted since"));
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->addLayout(rowOf({m_choice, nullptr, m_grid->makeFilter(tr("Filter the rows")),
                            button(tr("Scripts…"), "imageScripts", this, &ImagesPane::showScripts)}));
    inner->addWidget(m_about);
    inner->addWidget(m_grid, 1);
    m_state = new StatePane(m_inspector->beside(content));
    setLayout(rowOf({m_state}));
    layout()->setContentsMargins({});

    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ImagesPane::inspectRow);
    connect(m_grid, &CellGrid::clicked, this, &ImagesPane::inspectRow);
    connect(m_choice, &QTabBar::currentChanged, this, &ImagesPane::load);
    for (const auto signal : {&Workspace::currentTableChanged, &Workspace::statusChanged})
        connect(&workspace, signal, this, &ImagesPane::load);
    connect(&workspace, &Workspace::statusChanged, this, [this] {
        if (const TableDefinition* table = m_workspace.currentTable(); table && !table->usesImages())
            load(); // The suffix on offer may have been taken.
    });
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { load(); }); });
}

void ImagesPane::showScripts()
{
    openOnce(new ScriptsDialog(m_workspace, {m_workspace.currentTable()->name}, this));
}

void ImagesPane::inspectRow()
{
    const TableDefinition* table = m_workspace.currentTable();
    const QModelIndex current = m_grid->currentIndex();
    if (!table || !current.isValid())
        return;
    std::vector<TraceTerm> terms;
    for (int column = 0; column < m_grid->model()->columnCount(); ++column)
        terms.push_back({m_grid->model()->headerData(column, Qt::Horizontal).toString(),
                         current.siblingAtColumn(column).data(ValueRole).value<Value>().text()});
    std::erase_if(terms, [&](const TraceTerm& term) { return !table->key.contains(term.column, Qt::CaseInsensitive); });
    m_inspector->inspect({table->name, terms});
}

void ImagesPane::load()
{
    const TableDefinition* table = m_workspace.currentTable();
    m_job.drop();
    m_inspector->dismiss();
    if (!isVisible() || !table)
        return;
    if (table->usesLog()) {
        m_state->showEmpty(tr("%1 has no image tables").arg(table->name),
                           tr("It takes its changes from the source's log."));
        return;
    }
    if (!table->usesImages()) {
        const QString suffix = m_workspace.freeSuffix(m_workspace.project());
        m_state->showEmpty(tr("%1 has no image tables").arg(table->name),
                           tr("With image tables, the source itself skips the rows that were already loaded, and a "
                              "trigger notes deletes. They need an IMG suffix, and work best with a version column."),
                           m_workspace.isReadOnly() ? QString() : tr("Give it the suffix %1").arg(suffix),
                           [this, suffix, name = table->name] { m_workspace.setSuffix(name, suffix); });
        return;
    }
    m_state->showContent();
    m_about->setText(tr("Reading…"));
    m_grid->setEmptyText({});
    m_grid->setRows({}, {});
    const auto image = m_choice->tabData(m_choice->currentIndex()).value<Image>();
    m_job.start(
        [project = m_workspace.project(), name = table->name, image](const Job::Link& link) {
            return ImageContents::read(project, name, image, link.cancellation);
        },
        [this, image](const ImageContents& contents) {
            if (!contents.exists) {
                m_state->showEmpty(tr("The source has no %1 yet").arg(contents.name),
                                   tr("Apply the change capture script, or hand it to your DBA."), tr("Install…"),
                                   [this] { showScripts(); });
                return;
            }
            const std::array purposes{
                tr("what the last run captured. OPERATION is I for an insert or update, and D for a delete."),
                tr("the key, version and timestamp of the loaded rows that the next window covers. A row that matches "
                   "is not extracted again."),
                tr("the keys that the trigger has noted since the last run.")};
            QString about =
                tr("%1 has %2: %3").arg(contents.name, rowsText(contents.total), purposes.at(std::size_t(image)));
            if (contents.total > std::ssize(contents.rows))
                about += ' ' + tr("The first %1 are shown.").arg(number(std::ssize(contents.rows)));
            m_about->setText(about);
            std::vector<CellModel::Cells> rows;
            rows.reserve(contents.rows.size());
            for (const Row& row : contents.rows)
                rows.emplace_back(row.begin(), row.end());
            m_grid->setEmptyText(rows.empty() ? tr("It is empty.") : tr("No row matches the filter."));
            m_grid->setRows(contents.columns, std::move(rows));
        });
}

} // namespace dd
