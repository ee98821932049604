#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>
#include <map>

class QGridLayout;
class QLabel;
class QPushButton;

namespace dd {

/// The preferences, with those that nothing uses yet in a group of their own. A value takes effect as soon as it is
/// valid; until then its fault stands under it, and the project keeps the value that it had before the typing began.
class PreferenceForm : public QWidget
{
    Q_OBJECT
public:
    explicit PreferenceForm(Workspace& workspace);

    /// For the caller to place.
    QWidget* pruneDaysField() const { return m_fields.front().cell; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { fill(); }

private:
    struct Field {
        Preference preference;
        QWidget* editor;
        QLabel* hint;
        QPushButton* link; ///< It puts the preference to use.
        QWidget* cell;     ///< All of these, with a label.
        std::function<void(const QString&)> show;
    };

    void addText(Preference preference, const QString& placeholder = {}, QWidget* beside = nullptr);
    void addDays(Preference preference);
    /// `values` are in the command line's form.
    void addChoice(Preference preference, const QStringList& labels, const QStringList& values);
    void add(Preference preference, QWidget* editor, std::function<void(const QString&)> show,
             QWidget* beside = nullptr);
    void enter(Preference preference, const QString& text);
    std::optional<Error> tryValues(Preference edited, const std::map<Preference, QString>& texts);
    void showFault(Preference preference, const Error& error);
    void fill();
    void group();
    void putToUse(Preference preference);
    void detectLanguage();
    void confirmRebuild();

    Workspace& m_workspace;
    QPushButton* m_detect;
    QPushButton* m_rebuild;
    std::array<QLabel*, 2> m_headings; ///< Of those in use, and of the others.
    std::array<QGridLayout*, 2> m_groups;
    Job m_detection;
    std::vector<Field> m_fields;
    std::optional<Preference> m_typedIn;                    ///< Its text must not be rewritten under the cursor.
    std::optional<std::pair<Preference, QString>> m_before; ///< The field that is being edited, and what it had.
    /// They stay in their fields, since another field's next value may make them right.
    std::map<Preference, std::pair<QString, Error>> m_refused;
};

} // namespace dd
