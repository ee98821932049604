#include "models/state/RunJson.h"

#include <QJsonArray>

namespace dd {

QJsonValue jsonOf(const std::optional<QString>& text)
{
    return text ? QJsonValue(*text) : QJsonValue();
}

QJsonValue textOrNullJson(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue runJson(qint64 run)
{
    return run > 0 ? run : QJsonValue();
}

QJsonObject jsonOf(const RunReport& report, bool withSql)
{
    QJsonArray tables;
    QJsonArray tasks;
    for (const TableReport& table : report.tables) {
        QJsonObject steps;
        for (const auto& [step, milliseconds] : table.steps)
            steps[stepNames.of(step)] = milliseconds;
        QJsonObject json =
            table.isTask ? QJsonObject{{"task", table.table}, {"rebuilt", table.full}, {"rows", table.counts.inserted}}
                         : QJsonObject{{"table", table.table},
                                       {"target", table.target},
                                       {"mode", fullLoadNames.of(table.full)},
                                       {"reason", textOrNullJson(table.fullReason.text())},
                                       {"from", jsonOf(table.from)},
                                       {"to", jsonOf(table.to)},
                                       {"refresh", jsonOf(table.refresh)},
                                       {"extracted", table.counts.extracted},
                                       {"inserted", table.counts.inserted},
                                       {"updated", table.counts.updated},
                                       {"unchanged", table.counts.unchanged},
                                       {"deleted", table.counts.deleted},
                                       {"late", table.counts.late},
                                       {"recomputed", table.counts.recomputed},
                                       {"defaultCurrency", table.counts.defaultCurrency},
                                       {"defaultRate", table.counts.defaultRate},
                                       {"swept", table.counts.swept},
                                       {"healed", table.counts.healed},
                                       {"proof", textOrNullJson(table.proof.text())},
                                       {"wrongRows", table.wrongRows},
                                       {"steps", steps}};
        json["status"] = runStatusNames.of(table.status);
        json["milliseconds"] = table.milliseconds;
        json["warnings"] = QJsonArray::fromStringList(table.warnings.texts());
        json["acknowledged"] = QJsonArray::fromStringList(table.acknowledged.texts());
        json["error"] = textOrNullJson(table.error.text());
        if (!table.isTask)
            json["review"] = table.held ? QJsonValue(table.held->toJson()) : QJsonValue();
        json["undoneBy"] = runJson(table.undoneBy);
        if (withSql)
            json["sql"] = table.sql;
        (table.isTask ? tasks : tables) << json;
    }
    return {{"run", runJson(report.run)},
            {"status", runStatusNames.of(report.status)},
            {"plan", textOrNullJson(report.plan)},
            {"restartOf", runJson(report.restartOf)},
            {"started", report.started.toString(Qt::ISODateWithMs)},
            {"ended", textOrNullJson(report.ended.toString(Qt::ISODateWithMs))},
            {"error", textOrNullJson(report.error.text())},
            {"tables", tables},
            {"tasks", tasks},
            {"paused", QJsonArray::fromStringList(report.paused)}};
}

} // namespace dd
