#include "ui/tables/SettingsPane.h"

#include "models/admin/TableEntry.h"
#include "models/admin/TargetRenaming.h"
#include "models/core/Result.h"
#include "models/source/Detection.h"
#include "models/state/LoadSettings.h"
#include "ui/tables/FurtherSettings.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/Prompts.h"

#include <QComboBox>

namespace dd {

SettingsPane::Draft SettingsPane::Draft::of(const TableDefinition& table)
{
    const auto text = [&](std::optional<Limit> limit) { return limit ? limit->typed(table.deltaKind) : QString(); };
    return {table,
            text(table.lower),
            text(table.upper),
            table.sweep ? table.sweep->text() : QString(),
            ListField::textOf(watchTexts(table.watches)),
            table.compareEvery ? table.compareEvery->text(DeltaKind::Timestamp) : QString()};
}

TableDefinition SettingsPane::Draft::parsed() const
{
    TableDefinition result = table;
    const bool hasDelta = table.deltaKind != DeltaKind::None;
    result.lower = hasDelta ? Limit::parseOptional(lower, table.deltaKind) : std::nullopt;
    result.upper = hasDelta ? Limit::parseOptional(upper, table.deltaKind) : std::nullopt;
    result.sweep = SweepPeriod::parse(sweep);
    result.compareEvery = parseCompareEvery(compareEvery);
    result.watches = hasDelta ? parseWatches(ListField::itemsIn(watches)) : Watches();
    if (!hasDelta)
        result.deltaColumns.clear();
    return result;
}

SettingsPane::SettingsPane(Workspace& workspace)
    : m_workspace(workspace), m_consequences(new Banner("consequences")), m_problem(new Banner("settingsProblem")),
      m_apply(primary(button(tr("Apply"), "applySettings", this, &SettingsPane::apply))),
      m_revert(button(tr("Revert"), "revertSettings", this, [this] {
          m_drafts.remove(m_workspace.currentTable()->name);
          fill();
      }))
{
    m_form = makeForm();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scrolling(m_form), 1);
    auto* notes = new QVBoxLayout;
    notes->addWidget(m_consequences);
    notes->addWidget(m_problem);
    QHBoxLayout* foot = rowOf({nullptr, m_revert, m_apply});
    foot->insertLayout(0, notes, 1000);
    layout->addLayout(foot);

    // Before the draft is read: one choice calls for another.
    connect(m_load, &QComboBox::activated, this, [this] {
        if (m_load->value() != LoadChoice::Replace)
            return;
        m_kind->setValue(DeltaKind::None);
        m_deletes->setValue(std::nullopt);
    });
    connect(m_watches, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (!text.isEmpty() && m_kind->value() == DeltaKind::None)
            m_kind->setValue(DeltaKind::Timestamp);
    });
    for (QLineEdit* edit : m_form->findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::textEdited, this, &SettingsPane::edited);
        connect(edit, &QLineEdit::returnPressed, m_apply, &QPushButton::click);
    }
    for (QComboBox* box : m_form->findChildren<QComboBox*>())
        connect(box, &QComboBox::activated, this, &SettingsPane::edited);
    connect(&workspace, &Workspace::currentTableChanged, this, &SettingsPane::fill);
    connect(&workspace, &Workspace::abilitiesChanged, this, &SettingsPane::explain);
    connect(&workspace, &Workspace::statusChanged, this, &SettingsPane::followStatus);
    connect(&workspace.document(), &ProjectDocument::changed, this, [this] {
        m_drafts.removeIf([this](const auto& draft) { return !m_workspace.project().find(draft.key()); });
        fill();
    });
    connect(m_further, &FurtherSettings::edited, this, &SettingsPane::edited);
    connect(&workspace, &Workspace::currentTableChanged, this, &SettingsPane::offerWatches);
    for (Job* job : {&m_check, &m_renaming})
        connect(job, &Job::failed, m_problem, &Banner::sayError);
    fill();
}

