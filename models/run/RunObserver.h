#pragma once

#include "models/run/Progress.h"
#include "models/state/RunReport.h"

namespace dd {

enum class LogLevel { Note, Warning, Failure, Output /* of an outside program */ };

/// Hears what a run does, on any of its threads, one at a time.
class RunObserver
{
public:
    virtual ~RunObserver() = default;

    virtual void queued(const RunReport& /*report*/) {}
    /// Just before the step.
    virtual void stepBegins(const QString& /*table*/, Step /*step*/) {}
    /// Every few thousand rows.
    virtual void extracted(const QString& /*table*/, const Progress& /*progress*/) {}
    virtual void tableEnded(const TableReport& /*report*/) {}
    virtual void logged(LogLevel /*level*/, const QString& /*text*/) {}
};

} // namespace dd
