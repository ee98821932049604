#include "models/state/LoadRecord.h"

#include "models/db/Batches.h"
#include "models/state/Checkpoint.h"
#include "models/state/Evidence.h"
#include "models/state/Record.h"
#include "models/state/RunHistory.h"
#include "models/state/upgrades/Migrations.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace dd {

namespace {

constexpr const char* isOfTarget = "UPPER(TARGET_TABLE) = UPPER(?)";

QString textOf(const LoadRecord& record)
{
    QJsonObject json{{"time", record.time},
                     {"firstLoad", record.isFirstLoad},
                     {"ordinary", record.isOrdinary},
                     {"hasChanges", record.hasChanges},
                     {"lacksKeptChanges", record.lacksKeptChanges},
                     {"changedRows", record.changedRows},
                     {"columns", record.columns.toJson()},
                     {"previousRun", record.previousRun},
                     {"shape", record.shape}};
    for (const auto& [name, number] : {std::pair("refresh", record.refresh),
                                       {"historyAt", record.historyAt},
                                       {"alignVersion", record.alignVersion}}) {
        if (number)
            json[name] = *number;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

LoadRecord recordFrom(const QString& text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    const auto numberIn = [&](const char* name) {
        return json.contains(name) ? std::optional(json[name].toInteger()) : std::nullopt;
    };
    return {.time = json["time"].toInteger(),
            .isFirstLoad = json["firstLoad"].toBool(),
            .isOrdinary = json["ordinary"].toBool(),
            .hasChanges = json["hasChanges"].toBool(),
            .lacksKeptChanges = json["lacksKeptChanges"].toBool(),
            .changedRows = json["changedRows"].toInteger(),
            .columns = ColumnChangeCounts::fromJson(json["columns"].toObject()),
            .previousRun = json["previousRun"].toInteger(),
            .shape = json["shape"].toString(),
            .refresh = numberIn("refresh"),
            .historyAt = numberIn("historyAt"),
            .alignVersion = numberIn("alignVersion")};
}

} // namespace

LoadRecord LoadRecord::beginning(const Checkpoint& before, Position time)
{
    return {.time = time,
            .previousRun = before.target.lastRun,
            .shape = shapeOf(before),
            .refresh = before.cursor.refresh,
            .historyAt = before.target.historyAt,
            .alignVersion = before.target.alignVersion};
}

QString shapeOf(const Checkpoint& checkpoint)
{
    const LoadSettings& settings = checkpoint.settings;
    QStringList columns;
    for (const Column& column : checkpoint.target.columns)
        columns << column.name << column.type.declared << column.mark.value_or(QString());
    // In the order of changeOfShape().
    const std::array aspects{QStringList{checkpoint.hashKeyMark, checkpoint.privacy().excluded.join(','),
                                         settings.hashed.join(','), checkpoint.target.unpurged.join(',')},
                             settings.key
                                 + QStringList{loadModeNames.of(settings.load), deltaKindNames.of(settings.deltaKind)},
                             columns, ruleTexts(checkpoint.target.rules), settings.history.value_or(QStringList(","))};
    QStringList digests;
    for (const QStringList& aspect : aspects)
        digests << QCryptographicHash::hash(aspect.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    return digests.join(' ');
}

Message changeOfShape(const QString& was, const QString& is)
{
    const std::array changes{msg("its private columns have changed"), msg("its key or its kind of load has changed"),
                             msg("a column has been added, dropped or changed"), msg("its rules have changed"),
                             msg("its history has been turned on, turned off or changed")};
    for (int aspect = 0; aspect < std::ssize(changes); ++aspect) {
        if (was.section(' ', aspect, aspect) != is.section(' ', aspect, aspect))
            return changes.at(aspect);
    }
    return {};
}

std::optional<LoadRecord> LoadRecords::of(qint64 run) const
{
    if (!RepositoryFormat(m_database).has("LOAD_RECORD"))
        return std::nullopt;
    const auto row = m_database.firstRow(QString("SELECT LOAD_RECORD, KEPT_CHANGES, UNDONE_BY_WID FROM W_ETL_RUN_SDTL "
                                                 "WHERE ETL_PROC_WID = ? AND LOAD_RECORD IS NOT NULL AND %1")
                                             .arg(isOfTarget),
                                         {run, m_target});
    if (!row)
        return std::nullopt;
    LoadRecord record = recordFrom(row->at(0).text());
    record.keptChanges = optionalInteger(row->at(1));
    record.undoneBy = row->at(2).integer();
    return record;
}

std::vector<PastLoad> LoadRecords::pastLoads(const QString& project, qint64 exceptRun) const
{
    const QString select = QString("SELECT LOAD_RECORD, STARTED_UTC, UPDATED + DELETED, LOAD_MODE FROM W_ETL_RUN_SDTL "
                                   "d JOIN W_ETL_RUN_S USING (ETL_PROC_WID) "
                                   "WHERE %1 AND %2 AND IS_TASK = 0 AND UNDONE_BY_WID IS NULL AND ETL_PROC_WID <> ? "
                                   "AND (d.STATUS = 'completed' OR LOAD_RECORD IS NOT NULL)")
                               .arg(isOfTarget, RunHistory(&m_database, project).ownRuns());
    std::vector<PastLoad> loads;
    forEachRow(m_database.stream(select, {m_target, exceptRun}), [&](const Row& row) {
        if (row[0].isNull()) { // An earlier release made this load.
            loads.push_back({instantOf(utcTime(row[1])), row[2].integer(), row[3].text() == fullLoadNames.of(false)});
            return;
        }
        const LoadRecord record = recordFrom(row[0].text());
        loads.push_back({record.time, record.changedRows, record.isOrdinary});
    });
    std::ranges::sort(loads, {}, &PastLoad::time);
    const Position newest = loads.empty() ? 0 : loads.back().time;
    std::erase_if(loads, [&](const PastLoad& load) { return newest - load.time > UsualChanges::memory; });
    return loads;
}

void LoadRecords::store(qint64 run, std::size_t task, const LoadRecord& record) const
{
    m_database.post(
        "UPDATE W_ETL_RUN_SDTL SET LOAD_RECORD = ?, KEPT_CHANGES = ? WHERE ETL_PROC_WID = ? AND SEQ_NUM = ?",
        {textOf(record), record.keptChanges, run, qint64(task)});
}

void LoadRecords::noteHeldRows(qint64 run, std::size_t task) const
{
    m_database.execute(
        "UPDATE W_ETL_RUN_SDTL SET KEPT_CHANGES = COALESCE(KEPT_CHANGES, 0) WHERE ETL_PROC_WID = ? AND SEQ_NUM = ?",
        {run, qint64(task)});
}

void LoadRecords::noteUndone(qint64 run, qint64 by) const
{
    update(run, "UNDONE_BY_WID = " + QString::number(by));
}

void LoadRecords::noteErased(qint64 run, qint64 entries) const
{
    update(run, "KEPT_CHANGES = KEPT_CHANGES - " + QString::number(entries));
}

void LoadRecords::noteExpired(qint64 run) const
{
    update(run, "KEPT_CHANGES = NULL");
}

void LoadRecords::update(qint64 run, const QString& assignment) const
{
    m_database.post(QString("UPDATE W_ETL_RUN_SDTL SET %1 WHERE ETL_PROC_WID = ? AND %2").arg(assignment, isOfTarget),
                    {run, m_target});
}

} // namespace dd
