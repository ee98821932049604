#pragma once

#include "models/run/RunOptions.h"

#include <QFile>
#include <mutex>

namespace dd {

/// Passes what a run's threads report to one observer, in turn, and keeps the log file.
class RunLog final : public RunObserver
{
public:
    /// Beyond it the file becomes FILE.1, and a new one begins.
    static constexpr qint64 mostBytes = 5 << 20;
    static QString beside(const QString& projectFile) { return projectFile + ".log"; }

    struct Line {
        QDateTime time;
        LogLevel level = LogLevel::Note;
        QString text;
    };
    /// What the process of a run wrote to this file, or to the one before it, while the run lasted.
    static std::vector<Line> linesOf(const QString& path, const RunReport& run);

    /// An empty `path` keeps no file.
    RunLog(RunObserver& observer, const QString& path);

    void queued(const RunReport& report) override;
    void stepBegins(const QString& table, Step step) override;
    void extracted(const QString& table, const Progress& progress) override;
    void tableEnded(const TableReport& report) override;
    void logged(LogLevel level, const QString& text) override;
    /// To the file alone.
    void keep(LogLevel level, const QString& text);

private:
    RunObserver& m_observer;
    QFile m_file;
    std::recursive_mutex m_turn;
};

} // namespace dd
