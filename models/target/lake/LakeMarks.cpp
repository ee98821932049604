#include "models/target/lake/LakeMarks.h"

#include "models/core/Names.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dd {

namespace {

constexpr Names<UnfinishedLoad::Stage, 3> loadStageNames{{"preparing", "decided", "applied"}};

QJsonArray snapshotsToJson(const FamilySnapshots& snapshots)
{
    return {snapshots[0], snapshots[1], snapshots[2]};
}

FamilySnapshots snapshotsFromJson(const QJsonValue& json)
{
    return {json[0].toString(), json[1].toString(), json[2].toString()};
}

} // namespace

FamilyMembers membersWith(const FamilySnapshots& snapshots)
{
    return {!snapshots[0].isEmpty(), !snapshots[1].isEmpty(), !snapshots[2].isEmpty()};
}

LakeMarks LakeMarks::of(const TargetState& state)
{
    const QJsonObject& json = state.journal;
    LakeMarks marks{.snapshots = snapshotsFromJson(json["snapshots"]),
                    .rows = json["rows"].toInteger(),
                    .newestRun = json["newestRun"].toInteger(),
                    .rowsDigest = json["rowsDigest"].toString(),
                    .compactedAt = json["compactedAt"].toInteger()};
    if (const QJsonValue load = json["unfinished"]; load.isObject())
        marks.unfinished = {.label = load["label"].toString(),
                            .run = load["run"].toInteger(),
                            .stage = loadStageNames.parse(load["stage"].toString(), "W_ETL_REFRESH_DT.SETTINGS"),
                            .before = snapshotsFromJson(load["before"]),
                            .workTables = load["workTables"].toVariant().toStringList(),
                            .statements = load["statements"].toVariant().toStringList(),
                            .checkpoint = load["checkpoint"].toString()};
    return marks;
}

void LakeMarks::storeIn(TargetState& state) const
{
    QJsonObject json{{"snapshots", snapshotsToJson(snapshots)},
                     {"rows", rows},
                     {"newestRun", newestRun},
                     {"rowsDigest", rowsDigest},
                     {"compactedAt", compactedAt}};
    if (unfinished)
        json["unfinished"] = QJsonObject{{"label", unfinished->label},
                                         {"run", unfinished->run},
                                         {"stage", loadStageNames.of(unfinished->stage)},
                                         {"before", snapshotsToJson(unfinished->before)},
                                         {"workTables", QJsonArray::fromStringList(unfinished->workTables)},
                                         {"statements", QJsonArray::fromStringList(unfinished->statements)},
                                         {"checkpoint", unfinished->checkpoint}};
    state.journal = json;
}

} // namespace dd
