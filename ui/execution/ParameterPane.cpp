#include "ui/execution/ParameterPane.h"

#include "models/run/NextParameterFile.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/StatePane.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace dd {

ParameterPane::ParameterPane(Workspace& workspace)
    : m_workspace(workspace), m_table(new QComboBox), m_text(codeView("parameters", tr("The parameter file"))),
      m_state(new StatePane(m_text))
{
    m_table->setObjectName("parameterTable");
    m_table->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_table->setMinimumContentsLength(14);
    auto* commands = new CellGrid("commands", tr("The project's commands"));
    commands->setEmptyText(tr("No table has an external loader.\nYou can name one in a table's settings, under More."));
    auto* grid = new QGridLayout(this);
    grid->addLayout(rowOf({labelFor(tr("The next run's parameter file for"), m_table), m_table, nullptr,
                           button(tr("Copy"), "copyParameters", this,
                                  [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); })}),
                    0, 0);
    grid->addWidget(m_state, 1, 0);
    grid->addWidget(hintLabel(tr("Commands that a run starts")), 0, 1);
    grid->addWidget(commands, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    const auto list = [this, commands] {
        QStringList choices{tr("all tables")};
        std::vector<CellModel::Cells> rows;
        for (const TableDefinition& table : m_workspace.project().tables) {
            choices << table.name;
            if (table.hasExternalLoader())
                rows.push_back({Cell::label(table.name), Cell::label(table.command)});
        }
        offerChoices(m_table, choices);
        commands->setRows({tr("Table"), tr("Command")}, std::move(rows));
    };
    connect(&workspace.document(), &ProjectDocument::changed, this, list);
    connect(&workspace, &Workspace::statusChanged, this, &ParameterPane::load);
    connect(m_table, &QComboBox::activated, this, &ParameterPane::load);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { m_state->showFailure(error.text(), [this] { load(); }); });
    list();
}

void ParameterPane::load()
{
    if (!isVisible())
        return;
    m_text->clear();
    m_state->showLoading(tr("Reading the refresh values…"));
    m_job.start(
        [project = m_workspace.project(), table = m_table->currentIndex() > 0 ? m_table->currentText() : QString()](
            const Job::Link& link) { return nextParameterFile(project, table, link.cancellation); },
        [this](const QString& text) {
            m_text->setPlainText(text);
            m_state->showContent();
        });
}

} // namespace dd
