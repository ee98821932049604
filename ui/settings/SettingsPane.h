#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/settings/DraftFields.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace dd {

class Banner;

/// The Settings subtab. A finished field joins the project's unsaved changes once the source has confirmed it.
/// Settings that do not fit together stay a draft, with the reason under them.
class SettingsPane : public QWidget
{
    Q_OBJECT
public:
    explicit SettingsPane(Workspace& workspace);

    /// Calls `then` once no draft is left. If one cannot be entered, it opens that instead.
    void finishEditing(std::function<void()> then);
    /// Whether the source is being asked about a draft.
    bool isBusy() const { return m_check.isBusy(); }
    /// The object name and the label of each field.
    std::vector<std::pair<QString, QString>> fields() const;
    /// Unfolds the field with this object name, and puts the cursor into it.
    void showSetting(const QString& name);

private:
    void fill();
    void noteEdit();
    void explain();
    QString cautionsAbout(const TableDefinition& table) const;
    TableDefinition validated(const QString& name) const;
    void enterDrafts();
    void refuse(const QString& name, const Error& error);
    void askAboutTarget(const TableDefinition& table);
    void rename(const TableDefinition& table);
    bool enter(const TableDefinition& table, bool takesSharersAlong = false);

    Workspace& m_workspace;
    DraftFields m_fields;
    QMap<QString, TableDraft> m_drafts;
    QHash<QString, Error> m_refusals; ///< Why a draft was not entered.
    QString m_checked;                ///< The table whose draft the source is being asked about.
    std::function<void()> m_whenFinished;
    Job m_check;
    QWidget* m_form;
    QScrollArea* m_scroller;
    QPushButton* m_more;
    QLabel* m_moreSummary;
    Banner* m_cautions;
    Banner* m_problem;
};

} // namespace dd
