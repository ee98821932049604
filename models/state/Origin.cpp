#include "models/state/Origin.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {

Origin Origin::fromJson(const QString& text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    const auto texts = [&](const char* key) { return json[key].toVariant().toStringList(); };
    Origin origin{.project = json["project"].toString(),
                  .sourceChanges = json["sourceChanges"].toInt(),
                  .label = json["label"].toString(),
                  .location = json["location"].toString(),
                  .file = json["file"].toString(),
                  .schema = json["schema"].toString(),
                  .database = {texts("marks"), json["serverNumber"].toString(), texts("primaries")},
                  .table = {.incarnation = json["incarnation"].toString(),
                            .created = json["created"].toString(),
                            .rowPolicies = json["rowPolicies"].toString(),
                            .partitions = texts("partitions"),
                            .logPosition = json["logPosition"].toInteger()},
                  .view = json["view"].toString(),
                  .source = json["source"].toString()};
    const QJsonObject triggers = json["triggers"].toObject();
    for (const QString& trigger : triggers.keys())
        origin.triggerStamps[trigger] = triggers[trigger].toString();
    if (json["clockLead"].isDouble())
        origin.clockLead = json["clockLead"].toInteger();
    return origin;
}

QString Origin::toJson() const
{
    QJsonObject triggers;
    for (const auto& [trigger, stamp] : triggerStamps.asKeyValueRange())
        triggers[trigger] = stamp;
    QJsonObject json{{"project", project},
                     {"sourceChanges", sourceChanges},
                     {"label", label},
                     {"location", location},
                     {"file", file},
                     {"schema", schema},
                     {"marks", QJsonArray::fromStringList(database.marks)},
                     {"serverNumber", database.serverNumber},
                     {"primaries", QJsonArray::fromStringList(database.primaries)},
                     {"incarnation", table.incarnation},
                     {"created", table.created},
                     {"rowPolicies", table.rowPolicies},
                     {"partitions", QJsonArray::fromStringList(table.partitions)},
                     {"logPosition", table.logPosition},
                     {"view", view},
                     {"triggers", triggers},
                     {"clockLead", clockLead ? *clockLead : QJsonValue()}};
    if (!source.isEmpty())
        json["source"] = source;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace dd
