#include "models/state/LoadSettings.h"

#include "models/project/JsonFields.h"
#include "models/project/Project.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

LoadSettings LoadSettings::of(const TableDefinition& table, const QString& timeZone)
{
    const auto sorted = [](QStringList names) {
        names.sort();
        return names;
    };
    return {.table = table.sourceTable(),
            .load = table.load,
            .hasExternalLoader = table.hasExternalLoader(),
            .key = table.key,
            .filter = table.filter,
            .columns = sorted(table.columns),
            .deltaKind = table.deltaKind,
            .deltaColumns = table.deltaColumns,
            .timeZone = table.isTimed() ? timeZone : QString(),
            .deletes = table.deleteDetection(),
            .query = table.query,
            .watches = sorted(watchTexts(table.watches)),
            .excluded = sorted(table.excluded),
            .hashed = sorted(hashedColumns(table.rules)),
            .history = table.history ? std::optional(sorted(*table.history)) : std::nullopt,
            .usesLog = table.usesLog()};
}

QString settingsDigestOf(const Project& project, const TableDefinition& table)
{
    const Endpoint& source = project.sourceOf(table);
    QJsonObject json = LoadSettings::of(table, {}).toJson();
    json["timeZone"] = source.timeZone;
    json["source"] = source.location(project.folder);
    const SqlParameters parameters = project.preferences.sqlParameters();
    for (const auto& [name, parameter] : parameters.values.asKeyValueRange()) {
        if ((table.filter + table.query).contains("$$" + name, Qt::CaseInsensitive))
            json["$$" + name] = parameter.text;
    }
    return QCryptographicHash::hash(QJsonDocument(json).toJson(), QCryptographicHash::Sha256).toHex().left(32);
}

LoadSettings LoadSettings::fromJson(const QJsonObject& json)
{
    JsonFields fields(json, "W_ETL_REFRESH_DT.SETTINGS");
    return {.table = fields.text("table"),
            .load = fields.choice("load", loadModeNames).value_or(LoadMode::Merge),
            .hasExternalLoader = fields.flag("command"),
            .key = fields.texts("key"),
            .filter = fields.text("where"),
            .columns = fields.texts("columns"),
            .deltaKind = fields.choice("deltaKind", deltaKindNames).value_or(DeltaKind::None),
            .deltaColumns = fields.texts("deltaColumns"),
            .timeZone = fields.text("timeZone"),
            .deletes = fields.choice("deletes", deleteDetectionNames).value_or(DeleteDetection::Ignore),
            .query = fields.text("query"),
            .watches = fields.texts("watch"),
            .excluded = fields.texts("exclude"),
            .hashed = fields.texts("hash"),
            .history = fields.has("history") ? std::optional(fields.texts("history")) : std::nullopt,
            .usesLog = fields.flag("log")};
}

QJsonObject LoadSettings::toJson() const
{
    QJsonObject json{{"table", table},
                     {"load", loadModeNames.of(load)},
                     {"command", hasExternalLoader},
                     {"key", QJsonArray::fromStringList(key)},
                     {"where", filter},
                     {"columns", QJsonArray::fromStringList(columns)},
                     {"deltaKind", deltaKindNames.of(deltaKind)},
                     {"deltaColumns", QJsonArray::fromStringList(deltaColumns)},
                     {"timeZone", timeZone},
                     {"deletes", deleteDetectionNames.of(deletes)}};
    if (usesLog)
        json["log"] = true;
    if (!query.isEmpty())
        json["query"] = query;
    for (const auto& [name, texts] : {std::pair("watch", watches), {"exclude", excluded}, {"hash", hashed}}) {
        if (!texts.isEmpty())
            json[name] = QJsonArray::fromStringList(texts);
    }
    if (history)
        json["history"] = QJsonArray::fromStringList(*history);
    return json;
}

Message LoadSettings::changeSince(const LoadSettings& earlier) const
{
    if (load != earlier.load || hasExternalLoader != earlier.hasExternalLoader)
        return msg("the way it is loaded changed");
    if (usesLog != earlier.usesLog)
        return usesLog ? msg("it now uses the log") : msg("it no longer uses the log");
    if (key != earlier.key)
        return msg("its key changed");
    if (filter != earlier.filter)
        return msg("its filter changed");
    if (query != earlier.query)
        return msg("its query changed");
    if (columns != earlier.columns || excluded != earlier.excluded)
        return msg("its column list changed");
    if (hashed != earlier.hashed)
        return msg("its hashed columns changed");
    if (history && history != earlier.history)
        return msg("its history was turned on, or now keeps other columns");
    if (watches != earlier.watches)
        return msg("its related timestamps changed");
    if (deltaKind != earlier.deltaKind || deltaColumns != earlier.deltaColumns)
        return msg("its change column changed");
    if (timeZone != earlier.timeZone)
        return msg("the source's time zone changed");
    // Comparing keys finds old deletes by itself; a trigger's entries were dropped while they were ignored.
    if (deletes == DeleteDetection::Trigger && earlier.deletes == DeleteDetection::Ignore)
        return msg("its deletes are now found by trigger");
    if (deletes == DeleteDetection::Log && earlier.deletes == DeleteDetection::Ignore)
        return msg("its deletes are no longer ignored");
    return {};
}

} // namespace dd
