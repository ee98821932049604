#pragma once

#include "models/source/images/ImageInstallation.h"
#include "models/state/Checkpoint.h"

namespace dd {

/// What a table's image tables can vouch for, judged against the warehouse's checkpoint. The default is that of a table
/// without any.
struct CaptureState {
    /// Only reads. `warehouse` is the id of the one that has the `checkpoint`.
    static CaptureState read(SourceConnection& source, const SourceTable& table,
                             const std::optional<Checkpoint>& checkpoint, const std::optional<QString>& warehouse);

    /// For a checkpoint that is written now.
    std::optional<QString> seenToken() const { return token ? std::optional(token->token) : std::nullopt; }

    std::optional<ImageToken> token;
    std::optional<Error> fault; ///< Why they cannot be used.
    QString fullReason;         ///< Why they call for a full load, if they do.
    QStringList warnings;
    QMap<QString, QString> triggerStamps;
    bool inStep = false;          ///< They have followed the source since the warehouse's last run.
    bool trustsReference = false; ///< The rows that the reference image lists are in the warehouse.
    bool hasOutdatedTriggers = false;
};

} // namespace dd
