#pragma once

#include "models/state/LoadSettings.h"
#include "models/state/PrivacyRecord.h"
#include "models/state/Proof.h"
#include "models/state/SourceCursor.h"
#include "models/state/TargetState.h"

namespace dd {

/// What the repository remembers of one table's loads. It is a row of W_ETL_REFRESH_DT, and commits with the target's
/// rows.
struct Checkpoint {
    SourceCursor cursor;
    TargetState target;
    Proof proof;

    // How the rows were loaded.
    LoadSettings settings;
    QString hashKeyMark;         ///< Tells the key that the hashes were made with from others.
    QStringList excludedColumns; ///< As in privacy().
    QStringList knownColumns;    ///< As in privacy().

    /// Whether the project with this id has loaded it from the source table of `table`.
    bool isLoadOf(const QString& project, const TableDefinition& table) const;
    /// Makes the next run a full load.
    void dropPosition();
    PrivacyRecord privacy() const;
    void setPrivacy(const PrivacyRecord& record);

    /// All of it in one text.
    QString toText() const;
    static Checkpoint fromText(const QString& text);
};

/// Whether the table finds deletes only by default, while its target was loaded without finding deletes. That target
/// may be an archive of a purged source, so deleted rows stay in it until the user chooses. `last` is its checkpoint.
bool awaitsDeleteChoice(const TableDefinition& table, const Checkpoint& last);

/// Another table's part of a shared target.
struct Sharer {
    QString part; ///< Its checkpointKeyOf().
    Checkpoint checkpoint;
};

} // namespace dd
