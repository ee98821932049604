#pragma once

#include "models/project/Project.h"
#include "models/run/RunOptions.h"

namespace dd {

struct Task {
    enum class Kind { Table, Sql, Command, Export, Calendar };

    Kind kind = Kind::Table;
    QString name;
    const TableDefinition* table = nullptr;
    QString text;                   ///< The SQL, the command or the folder of a step.
    std::vector<std::size_t> after; ///< Positions in the agenda.
    QString source;                 ///< The name of the one that it needs.
    Access access = Access::Read;

    bool isStep() const { return kind == Kind::Sql || kind == Kind::Command || kind == Kind::Export; }
};

/// The tasks of one run. It must not outlive its project.
struct Agenda {
    /// Throws if the options name what the project lacks, or leave nothing to do.
    static Agenda of(const Project& project, const RunOptions& options);
    /// What the newest unfinished run left, and no later run has completed: no tasks if there is none, and all if
    /// nothing has run yet. `options` may narrow it to a plan or to tables. `lastOutcomes` are the RunHistory's.
    static Agenda ofRestart(const Project& project, const RunOptions& options,
                            const std::vector<RunReport>& lastOutcomes);

    /// Then the run stands and falls with that source. Else a source that is down fails only its own tasks.
    bool hasOneSource() const;

    /// A report in which every task is queued.
    RunReport queued() const;

    QString plan;
    bool full = false;
    qint64 restartOf = 0;
    int connections = 1;
    int spareConnections = 0; ///< Further ones, for which it has no tasks.
    std::vector<Task> tasks;  ///< The calendar, if any, is last.
    QStringList paused;       ///< The tables that it passes over.
};

} // namespace dd
