#pragma once

#include "models/db/SourceFacts.h"
#include "models/window/Position.h"

#include <QMap>

namespace dd {

/// Where a target's rows came from, and how things stood there at its last run.
struct Origin {
    QString project;       ///< Its id.
    int sourceChanges = 0; ///< As that project counted them.
    QString label;         ///< The database, for people.
    QString location;      ///< A digest of where the project says that it is.
    QString file;          ///< The path, if it is a file.
    QString schema;
    DatabaseIdentity database;
    TableCondition table; ///< With a digest for its row policies.
    QString view;         ///< A digest of its definition, if it is a view and the account may see that.
    QMap<QString, QString> triggerStamps;
    std::optional<Position> clockLead; ///< How far the source's clock was ahead of this machine's.
    QString source;                    ///< Its name in the project, if it is a further one.

    // Which copy of the project's file the target follows to another source. Releases before format 3 stored none.
    QString ownerFolder; ///< A digest of the identity of its folder, which stays when the folder is renamed.
    QString ownerFile;   ///< Its name.

    /// The `location` of the source that the user has accepted for the next run. Releases before format 3 stored none.
    QString acceptedLocation;

    SqlZone sqlZone;            ///< Only its name is stored.
    bool dependsOnZone = false; ///< The table has a view, query or filter for the source to evaluate. Not stored.

    static Origin fromJson(const QString& text);
    QString toJson() const;
};

} // namespace dd
