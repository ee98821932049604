#pragma once

#include "models/verify/Advice.h"
#include "models/viewmodels/Workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

class StatePane;
class TradeOffChart;

/// The Advice subtab: the lower limit that the table's late rows call for.
class AdvicePane : public QWidget
{
    Q_OBJECT

public:
    explicit AdvicePane(Workspace& workspace);

protected:
    void showEvent(QShowEvent*) override { load(); }

private:
    void load();
    void showAdvice(const Advice& advice);
    void apply(bool toPruneDays);

    Workspace& m_workspace;
    QLabel* m_headline;
    QLabel* m_grounds;
    QPushButton* m_apply;
    QPushButton* m_applyToAll;
    TradeOffChart* m_chart;
    StatePane* m_state;
    Advice m_advice;
    Job m_job;
};

} // namespace dd
