#include "models/state/TaskRow.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace dd {

namespace {

/// Those that are sentences for a reader.
template <typename Report>
auto messagesOf(Report& task)
{
    std::vector messages{&task.fullReason, &task.note, &task.error, &task.proof};
    for (auto* warnings : {&task.warnings, &task.acknowledged}) {
        for (auto& warning : *warnings)
            messages.push_back(&warning.message);
    }
    return messages;
}

QJsonArray idsOf(const Warnings& warnings)
{
    QJsonArray ids;
    for (const Warning& warning : warnings)
        ids << warning.id;
    return ids;
}

Warnings warningsFrom(const QStringList& texts, const QJsonValue& ids)
{
    Warnings warnings;
    for (const QString& text : texts)
        warnings << Warning{ids[warnings.size()].toString(), text};
    return warnings;
}

} // namespace

Record taskRecord(const TableReport& task)
{
    const LoadCounts& counts = task.counts;
    QJsonArray lateness;
    for (const LateGroup& group : task.lateness)
        lateness.append(QJsonArray{group.lateness, group.rows});
    QJsonObject steps;
    for (const auto& [step, milliseconds] : task.steps)
        steps[stepNames.of(step)] = milliseconds;
    QJsonArray phrasings;
    for (const Message* message : messagesOf(task))
        phrasings << message->toJson();
    QJsonObject details{{"lateness", lateness},
                        {"phrasings", phrasings},
                        {"began", task.began ? QJsonValue(*task.began) : QJsonValue()},
                        {"after", QJsonArray::fromStringList(task.after)},
                        {"since", task.since ? QJsonValue(*task.since) : QJsonValue()},
                        {"recomputed", counts.recomputed},
                        {"defaultCurrency", counts.defaultCurrency},
                        {"defaultRate", counts.defaultRate},
                        {"swept", counts.swept},
                        {"beforeWindow", counts.beforeWindow},
                        {"healed", counts.healed},
                        {"sweepFailed", task.sweepFailed},
                        {"proof", task.proof.text()},
                        {"wrongRows", task.wrongRows},
                        {"note", task.note.text()},
                        {"steps", steps}};
    if (!task.warnings.isEmpty())
        details["warningIds"] = idsOf(task.warnings);
    if (!task.acknowledged.isEmpty()) {
        details["acknowledged"] = QJsonArray::fromStringList(task.acknowledged.texts());
        details["acknowledgedIds"] = idsOf(task.acknowledged);
    }
    if (task.audit)
        details["commitAudit"] = task.audit->toJson();
    if (task.loads > 1) {
        details["loads"] = task.loads;
        details["lastLoadBegan"] = task.lastLoadBegan;
    }
    if (task.held)
        details["held"] = task.held->toJson();
    if (task.datasource != 0)
        details["datasource"] = task.datasource;
    return {{"SOURCE_TABLE", task.table},
            {"TARGET_TABLE", task.checkpointKey()},
            {"IS_TASK", qint64(task.isTask)},
            {"STATUS", runStatusNames.of(task.status)},
            {"LOAD_MODE", fullLoadNames.of(task.full)},
            {"FULL_REASON", textOrNull(task.fullReason.text())},
            {"WINDOW_FROM", task.from},
            {"WINDOW_TO", task.to},
            {"REFRESH_VALUE", task.refresh},
            {"EXTRACTED", counts.extracted},
            {"INSERTED", counts.inserted},
            {"UPDATED", counts.updated},
            {"UNCHANGED", counts.unchanged},
            {"DELETED", counts.deleted},
            {"LATE", counts.late},
            {"MILLISECONDS", task.milliseconds},
            {"WARNINGS", jsonList(task.warnings.texts())},
            {"ERROR_TEXT", textOrNull(task.error.text())},
            {"LOCKED_OUT", qint64(task.lockedOut)},
            {"DETAILS", QString(QJsonDocument(details).toJson(QJsonDocument::Compact))}};
}

QStringList taskColumns()
{
    static const QStringList columns = taskRecord({}).columns();
    return columns;
}

