#include "models/state/Origin.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {
namespace {

QMap<QString, QString> textsByNameIn(const QJsonValue& json)
{
    const QJsonObject object = json.toObject();
    QMap<QString, QString> texts;
    for (const QString& name : object.keys())
        texts[name] = object[name].toString();
    return texts;
}

QJsonObject jsonOfTextsByName(const QMap<QString, QString>& texts)
{
    QJsonObject object;
    for (const auto& [name, text] : texts.asKeyValueRange())
        object[name] = text;
    return object;
}

} // namespace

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
                  .database = {texts("marks"), json["serverNumber"].toString(), texts("primaries"),
                               json["host"].toString(), json["started"].toString(),
                               textsByNameIn(json["tablesCreated"]), json["seenAt"].toString()},
                  .table = {.incarnation = json["incarnation"].toString(),
                            .created = json["created"].toString(),
                            .rowPolicies = json["rowPolicies"].toString(),
                            .partitions = texts("partitions"),
                            .logPosition = json["logPosition"].toInteger()},
                  .view = json["view"].toString(),
                  .triggerStamps = textsByNameIn(json["triggers"]),
                  .source = json["source"].toString(),
                  .ownerFolder = json["ownerFolder"].toString(),
                  .ownerFile = json["ownerFile"].toString(),
                  .acceptedLocation = json["acceptedLocation"].toString(),
                  .sqlZone = {.name = json["sqlZone"].toString()}};
    if (json["clockLead"].isDouble())
        origin.clockLead = json["clockLead"].toInteger();
    return origin;
}

QString Origin::toJson() const
{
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
                     {"triggers", jsonOfTextsByName(triggerStamps)},
                     {"ownerFolder", ownerFolder},
                     {"ownerFile", ownerFile},
                     {"clockLead", clockLead ? *clockLead : QJsonValue()}};
    if (!source.isEmpty())
        json["source"] = source;
    if (!acceptedLocation.isEmpty())
        json["acceptedLocation"] = acceptedLocation;
    if (!sqlZone.name.isEmpty())
        json["sqlZone"] = sqlZone.name;
    if (!database.host.isEmpty()) {
        json["host"] = database.host;
        json["tablesCreated"] = jsonOfTextsByName(database.tablesCreated);
        json["started"] = database.started;
        json["seenAt"] = database.seenAt;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace dd
