#include "ui/settings/FurtherSettings.h"

#include "models/project/OwnColumns.h"
#include "models/viewmodels/UnsavedChanges.h"
#include "ui/settings/DraftFields.h"
#include "ui/settings/RelatedTimestampDialog.h"
#include "ui/tables/QueryDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/Prompts.h"

#include <QCheckBox>
#include <QSpinBox>

namespace dd {

namespace {

enum class LoadChoice { Merge, MergeWithLog, Append, Replace };

LoadChoice loadChoiceOf(const TableDefinition& table)
{
    if (table.isMerge())
        return table.changeLog ? LoadChoice::MergeWithLog : LoadChoice::Merge;
    return table.isAppend() ? LoadChoice::Append : LoadChoice::Replace;
}

void chooseLoad(TableDefinition& table, LoadChoice choice)
{
    table.load =
        std::array{LoadMode::Merge, LoadMode::Merge, LoadMode::Append, LoadMode::Replace}.at(std::size_t(choice));
    table.changeLog = choice == LoadChoice::MergeWithLog;
    if (!table.isMerge())
        table.deletes.reset();
    if (choice == LoadChoice::Replace)
        table.deltaKind = DeltaKind::None;
}

/// The table as it would be with none of these settings.
TableDefinition withDefaults(TableDefinition table)
{
    table.target.clear();
    table.upper.reset();
    table.deletes.reset();
    table.keepChanges.reset();
    return table;
}

} // namespace

FurtherSettings::FurtherSettings(Workspace& workspace, DraftFields& fields) : m_workspace(workspace), m_fields(fields)
{
    QHBoxLayout* halves = rowOf({makeReading(), makeLoading()});
    halves->setContentsMargins({});
    halves->setSpacing(16);
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);
    setLayout(halves);
}

QString FurtherSettings::summaryOf(const TableDefinition& table)
{
    QStringList set;
    for (const auto& [isSet, field] : {std::pair(!table.query.isEmpty(), "query"),
                                       {!table.filter.isEmpty(), "where"},
                                       {table.upper.has_value(), "upper"},
                                       {!table.watches.empty(), "watch"},
                                       {!table.versionColumn.isEmpty(), "versionColumn"},
                                       {table.sweep.has_value(), "sweep"},
                                       {table.deletes && table.deletes != DeleteDetection::Ignore, "deletes"},
                                       {table.compareEvery.has_value(), "compareEvery"},
                                       {!table.target.isEmpty(), "target"},
                                       {!table.isMerge(), "load"},
                                       {table.changeLog, "changeLog"},
                                       {!table.history.value_or(QStringList()).isEmpty(), "historyColumns"},
                                       {table.historyFrom != HistoryTime::Load, "historyFrom"},
                                       {table.review.has_value(), "review"},
                                       {table.keepChanges.has_value(), "keepChanges"},
                                       {table.isShared(), "datasource"},
                                       {!table.indexes.empty(), "indexes"},
                                       {table.hasExternalLoader(), "command"}}) {
        if (isSet)
            set << settingLabel(field);
    }
    const QString contents = tr("Row filter, upper limit, related tables, review, target, indexes, external loader.");
    return set.isEmpty() ? contents : contents + ' ' + tr("Set here: %1.").arg(set.join(", "));
}

