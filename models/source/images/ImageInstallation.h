#pragma once

#include "models/source/images/ImageObjects.h"

#include <QMap>

namespace dd {

/// What a suffix's token table says.
struct ImageToken {
    std::optional<QString> warehouse; ///< The owner of the suffix; none until the first capture.
    QString token;
    std::optional<QString> filledBy; ///< A markOfRun(), or until the first capture a markOfInstaller().

    /// Unique among all runs of all warehouses. `follows` is the token of the last run that committed, if the images
    /// are in step with that.
    static QString markOfRun(qint64 run, const QString& token, const std::optional<QString>& follows);
    /// `project` is the id of the one whose script installs the image tables.
    static QString markOfInstaller(const QString& project) { return "project " + project.left(64); }
    /// The number of the run that last filled the incremental image; 0 if none has.
    qint64 lastRun() const { return filledBy.value_or(QString()).section('/', 0, 0).toLongLong(); }
    /// Whether the run with this token filled the incremental image, or one that followed from it.
    bool wasFilledSince(const QString& runToken) const { return filledBy && filledBy->contains(runToken); }

    /// Nothing unless the table has exactly one row.
    static std::optional<ImageToken> read(SourceConnection& source, const ImageObjects& objects);
};

/// Whose the objects with a suffix's names are.
struct SuffixUse {
    /// `base` need not exist any more.
    static SuffixUse find(SourceConnection& source, const ImageObjects& objects, const TableName& base);

    std::optional<Error> refusal; ///< Set if they are another table's, or not DeltaDesk's.
    std::optional<TableInfo> tokenTable;
    bool hasOtherImages = false; ///< Looked into only without a token table.
    QString recordedBase;        ///< As the token table has it, which may be an earlier name.
};

/// How far a table's image objects are there, and fit it.
struct ImageInstallation {
    enum class State {
        Missing,
        Taken,    ///< See SuffixUse.
        Broken,   ///< They must be made anew, and the next run is full.
        Outdated, ///< They work, but are of format 1.
        Current,
    };

    static ImageInstallation inspect(SourceConnection& source, const SourceTable& table);
    /// Why a run cannot use them, and how to mend it. Throws if the account may not read them.
    std::optional<Error> fault(SourceConnection& source) const;

    State state = State::Missing;
    SuffixUse use;
    Message flaw; ///< If they are missing or broken.
    std::optional<ImageToken> token;
    std::optional<Error> readFault;
    qint64 losses = 0;                    ///< The changes whose keys the triggers could not note.
    QMap<QString, QString> triggerStamps; ///< By name and format.
};

/// The changes whose keys the triggers could not note, in a delete image that is there.
qint64 lossesIn(SourceConnection& source, const TableInfo& deleteImage);
/// Like lossesIn(), but for a table that may be gone, or no longer fit its definition.
qint64 lossesOf(SourceConnection& source, const TableDefinition& table);
Message lossNotice(qint64 losses);

} // namespace dd
