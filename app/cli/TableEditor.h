#pragma once

#include "app/cli/Command.h"
#include "models/state/Databases.h"

#include <map>

namespace dd::cli {

/// Adds a project's tables or changes them, as a call's options say. Each function returns names as the project has
/// them.
class TableEditor
{
public:
    /// Both must outlive it.
    TableEditor(const Call& call, Project& project)
        : m_call(call), m_project(project), m_sources(project, call.cancellation())
    {
    }

    /// `names` may be patterns.
    QStringList add(const QStringList& names);
    QStringList change(const QStringList& names);

private:
    QString sourceToAddFrom() const { return m_project.sourceNamed(m_call.value("source").trimmed()).name; }
    QString addOne(const QString& name);
    QStringList addMatching(const QString& text);
    TableDefinition withOptions(TableDefinition table, bool isNew);
    void tellOfPrivateColumns(const TableDefinition& table);
    void offerAlternatives(const TableDefinition& table);
    const QSet<QString>& takenSuffixes(const QString& source);

    const Call& m_call;
    Project& m_project;
    SourcePool m_sources;
    std::map<QString, QSet<QString>> m_takenSuffixes; ///< By source.
};

/// What the user should know about the step from `before` to `after`. Either may be null.
QStringList editWarnings(const Project& project, const TableDefinition* before, const TableDefinition* after);

} // namespace dd::cli
