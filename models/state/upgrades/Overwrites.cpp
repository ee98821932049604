#include "models/state/upgrades/Overwrites.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace dd {

QString overwritesToJson(const std::vector<Overwrite>& overwrites)
{
    QJsonArray json;
    for (const Overwrite& overwrite : overwrites)
        json.append(
            QJsonArray{overwrite.earlierRun, QJsonArray::fromStringList(overwrite.key), int(overwrite.removes)});
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::vector<Overwrite> overwritesFromJson(const QString& text)
{
    std::vector<Overwrite> overwrites;
    for (const auto& item : QJsonDocument::fromJson(text.toUtf8()).array()) {
        const QJsonArray entry = item.toArray();
        overwrites.push_back(
            {entry.at(0).toInteger(), entry.at(1).toVariant().toStringList(), entry.at(2).toInt() != 0});
    }
    return overwrites;
}

} // namespace dd
