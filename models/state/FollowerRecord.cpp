#include "models/state/FollowerRecord.h"

#include "models/state/LogRecords.h"
#include "models/state/Record.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {

std::vector<FollowerRecord> FollowerRecord::read(WarehouseConnection& warehouse, const std::optional<QString>& project)
{
    std::vector<FollowerRecord> records;
    if (!LogRecords(warehouse, {}, {}).exist())
        return records;
    for (const Row& row :
         warehouse.repository().rows("SELECT TARGET_KEY, STATE FROM W_ETL_LOG WHERE LOG_NAME = 'follower'")) {
        if (project && row[0].text() != *project)
            continue;
        const QJsonObject json = QJsonDocument::fromJson(row[1].text().toUtf8()).object();
        records.push_back({.run = json["run"].toInteger(),
                           .heardAt = json["heardAt"].toInteger(),
                           .lag = json.contains("lag") ? std::optional(json["lag"].toInteger()) : std::nullopt,
                           .tables = json["tables"].toVariant().toStringList()});
    }
    return records;
}

void FollowerRecord::store(WarehouseConnection& warehouse, const QString& project) const
{
    QJsonObject json{{"run", run}, {"heardAt", heardAt}, {"tables", QJsonArray::fromStringList(tables)}};
    if (lag)
        json["lag"] = *lag;
    const QString state = QJsonDocument(json).toJson(QJsonDocument::Compact);
    WarehouseConnection& database = warehouse.repository();
    if (database.execute("UPDATE W_ETL_LOG SET STATE = ? WHERE LOG_NAME = 'follower' AND TARGET_KEY = ?",
                         {state, project})
        > 0)
        return;
    Record{{"LOG_NAME", QString("follower")},
           {"TARGET_KEY", project},
           {"PROJECT_ID", project},
           {"TOKEN", QString()},
           {"STATE", state}}
        .insertInto(database, LogRecords::stateTable);
}

std::optional<Position> FollowerRecord::lagAt(Position now) const
{
    const Position silence = now - heardAt;
    return lag && silence > longestSilence + 2 * oneSecond ? *lag + silence : lag;
}

} // namespace dd
