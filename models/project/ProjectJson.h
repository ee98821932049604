#pragma once

#include "models/project/Project.h"

#include <QJsonObject>

namespace dd {

/// Raise it when an older release could not read what this one writes, and keep reading the older forms.
inline constexpr int projectFormat = 3;

QJsonObject projectToJson(const Project& project);
/// Throws on anything it does not understand.
Project projectFromJson(const QJsonValue& json, const QString& folder);

QJsonObject tableToJson(const TableDefinition& table);
TableDefinition tableFromJson(const QJsonValue& json);
QJsonObject planToJson(const ExecutionPlan& plan);
QJsonObject alertToJson(const Alert& alert, const QString& folder);
QJsonObject settingsToJson(const RunSettings& settings);
QJsonObject preferencesToJson(const Preferences& preferences);

} // namespace dd
