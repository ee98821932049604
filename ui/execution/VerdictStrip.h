#pragma once

#include "models/health/RunVerdict.h"
#include "models/viewmodels/NextStep.h"
#include "models/viewmodels/ShownRun.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace dd {

/// How the shown run went, with its next step as a button.
class VerdictStrip : public QWidget
{
    Q_OBJECT
public:
    VerdictStrip(Workspace& workspace, const ShownRun& shown);

    const RunVerdict& verdict() const { return m_verdict; }

signals:
    void restartWanted();
    void sqlWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();
    void addMissedRows();
    void takeNextStep();
    void offerToAcceptChanges();
    QStringList tablesPausedByUndo() const;

    Workspace& m_workspace;
    const ShownRun& m_shown;
    RunVerdict m_verdict;
    Acknowledgements m_acknowledgements; ///< Those that the verdict takes into account.
    QLabel *m_headline, *m_detail;
    QStringList m_troubled; ///< The tables that m_step is for.
    NextStep m_nextStep = NextStep::None;
    QPushButton *m_step, *m_sql, *m_findings, *m_acknowledge, *m_accept, *m_resume, *m_restart, *m_stop;
};

} // namespace dd
