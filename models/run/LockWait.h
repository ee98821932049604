#pragma once

#include "models/project/Project.h"
#include "models/run/RunOptions.h"

namespace dd {

/// How long a run waits for a table, or for a warehouse's file, that another run holds.
class LockWait
{
public:
    /// Between two attempts.
    static constexpr std::chrono::seconds pause{1};

    LockWait(const Project& project, const RunOptions& options);

    bool isOver(std::chrono::milliseconds waited) const { return waited.count() * 1000 >= m_limit.length; }
    /// What to log when the wait begins.
    QString announcement(Error locked) const;
    /// What to report when it is over.
    Error failure(Error locked) const;

private:
    Limit m_limit;
};

} // namespace dd
