#include "models/state/Proof.h"

#include "models/state/upgrades/Format2.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace dd {
namespace {

QJsonValue positionJson(std::optional<Position> position)
{
    return position ? QJsonValue(*position) : QJsonValue();
}

std::optional<Position> positionIn(const QJsonValue& json)
{
    return json.isDouble() ? std::optional(json.toInteger()) : std::nullopt;
}

QJsonValue boundJson(const Value& bound)
{
    if (bound.isNull())
        return {};
    return bound.isNumber() ? QJsonValue(bound.integer()) : QJsonValue(bound.text());
}

} // namespace

Proof Proof::fromJson(const QString& text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    Proof proof{.slices = {},
                .column = json["column"].toString(),
                .columnType = json["columnType"].toString(),
                .order = json["collated"].toBool() ? SliceOrder::Collation : SliceOrder::Bytes,
                .isSurveyed = json["surveyed"].toBool(),
                .wholeComparisonRun = json["fullLoadRun"].toInteger(),
                .settingsDigest = json["settings"].toString(),
                .epoch = json["epoch"].toString(),
                .isComparisonOwed = json["comparisonOwed"].toBool(),
                .sweptSince = positionIn(json["sweptSince"]),
                .pacedTo = json["pacedTo"].toInteger(),
                .next = std::size_t(json["next"].toInteger()),
                .owed = std::size_t(json["owed"].toInteger()),
                .lastRun = positionIn(json["lastRun"]),
                .lastGap = positionIn(json["lastGap"]),
                .usualGap = json["usualGap"].toInteger()};
    for (const auto& item : json["slices"].toArray()) {
        const QJsonArray slice = item.toArray();
        const QJsonValue bound = slice.at(0);
        proof.slices.push_back({bound.isString() ? Value(bound.toString()) : Value(positionIn(bound)),
                                slice.at(1).toInteger(), positionIn(slice.at(2)), slice.at(3).toInteger(),
                                slice.at(4).toInteger()});
    }
    upgradeProof(proof);
    return proof.next < proof.slices.size() ? proof : Proof();
}

QString Proof::toJson() const
{
    QJsonArray list;
    for (const Slice& slice : slices)
        list.append(QJsonArray{boundJson(slice.upTo), slice.rows, positionJson(slice.comparedAt), slice.comparedBy,
                               slice.leftWrong});
    return QJsonDocument(QJsonObject{{"slices", list},
                                     {"column", column},
                                     {"columnType", columnType},
                                     {"collated", order == SliceOrder::Collation},
                                     {"surveyed", isSurveyed},
                                     {"fullLoadRun", wholeComparisonRun},
                                     {"settings", settingsDigest},
                                     {"epoch", epoch},
                                     {"comparisonOwed", isComparisonOwed},
                                     {"sweptSince", positionJson(sweptSince)},
                                     {"pacedTo", pacedTo},
                                     {"next", qint64(next)},
                                     {"owed", qint64(owed)},
                                     {"lastRun", positionJson(lastRun)},
                                     {"lastGap", positionJson(lastGap)},
                                     {"usualGap", usualGap}})
        .toJson(QJsonDocument::Compact);
}

void Proof::noteRun(Position time)
{
    if (lastRun) {
        const Position gap = std::max<Position>(time - *lastRun, 0);
        usualGap = std::min(gap, lastGap.value_or(gap));
        lastGap = gap;
    }
    lastRun = time;
}

void Proof::cancel()
{
    epoch = QUuid::createUuid().toString(QUuid::Id128);
    for (Slice& slice : slices)
        slice.comparedAt.reset();
}

void Proof::noteFullLoad(qint64 run, qint64 rows)
{
    *this = {.slices = {{.rows = rows, .comparedBy = run}},
             .settingsDigest = settingsDigest,
             .isComparisonOwed = true,
             .lastRun = lastRun,
             .lastGap = lastGap,
             .usualGap = usualGap};
    cancel();
}

void Proof::noteWholeComparison(Position time, qint64 run, qint64 rows)
{
    slices = {{.rows = rows, .comparedAt = time, .comparedBy = run}};
    wholeComparisonRun = run;
    isSurveyed = isComparisonOwed = false;
    next = owed = 0;
    if (sweptSince)
        sweptSince = time;
}

void Proof::joinSlices()
{
    Slice whole{.rows = rows(), .comparedAt = comparedSince(), .comparedBy = oldest().comparedBy};
    for (const Slice& slice : slices)
        whole.leftWrong += slice.leftWrong;
    slices = {whole};
    column.clear();
    columnType.clear();
    isSurveyed = false;
    next = owed = 0;
}

std::optional<Position> Proof::comparedSince() const
{
    const bool hasGap = std::ranges::any_of(slices, [](const Slice& slice) { return !slice.comparedAt; });
    return hasGap ? std::nullopt : oldest().comparedAt;
}

qint64 Proof::rows() const
{
    qint64 sum = 0;
    for (const Slice& slice : slices)
        sum += slice.rows;
    return sum;
}

} // namespace dd
