#include "ui/settings/RelatedTimestampDialog.h"

#include "models/source/Detection.h"
#include "models/source/Relation.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/FormBox.h"

namespace dd {

RelatedTimestampDialog::RelatedTimestampDialog(Project project, TableDefinition table, QWidget* parent)
    : QDialog(parent), m_project(std::move(project)), m_table(std::move(table)),
      m_ours(new ColumnField("joinOurs", ColumnField::Takes::Several)),
      m_theirs(new ColumnField("joinTheirs", ColumnField::Takes::Several)), m_problem(new Banner("relatedProblem")),
      m_add(primary(button(tr("Add"), "acceptWatch", this, &QDialog::accept)))
{
    setWindowTitle(tr("A related table's timestamp"));
    setMinimumWidth(76 * fontMetrics().averageCharWidth());
    auto* form = new FormBox({});
    m_related = form->addChoice(tr("Related table"), "relatedTable", {});
    m_stamp = form->addChoice(tr("Its timestamp"), "relatedStamp", {});
    form->addField(tr("Join: these columns of %1").arg(m_table.name), m_ours);
    form->addField(tr("equal these of the related table"), m_theirs);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(
        tr("A row of %1 is then also read when its related row changes, as an order's lines are with the order.")
            .arg(m_table.name)));
    layout->addWidget(form);
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject), m_add}));

    connect(m_related, &QComboBox::activated, this, &RelatedTimestampDialog::readColumns);
    for (const ColumnField* field : {m_ours, m_theirs})
        connect(field, &QLineEdit::textEdited, this, &RelatedTimestampDialog::enable);
    connect(&m_job, &Job::failed, m_problem, &Banner::sayError);
    connect(&m_job, &Job::busyChanged, this, &RelatedTimestampDialog::enable);
    readTables();
}

Watch RelatedTimestampDialog::watch() const
{
    return {m_related->currentText(), m_stamp->currentText(), m_ours->names(), m_theirs->names()};
}

void RelatedTimestampDialog::readTables()
{
    m_job.start(
        [project = m_project, table = m_table](const Job::Link& link) {
            const auto source = project.openSource(project.sourceOf(table), Access::Read, link.cancellation);
            QStringList tables;
            for (const CatalogueEntry& entry : source->catalogue())
                tables << entry.name;
            return std::tuple(tables, detectWatches(*source, table),
                              describeRelation(*source, table).value_or(TableInfo()).columns);
        },
        [this](const std::tuple<QStringList, Watches, Columns>& found) {
            const auto& [tables, suggested, columns] = found;
            m_suggested = suggested;
            m_ours->offer(columns);
            QStringList choices;
            for (const Watch& watch : suggested)
                choices << watch.table;
            choices += tables;
            choices.removeDuplicates();
            m_related->addItems(choices);
            readColumns();
        });
}

void RelatedTimestampDialog::readColumns()
{
    m_job.start(
        [project = m_project, table = m_table, related = m_related->currentText()](const Job::Link& link) {
            const auto source = project.openSource(project.sourceOf(table), Access::Read, link.cancellation);
            return std::pair(source->describe(related).value_or(TableInfo()).columns, detectTable(*source, related));
        },
        [this](const std::pair<Columns, TableDefinition>& found) {
            const auto& [columns, related] = found;
            const auto suggested = std::ranges::find(m_suggested, m_related->currentText(), &Watch::table);
            const Watch start = suggested != m_suggested.end()
                                    ? *suggested
                                    : Watch{.stamp = related.deltaColumns.value(0), .theirs = related.key};
            m_stamp->clear();
            m_stamp->addItems(namesOf(columns));
            m_stamp->setCurrentText(start.stamp);
            m_theirs->offer(columns);
            m_ours->setNames(start.ours);
            m_theirs->setNames(start.theirs);
            enable();
        });
}

void RelatedTimestampDialog::enable()
{
    const Watch chosen = watch();
    const bool isPaired = !chosen.ours.isEmpty() && chosen.ours.size() == chosen.theirs.size();
    m_problem->say(Health::Pending, m_job.isBusy() || isPaired
                                        ? QString()
                                        : tr("Pick as many columns on one side as on the other, in the same order."));
    m_add->setEnabled(isPaired && !chosen.stamp.isEmpty() && !m_job.isBusy());
}

} // namespace dd
