#include "ui/widgets/FormBox.h"

#include "ui/widgets/Controls.h"

#include <QComboBox>
#include <QFormLayout>

namespace dd {

FormBox::FormBox(const QString& title) : QGroupBox(title), m_form(new QFormLayout(this))
{
    setFlat(title.isEmpty());
    m_form->setVerticalSpacing(4);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

QLabel* FormBox::addField(const QString& label, QWidget* field, const QString& hint, QWidget* beside)
{
    field->setMinimumWidth(
        std::max(field->minimumSizeHint().width(), (beside ? 8 : 17) * fontMetrics().averageCharWidth()));
    field->setAccessibleName(label);
    field->setAccessibleDescription(hint);
    m_rowsOfFields.insert(field, m_form->rowCount());
    if (beside) {
        QHBoxLayout* both = rowOf({field, beside});
        both->setSpacing(6);
        m_form->addRow(labelFor(label, field), both);
    } else {
        m_form->addRow(labelFor(label, field), field);
    }
    if (hint.isEmpty())
        return nullptr;
    QLabel* explanation = hintLabel(hint, field->objectName() + "Hint");
    explanation->setContentsMargins(0, 0, 0, 5);
    m_rowsOfFields.insert(field, m_form->rowCount());
    m_form->addRow(explanation);
    return explanation;
}

void FormBox::addWide(QWidget* widget)
{
    m_form->addRow(widget);
}

void FormBox::setFieldVisible(QWidget* field, bool visible)
{
    for (const int row : m_rowsOfFields.values(field))
        m_form->setRowVisible(row, visible);
}

QLineEdit* FormBox::addEdit(const QString& label, const QString& name, const QString& hint)
{
    QLineEdit* edit = lineEdit(name, label);
    addField(label, edit, hint);
    return edit;
}

QComboBox* FormBox::addChoice(const QString& label, const QString& name, const QStringList& choices,
                              const QString& hint)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    addField(label, box, hint);
    return box;
}

} // namespace dd
