#pragma once

#include "models/run/RunLog.h"
#include "models/viewmodels/ShownRun.h"

#include <QPlainTextEdit>

namespace dd {

/// The log of the shown run, wherever on this machine it was started. It follows the end, unless the user has scrolled
/// up.
class LogPane : public QPlainTextEdit
{
    Q_OBJECT
public:
    LogPane(Workspace& workspace, const ShownRun& shown);

protected:
    void showEvent(QShowEvent*) override { readFile(); }

private:
    void readFile();
    void append(const RunLog::Line& line);

    Workspace& m_workspace;
    const ShownRun& m_shown;
    qint64 m_run = 0;            ///< Whose lines it has.
    std::size_t m_linesRead = 0; ///< From the file.
    bool m_isOwnRun = false;     ///< Its lines came straight from this console's run.
    bool m_follows = true;
    Job m_reading;
};

} // namespace dd
