#pragma once

#include <QMap>
#include <QStringList>

namespace dd {

// What a run asks a source, to learn whether it is still the one that the last run read.

/// How a database tells itself from others.
struct DatabaseIdentity {
    /// Two that share a mark are the same, or standbys of one another. Empty where the database cannot tell.
    QStringList marks;
    // Where a replica shares no mark with its primary: the number by which its replicas know this server, and the
    // numbers of the servers that it has replicated.
    QString serverNumber;
    QStringList primaries;

    // MariaDB has no marks, and is recognised by these weaker signs.
    QString host;                         ///< The name of its machine, and its data folder.
    QString started;                      ///< When its process was started.
    QMap<QString, QString> tablesCreated; ///< By name, when some of its tables were created or last rebuilt.
    QString seenAt;                       ///< When it was asked. These times are ISO 8601 in UTC, and sort as texts.
};

/// The time zone in which a source evaluates views, queries and filters.
struct SqlZone {
    QString name;      ///< Empty for UTC, and where DeltaDesk does not choose the zone.
    QString statement; ///< The one that puts a session into it.
    /// The source's zone, if the server does not know it. Then `name` is a fixed offset that stands in for it.
    QString inPlaceOf;
};

/// What can happen to a table without a trace in its rows. A text is empty where the database cannot tell.
struct TableCondition {
    /// What a long read does while others write.
    enum class Reading {
        Snapshot,
        Locking,  ///< They wait.
        Unsteady, ///< It can miss a row that they move.
        Unknown,
    };
    bool mayMissRows() const { return reading == Reading::Unsteady || reading == Reading::Unknown; }

    QString incarnation;      ///< Changes when the table is dropped and made again, as a restore does.
    QString created;          ///< A time that survives a move of the server's files.
    QString rowPolicies;      ///< The rules that hide rows from this account; empty if none does.
    QStringList policyTables; ///< The tables that have those rules.
    QStringList partitions;   ///< A mark for each, which changes when it is truncated.
    qint64 logPosition = 0;   ///< How far the server's log has got, or 0. Only a restore or a failover sets it back.
    bool isOnStandby = false; ///< Then that position, and its clock, are behind its primary's.
    Reading reading = Reading::Snapshot;
    QString wayToSnapshots; ///< A statement that would give it those.
};

} // namespace dd