FormBox* FurtherSettings::makeReading()
{
    auto* box = new FormBox(tr("Reading"));
    QLabel* origin = hintLabel({}, "origin");
    QPushButton* query = button(tr("Edit the query…"), "editQuery", this, &FurtherSettings::editQuery);
    box->addWide(origin);
    box->addWide(query);

    QLineEdit* filter = m_fields.text("filter", [](TableDraft& draft) -> QString& { return draft.table.filter; });
    filter->setPlaceholderText(tr("all rows"));
    box->addField(settingLabel("where"), filter,
                  tr("An SQL condition on the source's columns. A row that leaves it counts as deleted."));
    QLineEdit* upper = m_fields.text("upper", [](TableDraft& draft) -> QString& { return draft.upper; });
    box->addField(settingLabel("upper"), upper, tr("How far the window stays behind the present."));
    QCheckBox* days = m_fields.tick(
        "datesOnly", [](const TableDefinition& table) { return table.deltaKind == DeltaKind::Day; },
        [](TableDefinition& table, bool isOn) { table.deltaKind = isOn ? DeltaKind::Day : DeltaKind::Timestamp; });
    days->setText(tr("The timestamp has only a date"));
    box->addWide(days);
    box->addField(settingLabel("watch"), makeRelatedTimestamps(),
                  tr("A row is also read when the timestamp of a related row is in the window."));

    ColumnField* version = m_fields.columns(
        "versionColumn", ColumnField::Takes::One,
        [](const TableDefinition& table) {
            return table.versionColumn.isEmpty() ? QStringList() : QStringList(table.versionColumn);
        },
        [](TableDefinition& table, const QStringList& names) { table.versionColumn = names.value(0); });
    version->setPlaceholderText(tr("none"));
    box->addField(settingLabel("versionColumn"), version);
    QLineEdit* sweep = m_fields.text("sweep", [](TableDraft& draft) -> QString& { return draft.sweep; });
    box->addField(settingLabel("sweep"), sweep,
                  tr("Runs compare and repair every row within this period: 7d, or off."));

    addSafeguards(box);

    connect(&m_fields, &DraftFields::shown, this, [=, this] {
        const TableDefinition& table = m_fields.draft().table;
        origin->setText(originLabel(table) + " (" + m_workspace.project().sourceOf(table).label() + ')');
        query->setVisible(!table.query.isEmpty());
        upper->setPlaceholderText(withDefaults(table).upperLimit().text(table.deltaKind));
        sweep->setPlaceholderText(tr("Run settings: %1").arg(m_workspace.project().settings.sweep.text()));
        days->setEnabled(table.isTimed());
        upper->setEnabled(table.hasWindow());
        sweep->setEnabled(!table.isReadWhole());
    });
    return box;
}

QWidget* FurtherSettings::makeRelatedTimestamps()
{
    QLabel* chosen = plainLabel({}, "watches");
    chosen->setWordWrap(true);
    QPushButton* add = button(tr("Add…"), "addWatch", this, [this] {
        auto* dialog = new RelatedTimestampDialog(m_workspace.project(), m_fields.draft().table, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            m_fields.change([&](TableDraft& draft) {
                std::erase(draft.table.watches, dialog->watch());
                draft.table.watches.push_back(dialog->watch());
                if (draft.table.deltaKind == DeltaKind::None)
                    draft.table.deltaKind = DeltaKind::Timestamp;
            });
        });
        openOnce(dialog);
    });
    QPushButton* remove = button(tr("Remove the last"), "removeWatch", this, [this] {
        m_fields.change([](TableDraft& draft) { draft.table.watches.pop_back(); });
    });
    connect(&m_fields, &DraftFields::shown, this, [=, this] {
        QStringList lines;
        for (const Watch& watch : m_fields.draft().table.watches)
            lines << tr("%1, joined on %2 = %3").arg(watch.stampText(), watch.ours.join(", "), watch.theirs.join(", "));
        chosen->setText(lines.join('\n'));
        chosen->setVisible(!lines.isEmpty());
        remove->setVisible(!lines.isEmpty());
    });

    auto* field = new QWidget;
    field->setObjectName("watch");
    field->setFocusProxy(add);
    auto* layout = new QVBoxLayout(field);
    layout->setContentsMargins({});
    layout->addWidget(chosen);
    layout->addLayout(rowOf({add, remove, nullptr}));
    return field;
}

