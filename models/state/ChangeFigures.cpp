#include "models/state/ChangeFigures.h"

#include <algorithm>

namespace dd {

ColumnChangeCounts ColumnChangeCounts::fromJson(const QJsonObject& json)
{
    ColumnChangeCounts counts;
    for (auto column = json.begin(); column != json.end(); ++column)
        counts.add(column.key(), column->toInteger());
    return counts;
}

QJsonObject ColumnChangeCounts::toJson() const
{
    QJsonObject json;
    for (const auto& [column, rows] : *this)
        json[column] = rows;
    return json;
}

void ColumnChangeCounts::add(const QString& column, qint64 rows)
{
    if (rows == 0)
        return;
    if (const auto known = std::ranges::find(*this, column, &ColumnChange::column); known != end()) {
        rows += known->rows;
        erase(known);
    }
    insert(std::ranges::upper_bound(*this, rows, std::greater(), &ColumnChange::rows), {column, rows});
}

Message ColumnChangeCounts::message(std::size_t most) const
{
    Messages parts;
    for (std::size_t i = 0; i < std::min(most, size()); ++i)
        parts.push_back(Message::ofName(at(i).column) + ' ' + numberMsg(at(i).rows));
    const Message list = joined(parts, ", ");
    return size() > most ? msg("%1 and %2 more").arg(list, numberMsg(qint64(size() - most))) : list;
}

HeldChanges HeldChanges::fromJson(const QJsonObject& json)
{
    return {.counts = {.inserted = json["inserted"].toInteger(),
                       .updated = json["updated"].toInteger(),
                       .deleted = json["deleted"].toInteger(),
                       .late = json["late"].toInteger()},
            .liveRows = json["liveRows"].toInteger(),
            .usualRows = json["usual"].isDouble() ? std::optional(json["usual"].toInteger()) : std::nullopt,
            .columns = ColumnChangeCounts::fromJson(json["columns"].toObject())};
}

QJsonObject HeldChanges::toJson() const
{
    return {{"inserted", counts.inserted}, {"updated", counts.updated},
            {"deleted", counts.deleted},   {"late", counts.late},
            {"liveRows", liveRows},        {"usual", usualRows ? QJsonValue(*usualRows) : QJsonValue()},
            {"columns", columns.toJson()}};
}

Message HeldChanges::sizeMessage(const QString& target) const
{
    const Message updated = numberMsg(counts.updated);
    const Message deleted = numberMsg(counts.deleted);
    if (counts.updated == 0)
        return msg("This run would delete %1 of the %2 live rows in %3.")
            .arg(deleted, numberMsg(liveRows))
            .names(target);
    if (counts.deleted == 0)
        return msg("This run would change %1 of the %2 rows in %3.").arg(updated, numberMsg(liveRows)).names(target);
    return msg("This run would change %1 and delete %2 of the %3 rows in %4.")
        .arg(updated, deleted, numberMsg(liveRows))
        .names(target);
}

} // namespace dd
