#pragma once

#include "models/project/TableDefinition.h"

class QJsonObject;

namespace dd {

/// The settings that a target's rows depend on. A run that finds them changed is a full load.
struct LoadSettings {
    QString table;
    LoadMode load = LoadMode::Merge;
    bool hasExternalLoader = false;
    QStringList key;
    QString filter;
    QStringList columns;
    DeltaKind deltaKind = DeltaKind::Timestamp;
    QStringList deltaColumns;
    QString timeZone;
    DeleteDetection deletes = DeleteDetection::Ignore;
    QString query;
    QStringList watches;
    QStringList excluded;
    QStringList hashed;
    std::optional<QStringList> history;
    bool usesLog = false;

    static LoadSettings of(const TableDefinition& table, const QString& timeZone);
    static LoadSettings fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// Why rows loaded under `earlier` need a full load; empty if they do not.
    Message changeSince(const LoadSettings& earlier) const;
};

struct Project;

/// Changes with everything in the project that decides which rows the table's target should hold. It needs no database.
QString settingsDigestOf(const Project& project, const TableDefinition& table);

} // namespace dd