FormBox* FurtherSettings::makeLoading()
{
    auto* box = new FormBox(tr("Loading"));
    QLineEdit* target = m_fields.text("target", [](TableDraft& draft) -> QString& { return draft.table.target; });
    box->addField(settingLabel("target"), target);
    box->addField(settingLabel("load"),
                  m_fields.choice<LoadChoice>("load",
                                              {{LoadChoice::Merge, tr("Merge")},
                                               {LoadChoice::MergeWithLog, tr("Merge, with a change log")},
                                               {LoadChoice::Append, tr("Append")},
                                               {LoadChoice::Replace, tr("Replace all rows")}},
                                              loadChoiceOf, chooseLoad));

    using Detection = std::optional<DeleteDetection>;
    auto* deletes = m_fields.choice<Detection>(
        "deletes",
        {{std::nullopt, {}},
         {DeleteDetection::Trigger, tr("By trigger")},
         {DeleteDetection::Compare, tr("By comparing keys")},
         {DeleteDetection::Ignore, tr("Ignore them")}},
        &TableDefinition::deletes, [](TableDefinition& table, Detection detection) { table.deletes = detection; });
    box->addField(settingLabel("deletes"), deletes);
    QLineEdit* every = m_fields.text("compareEvery", [](TableDraft& draft) -> QString& { return draft.compareEvery; });
    every->setPlaceholderText(tr("run"));
    box->addField(settingLabel("compareEvery"), every,
                  tr("A table that runs often can compare its keys less often, such as every 1h."));

    ColumnField* versioned = m_fields.columns(
        "historyColumns", ColumnField::Takes::Several,
        [](const TableDefinition& table) { return table.history.value_or(QStringList()); },
        [](TableDefinition& table, const QStringList& names) { table.history = names; });
    versioned->setPlaceholderText(tr("all"));
    box->addField(settingLabel("historyColumns"), versioned);
    auto* dating = m_fields.choice<HistoryTime>(
        "historyFrom",
        {{HistoryTime::Load, tr("The time of the load")}, {HistoryTime::Timestamp, tr("The row's timestamp")}},
        &TableDefinition::historyFrom, [](TableDefinition& table, HistoryTime time) { table.historyFrom = time; });
    box->addField(settingLabel("historyFrom"), dating);
    addSharing(box);

    auto* indexes = new ListField("indexes", tr("Pick from the columns"), tr("The columns are not known yet"));
    indexes->setPlaceholderText(tr("only the key's"));
    m_fields.bind(indexes, [](TableDraft& draft) -> QString& { return draft.indexes; });
    box->addField(settingLabel("indexes"), indexes,
                  tr("Commas join the columns of one index, and a semicolon begins the next."));
    QLineEdit* command = m_fields.text("command", [](TableDraft& draft) -> QString& { return draft.table.command; });
    command->setPlaceholderText(tr("none: DeltaDesk loads it"));
    box->addField(settingLabel("command"), command,
                  tr("A program that loads the table. {params} names the parameter file. No shell is involved."));

    connect(&m_fields, &DraftFields::shown, this, [=, this] {
        const TableDefinition& table = m_fields.draft().table;
        const std::array usualDeletes{tr("Default: by trigger"), tr("Default: by comparing keys"),
                                      tr("Default: ignore them"), tr("Default: in the log")};
        target->setPlaceholderText(withDefaults(table).targetName());
        deletes->setTextOf(std::nullopt, usualDeletes.at(std::size_t(withDefaults(table).deleteDetection())));
        every->setEnabled(table.deleteDetection() == DeleteDetection::Compare || !every->text().isEmpty());
        versioned->setEnabled(table.history.has_value());
        dating->setEnabled(table.history.has_value());
        if (const TableStatus* status = m_workspace.statusOf(table.name))
            indexes->offer(namesOf(status->columns));
    });
    return box;
}

void FurtherSettings::addSafeguards(FormBox* box)
{
    QLineEdit* review = m_fields.text("review", [](TableDraft& draft) -> QString& { return draft.review; });
    box->addField(settingLabel("review"), review, tr("Which loads wait for you to accept them: auto, 20% or off."));
    QLineEdit* keep = m_fields.text("keepChanges", [](TableDraft& draft) -> QString& { return draft.keepChanges; });
    box->addField(settingLabel("keepChanges"), keep, tr("How long a run can be undone: 14d, or off."));
    connect(&m_fields, &DraftFields::shown, this, [=, this] {
        const RunSettings& settings = m_workspace.project().settings;
        const Period usual = withDefaults(m_fields.draft().table).keepPeriod(settings);
        review->setPlaceholderText(tr("Run settings: %1").arg(settings.review.text()));
        keep->setPlaceholderText(usual == settings.keepChanges ? tr("Run settings: %1").arg(usual.text())
                                                               : tr("off, since deleted rows are removed"));
    });
}

void FurtherSettings::addSharing(FormBox* box)
{
    QCheckBox* shared = m_fields.tick("shared", &TableDefinition::isShared, [this](TableDefinition& table, bool isOn) {
        table.datasource = isOn ? m_workspace.project().datasourceOf(table.source) : 0;
    });
    shared->setText(tr("Share the target with other tables"));
    auto* datasource = new QSpinBox;
    datasource->setObjectName("datasource");
    datasource->setRange(1, std::numeric_limits<int>::max());
    datasource->setKeyboardTracking(false);
    box->addWide(shared);
    box->addField(datasourceColumn, datasource);

    connect(datasource, &QSpinBox::valueChanged, this,
            [this](int value) { m_fields.change([value](TableDraft& draft) { draft.table.datasource = value; }); });
    connect(&m_fields, &DraftFields::shown, this, [=, this] {
        const QSignalBlocker quiet(datasource);
        datasource->setValue(m_fields.draft().table.datasource);
        box->setFieldVisible(datasource, m_fields.draft().table.isShared());
    });
}

void FurtherSettings::editQuery()
{
    auto* dialog = new QueryDialog(m_workspace, m_fields.draft().table, this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_fields.change([dialog](TableDraft& draft) { draft.table.query = dialog->query(); }); });
    openOnce(dialog);
}

} // namespace dd
