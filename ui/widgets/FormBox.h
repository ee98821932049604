#pragma once

#include "ui/widgets/Choice.h"

#include <QGroupBox>
#include <QMultiHash>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace dd {

/// A titled form whose fields can have a line of explanation under them.
class FormBox : public QGroupBox
{
public:
    explicit FormBox(const QString& title);

    /// Returns the label of the hint, or null if there is none.
    QLabel* addField(const QString& label, QWidget* field, const QString& hint = {}, QWidget* beside = nullptr);
    /// Across both columns, without a label.
    void addWide(QWidget* widget);
    /// With its label and its hint.
    void setFieldVisible(QWidget* field, bool visible);
    QLineEdit* addEdit(const QString& label, const QString& name, const QString& hint = {});
    QComboBox* addChoice(const QString& label, const QString& name, const QStringList& choices,
                         const QString& hint = {});
    template <typename T>
    Choice<T>* addChoiceOf(const QString& label, const QString& name, std::vector<typename Choice<T>::Option> options)
    {
        auto* choice = new Choice<T>(name, std::move(options));
        addField(label, choice);
        return choice;
    }

private:
    QFormLayout* m_form;
    QMultiHash<QWidget*, int> m_rowsOfFields;
};

} // namespace dd
