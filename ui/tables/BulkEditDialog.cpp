#include "ui/tables/BulkEditDialog.h"

#include "models/core/Result.h"
#include "models/source/Detection.h"
#include "models/state/Databases.h"
#include "models/viewmodels/TableListModel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"

namespace dd {
namespace {

/// Its first item leaves the setting, and a box that can be typed in has the default second.
bool isChanged(const QComboBox* box)
{
    return box->currentText() != box->itemText(0) && !box->currentText().trimmed().isEmpty();
}

QString typedOrEmpty(const QComboBox* box)
{
    return box->currentText() == box->itemText(1) ? QString() : box->currentText();
}

} // namespace

BulkEditDialog::BulkEditDialog(Workspace& workspace, const QStringList& tables, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_tables(workspace.project().select(tables)),
      m_problem(new Banner("bulkProblem"))
{
    setWindowTitle(counted(tables.size(), "Edit %1 table", "Edit %1 tables"));
    setMinimumWidth(520);
    auto* form = new FormBox({});
    addFields(form);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(hintLabel(firstFew(tables)));
    layout->addWidget(form);
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({nullptr, button(tr("Cancel"), "close", this, &QDialog::reject),
                             primary(button(tr("Apply"), "applyBulk", this, &BulkEditDialog::apply))}));
    connect(&m_detection, &Job::busyChanged, form, &QWidget::setDisabled);
    connect(&m_detection, &Job::failed, m_problem, &Banner::sayError);
}

QString BulkEditDialog::leaving(const std::function<QString(const TableDefinition&)>& valueOf) const
{
    QStringList values;
    for (const TableDefinition& table : m_tables)
        values << (valueOf(table).isEmpty() ? tr("none") : valueOf(table));
    values.removeDuplicates();
    return values.size() <= 3 ? tr("Leave: %1").arg(values.join(" / "))
                              : tr("Leave: %1 different values").arg(values.size());
}

QStringList BulkEditDialog::sharedColumns() const
{
    std::optional<QStringList> shared;
    for (const TableDefinition& table : m_tables) {
        const TableStatus* status = m_workspace.statusOf(table.name);
        const QStringList names = status ? namesOf(status->columns) : QStringList();
        shared = shared.value_or(names);
        shared->removeIf([&](const QString& name) { return !names.contains(name); });
    }
    return shared.value_or(QStringList());
}

void BulkEditDialog::addFields(FormBox* form)
{
    using Table = const TableDefinition&;
    const Project& project = m_workspace.project();
    const std::array detections{tr("By trigger"), tr("By comparing keys"), tr("Ignore them"), tr("In the log")};
    const std::array actions{tr("Set DELETE_FLG to Y"), tr("Remove the row")};
    const QStringList columns = sharedColumns();
    m_delta = form->addChoice(tr("Change column"), "bulkDelta",
                              QStringList(leaving([](Table table) { return table.deltaColumns.join(", "); })) + columns,
                              tr("If its change column or version column changes, a table's next run is a full load."));
    m_version = form->addChoice(tr("Version column"), "bulkVersion",
                                QStringList(leaving(&TableDefinition::versionColumn)) + columns);
    m_hasSuffix = form->addChoiceOf<std::optional<bool>>(tr("IMG suffix"), "bulkSuffix",
                                                         {{std::nullopt, leaving(&TableDefinition::suffix)},
                                                          {true, tr("A free one for each that has none")},
                                                          {false, tr("None")}});
    m_lower = form->addChoice(
        tr("Overlap"), "bulkLower",
        {leaving([&](Table table) { return overlapText(table, project.preferences); }), tr("The default")});
    m_upper =
        form->addChoice(tr("Upper limit"), "bulkUpper",
                        {leaving([](Table table) {
                             return table.upperLimit().isZero() ? QString() : table.upperLimit().label(table.deltaKind);
                         }),
                         tr("The default")},
                        tr("Or type a length: 5d, 12h, 90m."));
    m_sweep = form->addChoice(tr("Sweep"), "bulkSweep",
                              {leaving([&](Table table) { return table.sweepPeriod(project.settings).text(); }),
                               tr("The default"), "7d", "off"});
    for (QComboBox* box : {m_lower, m_upper, m_sweep})
        box->setEditable(true);
    m_deletes = form->addChoiceOf<std::optional<DeleteDetection>>(
        tr("Find deletes"), "bulkDeletes",
        {{std::nullopt, leaving([&](Table table) { return detections.at(std::size_t(table.deleteDetection())); })},
         {DeleteDetection::Trigger, detections[0]},
         {DeleteDetection::Compare, detections[1]},
         {DeleteDetection::Ignore, detections[2]}});
    m_onDelete = form->addChoiceOf<std::optional<DeleteAction>>(
        tr("On delete"), "bulkOnDelete",
        {{std::nullopt, leaving([&](Table table) { return actions.at(std::size_t(table.onDelete)); })},
         {DeleteAction::Flag, actions[0]},
         {DeleteAction::Remove, actions[1]}});
    m_changeLog = form->addChoiceOf<std::optional<bool>>(
        tr("Change log"), "bulkChangeLog",
        {{std::nullopt, leaving([](Table table) { return table.changeLog ? tr("Keep one") : QString(); })},
         {true, tr("Keep one")},
         {false, tr("None")}});
}

void BulkEditDialog::change(TableDefinition& table, QStringList& freeSuffixes) const
{
    if (isChanged(m_version))
        table.versionColumn = m_version->currentText();
    if (!m_hasSuffix->value().value_or(true))
        table.suffix.clear();
    else if (m_hasSuffix->value().value_or(false) && !table.needsScript() && !freeSuffixes.isEmpty())
        table.suffix = freeSuffixes.takeFirst();
    for (const auto& [box, limit] : {std::pair(m_lower, &table.lower), std::pair(m_upper, &table.upper)}) {
        if (isChanged(box))
            *limit = Limit::parseOptional(typedOrEmpty(box), table.deltaKind);
    }
    if (isChanged(m_sweep))
        table.sweep = Period::parse(typedOrEmpty(m_sweep), "sweep");
    if (m_deletes->value())
        table.deletes = m_deletes->value();
    table.onDelete = m_onDelete->value().value_or(table.onDelete);
    table.changeLog = m_changeLog->value().value_or(table.changeLog);
}

void BulkEditDialog::apply()
{
    if (!isChanged(m_delta)) {
        applyWith({});
        return;
    }
    m_detection.start(
        [project = m_workspace.project(), tables = m_tables, column = m_delta->currentText()](const Job::Link& link) {
            SourcePool sources(project, link.cancellation);
            QHash<QString, DeltaKind> kinds;
            for (TableDefinition table : tables) {
                table.deltaColumns = QStringList(column);
                kinds[table.name] = detectDeltaKind(*sources.open(table.source), table);
            }
            return kinds;
        },
        [this](const QHash<QString, DeltaKind>& kinds) { applyWith(kinds); });
}

/// `kinds` are those that suit a new delta column.
void BulkEditDialog::applyWith(const QHash<QString, DeltaKind>& kinds)
{
    QStringList notes;
    const auto& status = m_workspace.status();
    QStringList freeSuffixes =
        m_workspace.project().freeSuffixes(status ? status->takenSuffixes : QSet<QString>(), std::ssize(m_tables));
    const auto error = m_workspace.edit(tr("editing tables"), [&](Project& project) {
        for (const TableDefinition& before : m_tables) {
            TableDefinition& table = project.table(before.name);
            if (kinds.contains(table.name)) {
                table.setDeltaKind(kinds[table.name]);
                table.deltaColumns = QStringList(m_delta->currentText());
            }
            forTable(before.name, [&] { change(table, freeSuffixes); });
            if (stampOnlyRisk(before).isEmpty() && !stampOnlyRisk(table).isEmpty())
                notes << stampOnlyRisk(table);
            if (table.deltaKind != before.deltaKind && (before.lower || before.upper))
                notes << tr(
                    "Tables that got another kind of change column have lost their own overlap and upper limit.");
        }
    });
    m_problem->sayError(error);
    if (error)
        return;
    notes.removeDuplicates();
    emit m_workspace.announced(Health::Warning, notes.join(' '));
    accept();
}

} // namespace dd