TableReport taskFromRow(const Row& row)
{
    static const Record empty = taskRecord({});
    const Record record = empty.filledFrom(row);
    const QJsonObject details = QJsonDocument::fromJson(record["DETAILS"].text().toUtf8()).object();
    TableReport task{.table = record["SOURCE_TABLE"].text(),
                     .target = record["TARGET_TABLE"].text(),
                     .isTask = record["IS_TASK"].integer() != 0,
                     .status = runStatusNames.parse(record["STATUS"].text(), "STATUS"),
                     .full = fullLoadNames.parse(record["LOAD_MODE"].text(), "LOAD_MODE"),
                     .fullReason = record["FULL_REASON"].text(),
                     .from = record["WINDOW_FROM"].optionalText(),
                     .to = record["WINDOW_TO"].optionalText(),
                     .refresh = record["REFRESH_VALUE"].optionalText(),
                     .counts = {.extracted = record["EXTRACTED"].integer(),
                                .inserted = record["INSERTED"].integer(),
                                .updated = record["UPDATED"].integer(),
                                .unchanged = record["UNCHANGED"].integer(),
                                .deleted = record["DELETED"].integer(),
                                .late = record["LATE"].integer(),
                                .recomputed = details["recomputed"].toInteger(),
                                .defaultCurrency = details["defaultCurrency"].toInteger(),
                                .defaultRate = details["defaultRate"].toInteger(),
                                .beforeWindow = details["beforeWindow"].toInteger(),
                                .swept = details["swept"].toInteger(),
                                .healed = details["healed"].toInteger()},
                     .milliseconds = record["MILLISECONDS"].integer(),
                     .note = details["note"].toString(),
                     .warnings = warningsFrom(textsIn(record["WARNINGS"]), details["warningIds"]),
                     .error = record["ERROR_TEXT"].text(),
                     .lockedOut = record["LOCKED_OUT"].integer() != 0,
                     .sweepFailed = details["sweepFailed"].toBool(),
                     .proof = details["proof"].toString(),
                     .wrongRows = details["wrongRows"].toInteger()};
    if (details["commitAudit"].isObject())
        task.audit = CommitAudit::fromJson(details["commitAudit"].toObject());
    task.loads = details["loads"].toInteger(1);
    task.lastLoadBegan = details["lastLoadBegan"].toInteger();
    task.datasource = details["datasource"].toInt();
    if (task.datasource != 0)
        task.target = task.target.section('#', 0, -2);
    task.after = details["after"].toVariant().toStringList();
    task.acknowledged = warningsFrom(details["acknowledged"].toVariant().toStringList(), details["acknowledgedIds"]);
    if (details["held"].isObject())
        task.held = HeldChanges::fromJson(details["held"].toObject());
    if (details["began"].isDouble())
        task.began = details["began"].toInteger();
    if (details["since"].isString())
        task.since = details["since"].toString();
    // The columns have each message as its run worded it, for those who read them with SQL. Format 1 has no more.
    for (qsizetype place = 0; Message * message : messagesOf(task)) {
        if (const QJsonArray stored = details["phrasings"][place++].toArray(); !stored.isEmpty())
            *message = Message::fromJson(stored);
    }
    for (const auto& group : details["lateness"].toArray())
        task.lateness.push_back({group.toArray().at(0).toInteger(), group.toArray().at(1).toInteger()});
    for (const char* step : stepNames.names) {
        if (const QJsonValue milliseconds = details["steps"][step]; milliseconds.isDouble())
            task.steps[stepNames.parse(step, {})] = milliseconds.toInteger();
    }
    return task;
}

Record runRecord(const RunReport& run)
{
    return {{"ETL_PROC_WID", run.run},
            {"STATUS", runStatusNames.of(run.status)},
            {"STARTED_UTC", utcText(run.started)},
            {"ENDED_UTC", run.ended.isValid() ? utcText(run.ended) : Value()},
            {"ERROR_TEXT", textOrNull(run.error.text())},
            {"PLAN_NAME", textOrNull(run.plan)},
            {"IS_FULL", qint64(run.full)},
            {"RESTART_OF_WID", run.restartOf},
            {"STARTED_BY", run.startedBy}};
}

RunReport runFromRow(const Row& row)
{
    static const Record empty = runRecord({});
    const Record record = empty.filledFrom(row);
    return {.run = record["ETL_PROC_WID"].integer(),
            .status = runStatusNames.parse(record["STATUS"].text(), "STATUS"),
            .started = utcTime(record["STARTED_UTC"]),
            .ended = utcTime(record["ENDED_UTC"]),
            .error = record["ERROR_TEXT"].text(),
            .plan = record["PLAN_NAME"].text(),
            .full = record["IS_FULL"].integer() != 0,
            .restartOf = record["RESTART_OF_WID"].integer(),
            .startedBy = record["STARTED_BY"].text()};
}

QString runLockName(qint64 run)
{
    return "run " + QString::number(run);
}

} // namespace dd
