#include "ui/preferences/PreferenceForm.h"

#include "models/admin/WarehouseObjects.h"
#include "models/project/LocalForms.h"
#include "models/project/PreferenceUse.h"
#include "models/rules/ReferenceTable.h"
#include "models/viewmodels/StatusColours.h"
#include "ui/preferences/ReferenceDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Fields.h"
#include "ui/widgets/FormBox.h"
#include "ui/widgets/Prompts.h"

#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace dd {
namespace {

QString purposeOf(Preference preference)
{
    const std::array purposes{
        tr("The first day of the calendar, and of the daily rates and costs."),
        tr("Their last day."),
        tr("How many days each run reaches back behind the last, to catch rows that committed late."),
        tr("The currency of an amount that names none."),
        tr("The currency that reports add up in."),
        tr("The rate for an amount that has none."),
        tr("After this many days in one stage, an opportunity is overdue."),
        tr("The language of display texts."),
        tr("The tablespace for new warehouse indexes."),
        tr("Whether changed territories open a new version."),
        tr("When in the extract the clock is read. The end can lose rows that change meanwhile.")};
    return purposes.at(std::size_t(preference));
}

} // namespace

PreferenceForm::PreferenceForm(Workspace& workspace)
    : m_workspace(workspace), m_detect(button(tr("Detect"), "detectLanguage", this, &PreferenceForm::detectLanguage)),
      m_rebuild(button(tr("Rebuild indexes…"), "rebuildIndexes", this, &PreferenceForm::confirmRebuild))
{
    auto* extraction = new FormBox(tr("Extraction"));
    addDays(extraction, Preference::PruneDays);
    addChoice(extraction, Preference::RefreshDate, {tr("Start of the extract"), tr("End of the extract")},
              {"start", "end"});
    auto* analysis = new FormBox(tr("Analysis"));
    addText(analysis, Preference::AnalysisStart, tr("YYYY-MM-DD"));
    addText(analysis, Preference::AnalysisEnd, tr("YYYY-MM-DD"));
    addDays(analysis, Preference::MaxDaysInStage);
    auto* currency = new FormBox(tr("Currency"));
    addText(currency, Preference::DwCurrency);
    addText(currency, Preference::OltpCurrency);
    addText(currency, Preference::DefaultExchangeRate, tr("none"));
    auto* warehouse = new FormBox(tr("Warehouse"));
    addText(warehouse, Preference::Language, {}, m_detect);
    addText(warehouse, Preference::IndexSpace, tr("default"));
    addChoice(warehouse, Preference::AlignmentVersion, {tr("No"), tr("Yes")}, {"false", "true"});

    auto* first = new QVBoxLayout;
    first->addWidget(extraction, 1);
    first->addLayout(rowOf({button(tr("Reference data…"), "referenceData", this,
                                   [this] { openOnce(new ReferenceDialog(m_workspace, this)); }),
                            m_rebuild}));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(first, 1);
    for (FormBox* box : {analysis, currency, warehouse})
        row->addWidget(box, 1);
    connect(&workspace.document(), &ProjectDocument::changed, this, [this] {
        if (!m_typedIn) { // An undo, or a drag of the timeline.
            m_refused.clear();
            m_before.reset();
        }
        fill();
    });
    connect(&workspace, &Workspace::abilitiesChanged, this, &PreferenceForm::fill);
    connect(&m_detection, &Job::failed, this, [this](const Error& error) { showFault(Preference::Language, error); });
    fill();
}

void PreferenceForm::addText(FormBox* box, Preference preference, const QString& placeholder, QWidget* beside)
{
    QLineEdit* edit = lineEdit({}, {}, placeholder);
    if (preference == Preference::AnalysisStart || preference == Preference::AnalysisEnd)
        addCalendar(edit);
    connect(edit, &QLineEdit::textEdited, this, [this, preference](const QString& text) { enter(preference, text); });
    add(
        box, preference, edit,
        [edit, preference](const QString& text) { showText(edit, toLocalForm(preference, text, QLocale())); }, beside);
}

void PreferenceForm::addDays(FormBox* box, Preference preference)
{
    auto* spin = new QSpinBox;
    spin->setRange(0, 999'999); // Wider than is valid, so that a wrong value gets its reason and not a dead key.
    connect(spin, &QSpinBox::valueChanged, this,
            [this, preference](int days) { enter(preference, QString::number(days)); });
    add(box, preference, spin, [spin](const QString& text) { spin->setValue(text.toInt()); });
}

void PreferenceForm::addChoice(FormBox* box, Preference preference, const QStringList& labels,
                               const QStringList& values)
{
    auto* choice = new QComboBox;
    choice->addItems(labels);
    connect(choice, &QComboBox::activated, this,
            [this, preference, values](int index) { enter(preference, values.at(index)); });
    add(box, preference, choice,
        [choice, values](const QString& text) { choice->setCurrentIndex(int(values.indexOf(text))); });
}

void PreferenceForm::add(FormBox* box, Preference preference, QWidget* editor, std::function<void(const QString&)> show,
                         QWidget* beside)
{
    editor->setObjectName(preferenceNames.of(preference));
    editor->installEventFilter(this);
    m_fields.push_back({preference, editor,
                        box->addField(preferenceLabel(preference), editor, purposeOf(preference), beside),
                        std::move(show)});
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
    if (event->type() == QEvent::FocusOut)
        m_before.reset();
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
        field.hint->setText(isMoot ? obstacle : purposeOf(field.preference) + ' ' + useOf(project, field.preference));
        field.hint->setToolTip(plainTip(tablesUsing(project, field.preference).mid(0, 30).join(", ")));
        field.hint->setForegroundRole(QPalette::PlaceholderText);
    }
    for (const auto& [preference, refusal] : m_refused) {
        Error error = refusal.second;
        const QString kept = project.preferences.text(preference);
        error.addAdvice(tr("It is still %1.").arg(kept.isEmpty() ? tr("empty") : kept));
        showFault(preference, error);
    }
}

} // namespace dd
