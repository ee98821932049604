#include "ui/preferences/PreferenceForm.h"

#include "models/admin/WarehouseObjects.h"
#include "models/project/LocalForms.h"
#include "models/project/PreferenceUse.h"
#include "models/rules/ReferenceTable.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/preferences/ReferenceDialog.h"
#include "ui/settings/RulesBox.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/Prompts.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace dd {
namespace {

constexpr int preferencesInRow = 4;

QString purposeOf(Preference preference)
{
    const std::array purposes{
        tr("The first day of the calendar, and of the daily rates and costs."),
        tr("The last day of the calendar, and of the daily rates and costs."),
        tr("How many days each run reaches back behind the last, to catch rows that committed late."),
        tr("The currency of an amount that has none."),
        tr("The currency that reports add up in."),
        tr("The rate that is used when the source has none."),
        tr("After this many days in one stage, an opportunity is overdue."),
        tr("The language of display texts."),
        tr("The tablespace for new warehouse indexes."),
        tr("Whether changed territories open a new version."),
        tr("Whether the refresh date is the start or the end of the extract. Start is safer.")};
    return purposes.at(std::size_t(preference));
}

/// The kind of rule that reads it, if one does.
std::optional<Rule::Kind> ruleReading(Preference preference)
{
    switch (preference) {
    case Preference::OltpCurrency:
    case Preference::DwCurrency:
    case Preference::DefaultExchangeRate:
        return Rule::Kind::Money;
    case Preference::MaxDaysInStage:
        return Rule::Kind::StageDays;
    case Preference::Language:
        return Rule::Kind::Lov;
    case Preference::AlignmentVersion:
        return Rule::Kind::Alignment;
    default:
        return std::nullopt;
    }
}

QString linkTextOf(Preference preference)
{
    if (const auto kind = ruleReading(preference)) {
        const QHash<Rule::Kind, QString> texts{{Rule::Kind::Money, tr("Add a currency rule…")},
                                               {Rule::Kind::StageDays, tr("Count the days in a stage…")},
                                               {Rule::Kind::Lov, tr("Translate a column's codes…")},
                                               {Rule::Kind::Alignment, tr("Keep a table's versions…")}};
        return texts[*kind];
    }
    if (preference == Preference::AnalysisStart || preference == Preference::AnalysisEnd)
        return tr("Make a calendar");
    return preference == Preference::IndexSpace ? tr("Choose another warehouse…") : tr("Give a table a timestamp…");
}

} // namespace

PreferenceForm::PreferenceForm(Workspace& workspace)
    : m_workspace(workspace), m_detect(button(tr("Detect"), "detectLanguage", this, &PreferenceForm::detectLanguage)),
      m_rebuild(button(tr("Rebuild indexes…"), "rebuildIndexes", this, &PreferenceForm::confirmRebuild))
{
    addDays(Preference::PruneDays);
    addChoice(Preference::RefreshDate, {tr("Start of the extract"), tr("End of the extract")}, {"start", "end"});
    addText(Preference::AnalysisStart, tr("YYYY-MM-DD"));
    addText(Preference::AnalysisEnd, tr("YYYY-MM-DD"));
    addDays(Preference::MaxDaysInStage);
    addText(Preference::DwCurrency);
    addText(Preference::OltpCurrency);
    addText(Preference::DefaultExchangeRate, tr("none"));
    addText(Preference::Language, {}, m_detect);
    addText(Preference::IndexSpace, tr("default"));
    addChoice(Preference::AlignmentVersion, {tr("No"), tr("Yes")}, {"false", "true"});
    pruneDaysField()->setFixedWidth(44 * fontMetrics().averageCharWidth());
    pruneDaysField()->findChild<QLabel*>()->setFont(headingFont(1.25));
    m_fields.front().editor->setFixedWidth(14 * fontMetrics().averageCharWidth());

    m_headings = {headingLabel(tr("In use"), 1.15), headingLabel(tr("Not used yet"), 1.15)};
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(ruleLine());
    for (std::size_t i = 0; i < m_groups.size(); ++i) {
        m_groups[i] = new QGridLayout;
        m_groups[i]->setHorizontalSpacing(24);
        m_groups[i]->setVerticalSpacing(10);
        for (int column = 0; column < preferencesInRow; ++column) {
            m_groups[i]->setColumnStretch(column, 1);
            m_groups[i]->setColumnMinimumWidth(column, 1); // So that an empty one keeps its spacing.
        }
        layout->addWidget(m_headings.at(i));
        layout->addLayout(m_groups[i]);
        layout->addSpacing(6);
    }
    layout->addLayout(rowOf({button(tr("Reference data…"), "referenceData", this,
                                    [this] { openOnce(new ReferenceDialog(m_workspace, this)); }),
                             m_rebuild, nullptr}));
    connect(&workspace.document(), &ProjectDocument::changed, this, [this] {
        if (!m_typedIn) { // An undo, or a drag of the timeline.
            m_refused.clear();
            m_before.reset();
        }
        if (isVisible())
            fill();
    });
    connect(&workspace, &Workspace::abilitiesChanged, this, &PreferenceForm::fill);
    connect(&m_detection, &Job::failed, this, [this](const Error& error) { showFault(Preference::Language, error); });
    fill();
}

