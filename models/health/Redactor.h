#pragma once

#include "models/project/Project.h"
#include "models/state/RunReport.h"

#include <QSet>

namespace dd {

/// Takes what may be a row's value out of a run's messages, before they leave the machine.
class Redactor
{
public:
    /// `project` must outlive it.
    explicit Redactor(const Project& project);

    /// A database's own words stay as far as the task's error says that they quote no row.
    Message error(const TableReport& task) const;
    RunReport report(RunReport run) const;

private:
    const Project& m_project;
    QSet<QString> m_names;
};

} // namespace dd
