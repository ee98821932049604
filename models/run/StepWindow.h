#pragma once

#include "models/run/Agenda.h"
#include "models/state/RunHistory.h"
#include "models/window/Window.h"

namespace dd {

/// What the step at `position` has to catch up on, on the wall clock: it starts no later than the window of any
/// timestamp or day table that it runs after. It is that of a full load if one of those was, or wrote
/// rows from before its window, or if the step has missed a run.
Window windowOfStep(const Agenda& agenda, const RunReport& run, std::size_t position, const RunHistory& history);

/// For an SQL step of run number `run`.
SqlParameters parametersOfStep(const Preferences& preferences, const Window& window, qint64 run);

/// Throws if an SQL step names a parameter that does not exist, or has no value.
void checkStepParameters(const Project& project, const ExecutionPlan& plan);

} // namespace dd
