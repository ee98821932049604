#pragma once

#include "models/project/Project.h"

namespace dd {

/// A warning that a table or a task had in its last run.
struct LastWarning {
    QString task;
    QString text;
    QString digest;
    bool isAcknowledged = false;
};

/// From the warehouse's history, in the order of the tasks' names.
std::vector<LastWarning> lastWarnings(const Project& project, const Cancellation& cancellation = {});

/// What a project keeps of them.
Acknowledgements acknowledgementsOf(const std::vector<LastWarning>& warnings);

} // namespace dd
