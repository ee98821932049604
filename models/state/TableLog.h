#pragma once

#include "models/core/Warning.h"

namespace dd {

/// Where a source or a target says what the user should know about the table that it is working on.
class TableLog
{
public:
    virtual ~TableLog() = default;

    virtual void note(const Message& message) = 0;
    /// The run's report keeps these.
    virtual void warn(const Warnings& warnings) = 0;
    /// A line that an external program has printed.
    virtual void quote(const QString& line) = 0;
};

} // namespace dd