void PreferenceForm::addText(Preference preference, const QString& placeholder, QWidget* beside)
{
    QLineEdit* edit = lineEdit({}, {}, placeholder);
    if (preference == Preference::AnalysisStart || preference == Preference::AnalysisEnd)
        addCalendar(edit);
    connect(edit, &QLineEdit::textEdited, this, [this, preference](const QString& text) { enter(preference, text); });
    add(
        preference, edit,
        [edit, preference](const QString& text) { showText(edit, toLocalForm(preference, text, QLocale())); }, beside);
}

void PreferenceForm::addDays(Preference preference)
{
    auto* spin = new QSpinBox;
    spin->setRange(0, 999'999); // Wider than is valid, so that a wrong value gets its reason and not a dead key.
    connect(spin, &QSpinBox::valueChanged, this,
            [this, preference](int days) { enter(preference, QString::number(days)); });
    add(preference, spin, [spin](const QString& text) { spin->setValue(text.toInt()); });
}

void PreferenceForm::addChoice(Preference preference, const QStringList& labels, const QStringList& values)
{
    auto* choice = new QComboBox;
    choice->addItems(labels);
    connect(choice, &QComboBox::activated, this,
            [this, preference, values](int index) { enter(preference, values.at(index)); });
    add(preference, choice,
        [choice, values](const QString& text) { choice->setCurrentIndex(int(values.indexOf(text))); });
}

void PreferenceForm::add(Preference preference, QWidget* editor, std::function<void(const QString&)> show,
                         QWidget* beside)
{
    editor->setObjectName(preferenceNames.of(preference));
    editor->installEventFilter(this);
    editor->setAccessibleName(preferenceLabel(preference));
    editor->setAccessibleDescription(purposeOf(preference));
    QLabel* label = labelFor(preferenceLabel(preference), editor);
    label->setWordWrap(true);
    QLabel* hint = hintLabel({}, editor->objectName() + "Hint");
    QPushButton* link = asLink(button(linkTextOf(preference), editor->objectName() + "Link", this,
                                      [this, preference] { putToUse(preference); }));

    auto* cell = new QWidget(this);
    auto* lines = new QVBoxLayout(cell);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    if (preference == Preference::PruneDays) {
        lines->addLayout(rowOf({label, nullptr, editor}));
    } else {
        lines->addWidget(label);
        lines->addLayout(beside ? rowOf({editor, beside}) : rowOf({editor}));
    }
    lines->addWidget(hint);
    lines->addWidget(link);
    lines->addStretch();
    m_fields.push_back({preference, editor, hint, link, cell, std::move(show)});
}

void PreferenceForm::group()
{
    std::array<int, 2> counts{};
    for (const Field& field : m_fields) {
        const std::size_t group = tablesUsing(m_workspace.project(), field.preference).isEmpty() ? 1 : 0;
        field.link->setVisible(group == 1);
        field.link->setEnabled(!m_workspace.isReadOnly());
        if (field.preference == Preference::PruneDays)
            continue;
        for (QGridLayout* grid : m_groups)
            grid->removeWidget(field.cell);
        m_groups.at(group)->addWidget(field.cell, counts.at(group) / preferencesInRow,
                                      counts.at(group) % preferencesInRow);
        ++counts.at(group);
    }
    for (std::size_t i = 0; i < counts.size(); ++i)
        m_headings.at(i)->setVisible(counts.at(i) > 0);
}

void PreferenceForm::putToUse(Preference preference)
{
    if (preference == Preference::IndexSpace)
        return emit m_workspace.connectionsWanted();
    if (preference == Preference::AnalysisStart || preference == Preference::AnalysisEnd) {
        m_workspace.editOrAnnounce(tr("calendar"), [year = QDate::currentDate().year()](Project& project) {
            Preferences& preferences = project.preferences;
            if (!preferences.analysisStart.isValid())
                preferences.analysisStart =
                    QDate((preferences.analysisEnd.isValid() ? preferences.analysisEnd.year() : year) - 1, 1, 1);
            if (!preferences.analysisEnd.isValid())
                preferences.analysisEnd = QDate(std::max(year, preferences.analysisStart.year()) + 1, 12, 31);
        });
        return;
    }

    QStringList tables;
    for (const TableDefinition& table : m_workspace.project().tables)
        tables << table.name;
    if (tables.isEmpty())
        return emit m_workspace.announced(Health::Warning, tr("This project has no tables yet"));
    chooseFromList(this, tr("For which table?"), tables, [this, kind = ruleReading(preference)](const QString& table) {
        emit m_workspace.settingsWanted(table, kind ? "chooseColumns" : "deltaColumn");
        if (kind)
            offerRule(this, m_workspace, *kind);
    });
}

std::optional<Error> PreferenceForm::tryValues(Preference edited, const std::map<Preference, QString>& texts)
{
    const auto change = [&](Project& project) {
        for (const auto& [preference, text] : texts)
            project.preferences.enter(preference, fromLocalForm(preference, text, QLocale()));
    };
    return m_workspace.edit(preferenceLabel(edited), change, int(edited));
}

void PreferenceForm::enter(Preference preference, const QString& text)
{
    if (!m_before || m_before->first != preference)
        m_before = {preference, m_workspace.project().preferences.text(preference)};
    m_typedIn = preference;
    m_refused.erase(preference);
    const auto partner = std::ranges::find_if(m_refused, [&](const auto& refused) {
        return !tryValues(preference, {{preference, text}, {refused.first, refused.second.first}});
    });
    if (partner != m_refused.end()) {
        m_refused.erase(partner);
    } else if (const auto error = tryValues(preference, {{preference, text}})) {
        m_refused[preference] = {text, *error};
        // On the way to 99999, 9999 was valid.
        m_workspace.edit(
            preferenceLabel(preference),
            [&](Project& project) { project.preferences.set(preference, m_before.value().second); }, int(preference));
    }
    fill();
    m_typedIn.reset();
}

bool PreferenceForm::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        m_before.reset();
        QTimer::singleShot(200, this, &PreferenceForm::group); // After the click that took the focus.
    }
    return false;
}

