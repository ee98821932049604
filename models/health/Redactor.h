#pragma once

#include "models/project/Project.h"
#include "models/state/RunReport.h"

#include <QSet>

namespace dd {

/// Takes what may be a row's value out of messages, before they leave the machine. It keeps only what it knows: the
/// program's own words, counts and names.
class Redactor
{
public:
    /// `project` must outlive it.
    explicit Redactor(const Project& project);

    QString error(const TableReport& task) const;
    QString warning(const TableReport& task, const QString& text) const;
    RunReport report(RunReport run) const;

private:
    const Project& m_project;
    QSet<QString> m_names;
};

} // namespace dd
