#pragma once

#include "models/db/SourceConnection.h"
#include "models/project/Project.h"

namespace dd {

/// The image tables and triggers of a suffix that no table of the project uses, as after a table was removed or got
/// another suffix.
struct UnusedImages {
    enum class Owner {
        ThisProject,
        Unknown, ///< Neither the source nor the warehouse's history tells.
        Another, ///< Another project or another warehouse.
    };

    /// Whether `name` is that of their base table, or of the project's table that they were made for.
    bool areFor(const QString& name) const;

    TableDefinition table; ///< It has what a script needs to remove them.
    Owner owner = Owner::Unknown;
};

/// Finds them by their token tables. `source` is a connection to the project's source `endpoint`.
std::vector<UnusedImages> findUnusedImages(const Project& project, const Endpoint& endpoint, SourceConnection& source);

} // namespace dd
