#pragma once

#include "models/health/ProjectStatus.h"

namespace dd {

/// Something that would stop a run (Health::Bad), or slow or mislead it (Health::Warning); or a tip, on which nothing
/// hangs.
struct Finding {
    bool isTip() const { return health == Health::Pending; }

    Health health;
    QString table; ///< Empty if it is about a connection.
    QString text;
    QString statement;         ///< The SQL that fixes it, if there is any.
    bool canBeApplied = false; ///< The source's account has the right to run that statement.
};

/// Checks rights, what capture has installed, indexes and time zones. It changes nothing.
std::vector<Finding> checkProject(const Project& project, const Cancellation& cancellation = {});

/// A line for each, and under it its statement.
QString findingsText(const std::vector<Finding>& findings);

/// Runs the statements of those that canBeApplied.
void applyRemedies(const Project& project, const std::vector<Finding>& findings, const Cancellation& cancellation = {});

} // namespace dd
