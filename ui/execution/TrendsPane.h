#pragma once

#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QComboBox;

namespace dd {

class StatePane;
class TrendChart;

/// Duration, volume and late rows from run to run, of all tables or of one.
class TrendsPane : public QWidget
{
    Q_OBJECT

public:
    explicit TrendsPane(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showRuns(std::vector<RunDigest> runs);

    Workspace& m_workspace;
    QComboBox* m_table;
    std::array<TrendChart*, 3> m_charts;
    StatePane* m_state;
    Job m_job;
};

} // namespace dd
