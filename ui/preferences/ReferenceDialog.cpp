#include "ui/preferences/ReferenceDialog.h"

#include "models/rules/ReferenceTable.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FormBox.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace dd {
namespace {

/// Keeps what is typed.
void offerNames(QComboBox* box, const QStringList& names)
{
    const QSignalBlocker quiet(box);
    const QString text = box->currentText();
    box->clear();
    box->addItems(names);
    box->setCurrentIndex(box->findText(text));
    box->setEditText(text);
}

} // namespace

ReferenceDialog::ReferenceDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_banner(new Banner("referenceBanner"))
{
    setWindowTitle(tr("Reference data"));
    auto* forms = new QHBoxLayout;
    for (const Reference reference : allReferences)
        forms->addWidget(makeForm(reference), 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("acceptReferences");
    buttons->button(QDialogButtonBox::Ok)->setEnabled(!workspace.isReadOnly());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        hintLabel(tr("These tables of the source hold the data that rules and the calendar use. Siebel's tables need "
                     "not exist unless a rule needs them. A cost's last day and list may be empty.")));
    layout->addLayout(forms);
    layout->addWidget(m_banner);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &ReferenceDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (Job* job : {&m_catalogue, &m_check})
        connect(job, &Job::failed, m_banner, &Banner::sayError);
    offerTables();
}

QWidget* ReferenceDialog::makeForm(Reference reference)
{
    Form& form = m_forms.at(std::size_t(reference));
    auto* box = new FormBox(referenceLabel(reference));
    const auto field = [&](const QString& label, const QString& name) {
        QComboBox* choice = box->addChoice(label, referenceNames.of(reference) + name, {});
        choice->setEditable(true);
        choice->setInsertPolicy(QComboBox::NoInsert);
        choice->setMinimumContentsLength(16);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        return choice;
    };
    form.lookup = new Job(this);
    form.table = field(tr("Table"), "Table");
    for (const QString& role : referenceRoles(reference))
        form.columns << field(role, QString::number(form.columns.size()));
    box->addField({}, button(tr("Use Siebel's"), referenceNames.of(reference) + "Reset", this,
                             [this, reference] { showMapping(reference, ReferenceMapping::siebel(reference)); }));

    showMapping(reference, m_workspace.project().references[reference]);
    connect(form.table, &QComboBox::currentIndexChanged, this, [this, reference] { offerColumns(reference); });
    return box;
}

void ReferenceDialog::showMapping(Reference reference, const ReferenceMapping& mapping)
{
    const Form& form = m_forms.at(std::size_t(reference));
    form.table->setEditText(mapping.table);
    for (qsizetype role = 0; role < form.columns.size(); ++role)
        form.columns[role]->setEditText(mapping.columns.value(role));
    offerColumns(reference);
}

void ReferenceDialog::offerTables()
{
    m_catalogue.start(
        [source = m_workspace.project().source](const Job::Link& link) {
            QStringList names;
            for (const CatalogueEntry& entry : source.openSource(Access::Read, link.cancellation)->catalogue())
                names << entry.name;
            return names;
        },
        [this](const QStringList& names) {
            for (const Form& form : m_forms)
                offerNames(form.table, names);
        });
}

void ReferenceDialog::offerColumns(Reference reference)
{
    const Form& form = m_forms.at(std::size_t(reference));
    form.lookup->start(
        [source = m_workspace.project().source, table = form.table->currentText()](const Job::Link& link) {
            const auto info = source.openSource(Access::Read, link.cancellation)->describe(table);
            return namesOf(info.value_or(TableInfo()).columns);
        },
        [&form](const QStringList& names) {
            for (QComboBox* column : form.columns)
                offerNames(column, names);
        });
}

References ReferenceDialog::typed() const
{
    References references;
    for (const Reference reference : allReferences) {
        const Form& form = m_forms.at(std::size_t(reference));
        references[reference] = {form.table->currentText().trimmed(), {}};
        for (const QComboBox* column : form.columns)
            references[reference].columns << column->currentText().trimmed();
    }
    return references;
}

void ReferenceDialog::accept()
{
    m_banner->say(Health::Pending, tr("Checking the source…"));
    m_check.start(
        [source = m_workspace.project().source, references = typed()](const Job::Link& link) {
            const auto connection = source.openSource(Access::Read, link.cancellation);
            for (const Reference reference : allReferences) {
                references[reference].validate(reference);
                ReferenceTable::find(*connection, references, reference);
            }
            return references;
        },
        [this](const References& references) {
            const auto error =
                m_workspace.edit(tr("reference data"), [&](Project& project) { project.references = references; });
            m_banner->sayError(error);
            if (!error)
                QDialog::accept();
        });
}

} // namespace dd
