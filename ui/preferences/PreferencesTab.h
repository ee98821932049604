#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;

namespace dd {

class StatePane;
class SummaryLine;
class Timeline;

/// The preferences above; below, what Prune Days does to one table and what it costs in all.
class PreferencesTab : public QWidget
{
    Q_OBJECT
public:
    explicit PreferencesTab(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { followPreview(); }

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
