#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>
#include <map>

class QLabel;
class QPushButton;

namespace dd {

class FormBox;

/// The preferences in groups. A value takes effect as soon as it is valid; until then its fault stands under it, and
/// the project keeps the value that it had before the typing began.
class PreferenceForm : public QWidget
{
    Q_OBJECT
public:
    explicit PreferenceForm(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        Preference preference;
        QWidget* editor;
        QLabel* hint;
        std::function<void(const QString&)> show;
    };

    void addText(FormBox* box, Preference preference, const QString& placeholder = {}, QWidget* beside = nullptr);
    void addDays(FormBox* box, Preference preference);
    /// `values` are in the command line's form.
    void addChoice(FormBox* box, Preference preference, const QStringList& labels, const QStringList& values);
    void add(FormBox* box, Preference preference, QWidget* editor, std::function<void(const QString&)> show,
             QWidget* beside = nullptr);
    void enter(Preference preference, const QString& text);
    std::optional<Error> tryValues(Preference edited, const std::map<Preference, QString>& texts);
    void showFault(Preference preference, const Error& error);
    void fill();
    void detectLanguage();
    void confirmRebuild();

    Workspace& m_workspace;
    QPushButton* m_detect;
    QPushButton* m_rebuild;
    Job m_detection;
    std::vector<Field> m_fields;
    std::optional<Preference> m_typedIn;                    ///< Its text must not be rewritten under the cursor.
    std::optional<std::pair<Preference, QString>> m_before; ///< The field that is being edited, and what it had.
    /// They stay in their fields, since another field's next value may make them right.
    std::map<Preference, std::pair<QString, Error>> m_refused;
};

} // namespace dd