void PreferenceForm::showFault(Preference preference, const Error& error)
{
    const Field& field = *std::ranges::find(m_fields, preference, &Field::preference);
    markFault(field.editor, error);
    field.hint->setText(healthSymbol(Health::Bad) + ' ' + error.text());
    field.hint->setForegroundRole(QPalette::WindowText);
}

void PreferenceForm::detectLanguage()
{
    const auto take = [this](const QString& language) {
        if (m_workspace.editOrAnnounce(preferenceLabel(Preference::Language), [&](Project& project) {
                project.preferences.enter(Preference::Language, language);
            }))
            emit m_workspace.announced(
                Health::Good, tr("The Default Language is %1, from the source's list of values.").arg(language));
        fill();
    };
    m_detection.start(
        [project = m_workspace.project()](const Job::Link& link) {
            return detectLanguages(*project.source.openSource(Access::Read, link.cancellation), project.references);
        },
        [this, take](const QStringList& languages) {
            if (languages.size() == 1) {
                take(languages.first());
                return;
            }
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const QString& language : languages)
                menu->addAction(language, this, [=] { take(language); })->setObjectName("language" + language);
            menu->popup(m_detect->mapToGlobal(m_detect->rect().bottomLeft()));
        });
}

void PreferenceForm::confirmRebuild()
{
    const QString space = m_workspace.project().preferences.indexSpace;
    const auto rebuild = [this] {
        m_workspace.write(
            [](const Project& project, const Cancellation& cancellation) { rebuildIndexes(project, cancellation); },
            tr("The warehouse's indexes are rebuilt."));
    };
    confirm(this,
            space.isEmpty() ? tr("Rebuild the indexes in the default tablespace?")
                            : tr("Rebuild the indexes in %1?").arg(space),
            tr("Each index that DeltaDesk made is dropped and created again. Reports on its table wait meanwhile."),
            {{tr("Rebuild"), QMessageBox::AcceptRole, rebuild}});
}

void PreferenceForm::fill()
{
    const Project& project = m_workspace.project();
    const QString obstacle = indexSpaceObstacle(project);
    m_detect->setEnabled(!m_workspace.isReadOnly());
    m_rebuild->setEnabled(m_workspace.canWrite() && obstacle.isEmpty());
    m_rebuild->setToolTip(obstacle);
    for (const Field& field : m_fields) {
        const QSignalBlocker quiet(field.editor);
        if (field.preference != m_typedIn && !m_refused.contains(field.preference))
            field.show(project.preferences.text(field.preference));
        const bool isMoot = field.preference == Preference::IndexSpace && !obstacle.isEmpty();
        field.editor->setEnabled(!m_workspace.isReadOnly() && !isMoot);
        markFault(field.editor, {});
        const bool isUsed = !tablesUsing(project, field.preference).isEmpty();
        field.hint->setText(isMoot ? obstacle
                                   : purposeOf(field.preference)
                                         + (isUsed ? ' ' + useOf(project, field.preference) : QString()));
        field.hint->setToolTip(plainTip(tablesUsing(project, field.preference).mid(0, 30).join(", ")));
        field.hint->setForegroundRole(QPalette::PlaceholderText);
    }
    if (!m_typedIn) // A field must not move away under the cursor.
        group();
    for (const auto& [preference, refusal] : m_refused) {
        Error error = refusal.second;
        const QString kept = project.preferences.text(preference);
        error.addAdvice(tr("It is still %1.").arg(kept.isEmpty() ? tr("empty") : kept));
        showFault(preference, error);
    }
}

} // namespace dd
