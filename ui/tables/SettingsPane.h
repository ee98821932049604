#pragma once

#include "models/viewmodels/Workspace.h"
#include "ui/widgets/Choice.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace dd {

class Banner;
class ColumnField;
class FurtherSettings;
class ListField;

/// The Settings subtab. Settings depend on each other, so they are a draft until they are applied together.
class SettingsPane : public QWidget
{
    Q_OBJECT
public:
    explicit SettingsPane(Workspace& workspace);
    /// The tables whose drafts have not been applied.
    QStringList draftedTables() const { return m_drafts.keys(); }

protected:
    void showEvent(QShowEvent*) override { offerWatches(); }

private:
    /// What the fields hold, which need not be valid.
    struct Draft {
        TableDefinition table;
        QString lower;
        QString upper;
        QString sweep;
        QString watches;
        QString compareEvery;

        static Draft of(const TableDefinition& table);
        /// Throws if a limit or a watch cannot be read.
        TableDefinition parsed() const;
        bool operator==(const Draft&) const = default;
    };

    QWidget* makeForm();
    void fill();
    Draft read() const;
    void edited();
    void followStatus();
    void explain();
    void offerWatches();
    void apply();
    void askAboutTarget(const TableDefinition& table);
    void rename(const TableDefinition& table);
    bool enter(const TableDefinition& table, bool takesSharersAlong = false);

    Workspace& m_workspace;
    QHash<QString, Draft> m_drafts;
    Job m_check;
    Job m_offers;
    Job m_renaming;
    QString m_offeredFor; ///< A table.
    QWidget* m_form;
    ColumnField *m_key, *m_delta, *m_version;
    QLineEdit *m_suffix, *m_filter, *m_lower, *m_upper, *m_sweep, *m_compareEvery, *m_target, *m_command;
    enum class LoadChoice { Merge, MergeWithLog, Append, Replace };
    Choice<DeltaKind>* m_kind;
    Choice<LoadChoice>* m_load;
    Choice<std::optional<DeleteDetection>>* m_deletes;
    Choice<DeleteAction>* m_onDelete;
    ListField* m_watches;
    FurtherSettings* m_further;
    Banner* m_consequences;
    Banner* m_problem;
    QPushButton* m_apply;
    QPushButton* m_revert;
};

} // namespace dd
