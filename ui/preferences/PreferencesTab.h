#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;

namespace dd {

class StatePane;
class SummaryLine;
class Timeline;

/// Prune Days, with what it does to one table and what it costs in all. Below it, the other preferences.
class PreferencesTab : public QWidget
{
    Q_OBJECT
public:
    explicit PreferencesTab(Workspace& workspace);

    /// Puts the cursor into its field.
    void showPreference(Preference preference);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listTables();
    void followPreview();

    Workspace& m_workspace;
    QComboBox* m_table;
    SummaryLine* m_summary;
    Timeline* m_timeline;
    StatePane* m_state;
};

} // namespace dd