QWidget* SettingsPane::makeForm()
{
    auto* capture = new FormBox(tr("Capture"));
    capture->addField(tr("Key"), m_key = new ColumnField("key", ColumnField::Takes::Several),
                      tr("The columns that tell rows apart."));
    m_kind = capture->addChoiceOf<DeltaKind>(tr("Delta kind"), "deltaKind",
                                             {{DeltaKind::Timestamp, tr("Timestamp")},
                                              {DeltaKind::Day, tr("Calendar day")},
                                              {DeltaKind::Pointer, tr("Numeric pointer")},
                                              {DeltaKind::None, tr("None: full load every run")}});
    capture->addField(tr("Delta column"), m_delta = new ColumnField("deltaColumn", ColumnField::Takes::Several),
                      tr("What tells that a row changed. Of several, the first that is not NULL counts."));
    m_watches =
        new ListField("watch", tr("Pick from the related tables"), tr("No foreign key leads to a table with a stamp"));
    m_watches->setPlaceholderText(tr("no other table's stamp"));
    m_watches->setToolTip(tr("A row is also in the window when a related row's stamp is: TABLE.STAMP:OURS=THEIRS."));
    capture->addField(tr("Watch"), m_watches);
    capture->addField(tr("Version column"), m_version = new ColumnField("versionColumn", ColumnField::Takes::One));
    m_version->setPlaceholderText(tr("none"));
    m_suffix = capture->addEdit(tr("IMG suffix"), "suffix",
                                tr("With a suffix, image tables keep unchanged rows in the source."));

    auto* window = new FormBox(tr("Window"));
    m_lower = window->addEdit(
        tr("Overlap"), "lower",
        tr("How far the window reaches back behind the last run, to catch rows that committed late: 5d, 12h, 90m."));
    m_upper = window->addEdit(tr("Upper limit"), "upper",
                              tr("How far it stays behind the present, to give open transactions time."));
    m_sweep =
        window->addEdit(tr("Sweep"), "sweep", tr("Runs compare and heal every row within this period: 7d, or off."));
    m_filter = window->addEdit(tr("Row filter"), "filter",
                               tr("An SQL condition on the source's columns. A row that leaves it counts as deleted."));
    m_filter->setPlaceholderText(tr("all rows"));

    auto* load = new FormBox(tr("Load"));
    m_target = load->addEdit(tr("Target"), "target");
    m_load = load->addChoiceOf<LoadChoice>(tr("Load"), "load",
                                           {{LoadChoice::Merge, tr("Merge")},
                                            {LoadChoice::MergeWithLog, tr("Merge, with a change log")},
                                            {LoadChoice::Append, tr("Append")},
                                            {LoadChoice::Replace, tr("Replace all rows")}});
    m_deletes = load->addChoiceOf<std::optional<DeleteDetection>>(tr("Find deletes"), "deletes",
                                                                  {{std::nullopt, {}},
                                                                   {DeleteDetection::Trigger, tr("By trigger")},
                                                                   {DeleteDetection::Compare, tr("By comparing keys")},
                                                                   {DeleteDetection::Ignore, tr("Ignore them")}});
    m_compareEvery = load->addEdit(tr("Compare keys every"), "compareEvery",
                                   tr("A table that runs often can compare its keys less often, such as every 1h."));
    m_compareEvery->setPlaceholderText(tr("run"));
    m_onDelete = load->addChoiceOf<DeleteAction>(
        tr("On delete"), "onDelete",
        {{DeleteAction::Flag, tr("Set DELETE_FLG to Y")}, {DeleteAction::Remove, tr("Remove the row")}});
    m_command = load->addEdit(
        tr("Command"), "command",
        tr("An outside program that loads the table. {params} names the parameter file. No shell is involved."));
    m_command->setPlaceholderText(tr("none: DeltaDesk loads it"));

    auto* form = new QWidget;
    m_further = new FurtherSettings(m_workspace, this);
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    for (int column = 0; FormBox * box : {capture, window, load}) {
        grid->addWidget(box, 0, column);
        grid->addWidget(m_further->boxes().at(column), 1, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->setRowStretch(1, 1);
    return form;
}

void SettingsPane::fill()
{
    if (const TableDefinition* current = m_workspace.currentTable()) {
        const Draft draft = m_drafts.value(current->name, Draft::of(*current));
        const TableDefinition& table = draft.table;
        m_key->setNames(table.key);
        m_delta->setNames(table.deltaColumns);
        m_version->setNames(table.versionColumn.isEmpty() ? QStringList() : QStringList(table.versionColumn));
        for (const auto& [edit, text] : {std::pair(m_suffix, table.suffix),
                                         {m_filter, table.filter},
                                         {m_lower, draft.lower},
                                         {m_upper, draft.upper},
                                         {m_sweep, draft.sweep},
                                         {m_compareEvery, draft.compareEvery},
                                         {m_watches, draft.watches},
                                         {m_target, table.target},
                                         {m_command, table.command}})
            showText(edit, text);
        m_kind->setValue(table.deltaKind);
        const LoadChoice merge = table.changeLog ? LoadChoice::MergeWithLog : LoadChoice::Merge;
        m_load->setValue(table.isMerge() ? merge : table.isAppend() ? LoadChoice::Append : LoadChoice::Replace);
        m_further->show(table);
        m_deletes->setValue(table.deletes);
        m_onDelete->setValue(table.onDelete);
    }
    explain();
}

SettingsPane::Draft SettingsPane::read() const
{
    TableDefinition table = *m_workspace.currentTable();
    table.key = m_key->names();
    table.deltaColumns = m_delta->names();
    table.deltaKind = m_kind->value();
    table.versionColumn = m_version->names().value(0);
    table.suffix = m_suffix->text().trimmed();
    table.filter = m_filter->text().trimmed();
    table.target = m_target->text().trimmed();
    table.command = m_command->text().trimmed();
    table.load = std::array{LoadMode::Merge, LoadMode::Merge, LoadMode::Append, LoadMode::Replace}.at(
        std::size_t(m_load->value()));
    table.changeLog = m_load->value() == LoadChoice::MergeWithLog;
    table.deletes = m_deletes->value();
    table.onDelete = m_onDelete->value();
    m_further->readInto(table);
    return {table,
            m_lower->text().trimmed(),
            m_upper->text().trimmed(),
            m_sweep->text().trimmed(),
            m_watches->text().trimmed(),
            m_compareEvery->text().trimmed()};
}

void SettingsPane::edited()
{
    const TableDefinition& current = *m_workspace.currentTable();
    if (const Draft draft = read(); draft == Draft::of(current))
        m_drafts.remove(current.name);
    else
        m_drafts[current.name] = draft;
    explain();
}

void SettingsPane::followStatus()
{
    const Columns columns = m_workspace.currentStatus() ? m_workspace.currentStatus()->columns : Columns();
    for (ColumnField* field : {m_key, m_delta, m_version})
        field->offer(columns);
    m_further->offer(columns);
    const auto& status = m_workspace.status();
    const bool sourceHasAnswered = status && !status->sourceFault && !status->warehouseFault;
    m_suffix->setPlaceholderText(
        sourceHasAnswered ? tr("none; %1 is free").arg(m_workspace.freeSuffix(m_workspace.project())) : tr("none"));
}

void SettingsPane::explain()
{
    const TableDefinition* current = m_workspace.currentTable();
    const bool drafted = current && m_drafts.contains(current->name);
    m_form->setEnabled(current && !m_workspace.isReadOnly());
    m_revert->setEnabled(drafted);
    m_apply->setEnabled(false);
    if (!current)
        return;
    const Draft draft = read();
    Project project = m_workspace.project();
    TableDefinition defaults = draft.table;
    defaults.target.clear();
    defaults.lower = defaults.upper = std::nullopt;
    defaults.deletes.reset();
    m_target->setPlaceholderText(defaults.targetName());
    followStatus();
    m_lower->setPlaceholderText(defaults.followsPruneDays() ? tr("Prune Days: %1").arg(project.preferences.pruneDays)
                                                            : "0");
    m_upper->setPlaceholderText(defaults.upperLimit().text(defaults.deltaKind));
    m_sweep->setPlaceholderText(tr("Run settings: %1").arg(project.settings.sweep.text()));
    const std::array defaultDeletes{tr("Default: by trigger"), tr("Default: by comparing keys"),
                                    tr("Default: ignore them")};
    m_deletes->setTextOf(std::nullopt, defaultDeletes.at(std::size_t(defaults.deleteDetection())));
    m_compareEvery->setEnabled(draft.table.deleteDetection() == DeleteDetection::Compare);
    for (QLineEdit* edit : std::initializer_list<QLineEdit*>{m_delta, m_lower, m_upper, m_sweep})
        edit->setEnabled(draft.table.deltaKind != DeltaKind::None);

    QString consequences;
    const auto error = errorOf([&] {
        const TableDefinition table = project.table(current->name) = draft.parsed();
        project.spreadTargetSettings(m_workspace.project());
        project.validate();
        consequences = limitConsequences(table, project.preferences);
        if (const QString change = LoadSettings::of(table, {}).changeSince(LoadSettings::of(*current, {})).text();
            !change.isEmpty())
            consequences += ' ' + tr("Once this is applied, the next run will be a full load, because %1.").arg(change);
        if (project.sharerOf(table) && !table.targetSettingUnlike(*current).isEmpty())
            consequences += ' ' + tr("The other entries that share %1 change with it.").arg(table.targetName());
        consequences = (consequences + ' ' + renumberingCaution(*current, table)).trimmed();
        if (current->usesImages() && !sameName(current->suffix, table.suffix))
            consequences +=
                ' '
                + tr("The triggers of the suffix %1 stay in the source, unless you first apply its undo script.")
                      .arg(current->suffix);
    });
    m_consequences->say(Health::Pending, consequences);
    m_problem->sayError(error);
    m_apply->setEnabled(drafted && !error && !m_workspace.isReadOnly());
}

void SettingsPane::offerWatches()
{
    const TableDefinition* table = m_workspace.currentTable();
    if (!isVisible() || !table || std::exchange(m_offeredFor, table->name) == table->name)
        return;
    m_watches->offer({});
    m_offers.start(
        [project = m_workspace.project(), table = *table](const Job::Link& link) {
            return watchTexts(
                detectWatches(*project.openSource(project.sourceOf(table), Access::Read, link.cancellation), table));
        },
        [this](const QStringList& watches) { m_watches->offer(watches); });
}

void SettingsPane::apply()
{
    m_check.start(
        [project = m_workspace.project(), draft = read().parsed()](const Job::Link& link) {
            SourcePool sources(project, link.cancellation);
            const TableDefinition table = confirmEntry(project, sources, draft);
            const TableDefinition& before = project.table(table.name);
            return std::pair(table,
                             changesTarget(before, table) && hasLoadedTarget(project, before, link.cancellation));
        },
        [this](const std::pair<TableDefinition, bool>& checked) {
            const auto& [table, leavesLoadedTarget] = checked;
            if (leavesLoadedTarget)
                askAboutTarget(table);
            else
                enter(table);
        });
}

void SettingsPane::askAboutTarget(const TableDefinition& table)
{
    const QString old = m_workspace.project().table(table.name).targetName();
    confirm(this, tr("Rename %1 to %2 in the warehouse?").arg(old, table.targetName()),
            tr("Renaming keeps its rows, and saves the project at once. Otherwise the next run is a full load into %2, "
               "and %1 is left behind.")
                .arg(old, table.targetName()),
            {{tr("Rename it"), QMessageBox::AcceptRole, [this, table] { rename(table); }},
             {tr("Load a new table"), QMessageBox::DestructiveRole, [this, table] { enter(table); }}});
}

void SettingsPane::rename(const TableDefinition& table)
{
    m_renaming.start(
        [project = m_workspace.project(), table](const Job::Link& link) {
            renameTarget(project, project.table(table.name), table, link.cancellation);
        },
        [this, table] {
            if (enter(table, true))
                m_problem->sayError(m_workspace.document().save());
            m_workspace.reload();
        });
}

bool SettingsPane::enter(const TableDefinition& table, bool takesSharersAlong)
{
    const auto error = m_workspace.edit(tr("settings of %1").arg(table.name), [&](Project& project) {
        project.table(table.name) = table;
        if (takesSharersAlong)
            takeSharersAlong(m_workspace.project(), project, table.name);
    });
    if (!error) {
        m_drafts.remove(table.name);
        fill();
    }
    m_problem->sayError(error);
    return !error;
}

} // namespace dd
