#pragma once

#include "models/run/Agenda.h"
#include "models/state/RunHistory.h"
#include "models/window/Window.h"

namespace dd {

/// The newest of the RunHistory's lastCorrections() after `run` that changed a table which the step runs after. If the
/// step last completed in that run, it is out of date.
std::optional<RunReport> correctionSince(qint64 run, const Project& project, const ExecutionPlan& plan,
                                         const QString& step, const std::vector<RunReport>& corrections);

/// What the step at `position` has to catch up on, on the wall clock: it starts no later than the window of any
/// timestamp or day table that it runs after. It is that of a full load if one of those was, or wrote
/// rows from before its window, or if the step has missed a run or a correction.
Window windowOfStep(const Project& project, const Agenda& agenda, const RunReport& run, std::size_t position,
                    const RunHistory& history);

/// About the steps that it runs after, if this run leaves them out and they are out of date.
Warnings warningsOfStep(const Project& project, const Agenda& agenda, std::size_t position, const RunHistory& history);

/// For an SQL step of run number `run`.
SqlParameters parametersOfStep(const Preferences& preferences, const Window& window, qint64 run);

/// Throws if an SQL step names a parameter that does not exist, or has no value.
void checkStepParameters(const Project& project, const ExecutionPlan& plan);

} // namespace dd
