#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace dd {

class DraftFields;

/// The five questions that a table's settings begin with.
class SettingsQuestions : public QWidget
{
    Q_OBJECT
public:
    SettingsQuestions(Workspace& workspace, DraftFields& fields);

private:
    /// Returns the label of its hint.
    QLabel* ask(const QString& question, const QString& hint, QLayout* answer);
    void askAboutChanges();
    QLayout* makeKindCards();
    QLayout* makeSuffix();
    void askAboutDeletes();
    void askAboutColumns();
    void askAboutHistory();
    /// Calls `show` whenever the draft or the table's status changes.
    void follow(const std::function<void(const TableDefinition&)>& show);

    Workspace& m_workspace;
    DraftFields& m_fields;
    QGridLayout* m_grid;
};

} // namespace dd
