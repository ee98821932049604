#pragma once

#include "models/project/Project.h"
#include "models/source/ScriptAction.h"
#include "models/source/log/LogSetup.h"

namespace dd {

/// The statements that set up or remove the publication and the replication slot for some tables of one source.
class LogScript
{
public:
    /// Reads the source's catalogue. Removing the project's last tables of that source removes the slot too.
    LogScript(const Project& project, SourceConnection& source, const std::vector<TableDefinition>& tables,
              ScriptAction action);

    /// For a DBA. Where there are refusals(), it has only those, since its statements could harm the application.
    QString text() const;
    /// Why it must not be applied.
    QStringList refusals() const { return m_refusals; }
    /// Whether it creates a slot that may hold back any amount of log.
    bool risksFullDisk() const { return m_createsSlot && !m_server.retentionLimit; }

    /// Throws before any change if there are refusals(), or if it risksFullDisk() and that is not allowed.
    void check(bool allowsUnlimitedLog) const;
    /// None of its statements makes the application's wait.
    void apply(SourceConnection& source) const;
    /// What that does, in a sentence.
    QString outcome() const;

private:
    void planSetup(SourceConnection& source, const std::vector<TableDefinition>& tables);
    void planRemoval(const Project& project, SourceConnection& source, const std::vector<TableDefinition>& tables);

    const SourceDialect* m_sql;
    ScriptAction m_action;
    LogServer m_server;
    QString m_account;
    QStringList m_statements;
    QStringList m_refusals;
    bool m_createsSlot = false;
    bool m_removesSlot = false;
};

/// Stand-ins for what the project has set up in this source and no longer uses, for a script that removes it.
std::vector<TableDefinition> unusedLogTables(const Project& project, const Endpoint& endpoint,
                                             SourceConnection& source);

} // namespace dd
