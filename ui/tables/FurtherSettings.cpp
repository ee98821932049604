#include "ui/tables/FurtherSettings.h"

#include "ui/tables/QueryDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QSpinBox>

namespace dd {

FurtherSettings::FurtherSettings(Workspace& workspace, QWidget* parent)
    : QObject(parent), m_workspace(workspace), m_boxes{new FormBox(tr("Origin")), new FormBox(tr("History")),
                                                       new FormBox(tr("Sharing and indexes"))},
      m_origin(plainLabel({}, "origin")),
      m_query(button(tr("Edit the query…"), "editQuery", this, &FurtherSettings::editQuery)),
      m_history(new QCheckBox(tr("Keep each row's versions"))),
      m_historyColumns(new ColumnField("historyColumns", ColumnField::Takes::Several)),
      m_shared(new QCheckBox(tr("Share the target with other entries"))), m_datasource(new QSpinBox),
      m_indexes(new ListField("indexes", tr("Pick from the columns"), tr("The columns are not known yet")))
{
    const auto& [origin, history, target] = m_boxes;
    m_origin->setWordWrap(true);
    origin->addWide(m_origin);
    origin->addWide(m_query);

    m_history->setObjectName("history");
    history->addWide(m_history);
    history->addField(tr("Columns"), m_historyColumns,
                      tr("A table that ends in _HIST gets a new version whenever one of these changes."));
    m_historyColumns->setPlaceholderText(tr("all"));

    m_shared->setObjectName("shared");
    m_datasource->setObjectName("datasource");
    m_datasource->setRange(1, std::numeric_limits<int>::max());
    target->addWide(m_shared);
    target->addField(datasourceColumn, m_datasource);
    target->addField(tr("Indexes"), m_indexes,
                     tr("Commas join the columns of one index, and a semicolon begins the next."));
    m_indexes->setPlaceholderText(tr("only the key's"));

    for (QCheckBox* box : {m_history, m_shared}) {
        connect(box, &QCheckBox::clicked, this, &FurtherSettings::edited);
        connect(box, &QCheckBox::toggled, this, &FurtherSettings::enableFields);
    }
    connect(m_datasource, &QSpinBox::valueChanged, this, &FurtherSettings::edited);
    enableFields();
}

void FurtherSettings::enableFields()
{
    m_historyColumns->setEnabled(m_history->isChecked());
    m_datasource->setEnabled(m_shared->isChecked());
}

void FurtherSettings::show(const TableDefinition& table)
{
    const QSignalBlocker quiet(this);
    m_shown = table;
    m_origin->setText(originLabel(table) + " (" + m_workspace.project().sourceOf(table).label() + ')');
    m_query->setVisible(!table.query.isEmpty());
    m_history->setChecked(table.history.has_value());
    m_historyColumns->setNames(table.history.value_or(QStringList()));
    m_shared->setChecked(table.isShared());
    m_datasource->setValue(table.isShared() ? table.datasource : m_workspace.project().datasourceOf(table.source));
    if (parseIndexes(ListField::itemsIn(m_indexes->text())) != table.indexes)
        m_indexes->setText(ListField::textOf(indexTexts(table.indexes)));
}

void FurtherSettings::readInto(TableDefinition& table) const
{
    table.query = m_shown.query;
    table.history = m_history->isChecked() ? std::optional(m_historyColumns->names()) : std::nullopt;
    table.datasource = m_shared->isChecked() ? m_datasource->value() : 0;
    table.indexes = parseIndexes(ListField::itemsIn(m_indexes->text()));
}

void FurtherSettings::offer(const Columns& columns)
{
    m_historyColumns->offer(columns);
    m_indexes->offer(namesOf(columns));
}

void FurtherSettings::editQuery()
{
    auto* dialog = new QueryDialog(m_workspace, m_shown, m_query);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_shown.query = dialog->query();
        emit edited();
    });
    openOnce(dialog);
}

} // namespace dd
