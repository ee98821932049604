#include "models/state/Checkpoint.h"

#include "models/db/Registry.h"
#include "models/project/PrivateColumns.h"
#include "models/state/Record.h"
#include "models/state/Repository.h"
#include "models/state/upgrades/Migrations.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

namespace dd {
namespace {

constexpr const char* journalField = "lake";
constexpr Names<ChangeLogState, 3> changeLogNames{{"none", "current", "stale"}};

QString columnsToJson(const Columns& columns)
{
    QJsonArray json;
    for (const auto& [name, type, mark] : columns) {
        QJsonObject column{{"name", name},
                           {"type", type.declared},
                           {"family", typeFamilyNames.of(type.family)},
                           {"size", type.size},
                           {"scale", type.scale},
                           {"engine", type.engine.text()},
                           {"builtIn", type.isBuiltIn}};
        if (mark)
            column["mark"] = *mark;
        if (type.timeForm != TimeForm::PerValue)
            column["timeForm"] = timeFormNames.of(type.timeForm);
        json << column;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Columns columnsFromJson(const QString& text)
{
    Columns columns;
    for (const auto& item : QJsonDocument::fromJson(text.toUtf8()).array()) {
        const QJsonObject json = item.toObject();
        columns.push_back({json["name"].toString(),
                           {.declared = json["type"].toString(),
                            .family = typeFamilyNames.parse(json["family"].toString(), "SOURCE_COLUMNS"),
                            .size = json["size"].toInt(),
                            .scale = json["scale"].toInt(),
                            .engine = storedEngine(json["engine"].toString(), "SOURCE_COLUMNS"),
                            .isBuiltIn = json["builtIn"].toBool(),
                            .timeForm = timeFormNames.parse(json["timeForm"].toString("per-value"), "SOURCE_COLUMNS")},
                           json.contains("mark") ? std::optional(json["mark"].toString()) : std::nullopt});
    }
    return columns;
}

/// In UTC, which has no repeated hour.
DeltaScale storageScale(const LoadSettings& settings)
{
    return {settings.deltaKind, {}};
}

Value positionText(const Checkpoint& checkpoint, std::optional<Position> position)
{
    return position ? Value(storageScale(checkpoint.settings).text(*position)) : Value();
}

/// What few targets have is stored with the settings, and only where it is set.
QString settingsText(const Checkpoint& checkpoint)
{
    QJsonObject json = checkpoint.settings.toJson();
    if (checkpoint.target.historyAt) {
        json["historyAt"] = *checkpoint.target.historyAt;
        json["historyKey"] = QJsonArray::fromStringList(checkpoint.target.historyKey);
    }
    if (!checkpoint.hashKeyMark.isEmpty())
        json["hashKeyMark"] = checkpoint.hashKeyMark;
    if (!checkpoint.target.unpurged.isEmpty())
        json["unpurged"] = QJsonArray::fromStringList(checkpoint.target.unpurged);
    if (!checkpoint.knownColumns.isEmpty()) {
        json["excludedColumns"] = QJsonArray::fromStringList(checkpoint.excludedColumns);
        json["knownColumns"] = QJsonArray::fromStringList(checkpoint.knownColumns);
    }
    for (const auto& [name, number] : {std::pair("lastRun", checkpoint.target.lastRun),
                                       {"lastRowWid", checkpoint.target.lastRowWid},
                                       {"undoneRun", checkpoint.cursor.undoneRun}}) {
        if (number > 0)
            json[name] = number;
    }
    if (checkpoint.cursor.wasSetBack)
        json["wasSetBack"] = true;
    if (checkpoint.target.hasIndexes)
        json["hasIndexes"] = true;
    if (!checkpoint.target.analysisDates.isEmpty())
        json["analysisDates"] = QJsonObject::fromVariantMap(checkpoint.target.analysisDates);
    if (!checkpoint.target.journal.isEmpty())
        json[journalField] = checkpoint.target.journal;
    if (checkpoint.cursor.startingValue)
        json["startingValue"] = *checkpoint.cursor.startingValue;
    if (checkpoint.cursor.keysComparedAt) {
        json["keysComparedAt"] = *checkpoint.cursor.keysComparedAt;
        json["keysComparedBy"] = checkpoint.cursor.keysComparedBy;
    }
    if (checkpoint.target.rowsWithoutRate)
        json["rowsWithoutRate"] = *checkpoint.target.rowsWithoutRate;
    if (checkpoint.cursor.undecidedDeletes > 0)
        json["undecidedDeletes"] = checkpoint.cursor.undecidedDeletes;
    if (!checkpoint.cursor.acceptedRowPolicies.isEmpty())
        json["acceptedRowPolicies"] = checkpoint.cursor.acceptedRowPolicies;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Record recordOf(const QString& target, const Checkpoint& checkpoint)
{
    return {{"TARGET_KEY", target.toUpper()},
            {"REFRESH_VALUE", positionText(checkpoint, checkpoint.cursor.refresh)},
            {"HELD_EDGE", positionText(checkpoint, checkpoint.cursor.heldEdge)},
            {"TOKEN", checkpoint.cursor.token},
            {"SOURCE_TOKEN", checkpoint.cursor.sourceToken},
            {"SETTINGS", settingsText(checkpoint)},
            {"SOURCE_COLUMNS", columnsToJson(checkpoint.target.columns)},
            {"WAS_RESET", qint64(checkpoint.cursor.wasReset)},
            {"OWNS_TARGET", qint64(checkpoint.target.ownsTarget)},
            {"CHANGE_LOG", changeLogNames.of(checkpoint.target.changeLog)},
            {"RULES", jsonList(ruleTexts(checkpoint.target.rules))},
            {"RULES_DIGEST", checkpoint.target.rulesDigest},
            {"ALIGN_VERSION", checkpoint.target.alignVersion},
            {"LAST_FULL_WID", checkpoint.cursor.lastFullRun},
            {"ORIGIN", checkpoint.cursor.origin ? Value(checkpoint.cursor.origin->toJson()) : Value()},
            {"ACCEPTED_BY", checkpoint.cursor.acceptedBy},
            {"CAPTURE_TOKEN", checkpoint.cursor.captureToken},
            {"HAS_ROWS", qint64(checkpoint.target.hasRows)},
            {"PROOF", checkpoint.proof.toJson()}};
}

std::optional<qint64> integerIn(const QJsonValue& json)
{
    return json.isDouble() ? std::optional(json.toInteger()) : std::nullopt;
}

SourceCursor cursorFrom(const Record& record, const QJsonObject& settings, const DeltaScale& scale)
{
    SourceCursor cursor{.startingValue = integerIn(settings["startingValue"]),
                        .wasReset = record["WAS_RESET"].integer() != 0,
                        .wasSetBack = settings["wasSetBack"].toBool(),
                        .undoneRun = settings["undoneRun"].toInteger(),
                        .lastFullRun = record["LAST_FULL_WID"].integer(),
                        .token = record["TOKEN"].text(),
                        .sourceToken = record["SOURCE_TOKEN"].optionalText(),
                        .captureToken = record["CAPTURE_TOKEN"].optionalText(),
                        .acceptedBy = record["ACCEPTED_BY"].optionalText(),
                        .acceptedRowPolicies = settings["acceptedRowPolicies"].toString(),
                        .keysComparedAt = integerIn(settings["keysComparedAt"]),
                        .keysComparedBy = settings["keysComparedBy"].toInteger(),
                        .undecidedDeletes = settings["undecidedDeletes"].toInteger()};
    if (const auto origin = record["ORIGIN"].optionalText())
        cursor.origin = Origin::fromJson(*origin);
    if (const auto refresh = record["REFRESH_VALUE"].optionalText())
        cursor.refresh = scale.parse(*refresh);
    if (const auto edge = record["HELD_EDGE"].optionalText())
        cursor.heldEdge = scale.parse(*edge);
    return cursor;
}

TargetState targetStateFrom(const Record& record, const QJsonObject& settings)
{
    return {.ownsTarget = record["OWNS_TARGET"].integer() != 0,
            .hasRows = record["HAS_ROWS"].integer() != 0,
            .lastRun = settings["lastRun"].toInteger(),
            .columns = columnsFromJson(record["SOURCE_COLUMNS"].text()),
            .unpurged = settings["unpurged"].toVariant().toStringList(),
            .hasIndexes = settings["hasIndexes"].toBool(),
            .rules = parseRules(textsIn(record["RULES"])),
            .rulesDigest = record["RULES_DIGEST"].text(),
            .rowsWithoutRate = integerIn(settings["rowsWithoutRate"]),
            .changeLog = changeLogNames.parse(record["CHANGE_LOG"].text(), "CHANGE_LOG"),
            .alignVersion = optionalInteger(record["ALIGN_VERSION"]),
            .historyAt = integerIn(settings["historyAt"]),
            .lastRowWid = settings["lastRowWid"].toInteger(),
            .historyKey = settings["historyKey"].toVariant().toStringList(),
            .analysisDates = settings["analysisDates"].toObject().toVariantMap(),
            .journal = settings[journalField].toObject()};
}

Checkpoint checkpointFrom(const Record& record)
{
    const QJsonObject json = QJsonDocument::fromJson(record["SETTINGS"].text().toUtf8()).object();
    const LoadSettings settings = LoadSettings::fromJson(json);
    return {.cursor = cursorFrom(record, json, storageScale(settings)),
            .target = targetStateFrom(record, json),
            .proof = Proof::fromJson(record["PROOF"].text()),
            .settings = settings,
            .hashKeyMark = json["hashKeyMark"].toString(),
            .excludedColumns = json["excludedColumns"].toVariant().toStringList(),
            .knownColumns = json["knownColumns"].toVariant().toStringList()};
}

Query selectOfCheckpoint(const QString& list, const QString& target)
{
    return {"SELECT " + list + " FROM W_ETL_REFRESH_DT WHERE TARGET_KEY = ?", {target.toUpper()}};
}

} // namespace

bool Checkpoint::isLoadOf(const QString& project, const TableDefinition& table) const
{
    const std::optional<Origin>& origin = cursor.origin;
    return origin && origin->project == project && origin->source == table.source
           && sameName(settings.table, table.sourceTable());
}

void Checkpoint::dropPosition()
{
    cursor.refresh.reset();
    if (settings.usesLog)
        cursor.captureToken.reset();
}

PrivacyRecord Checkpoint::privacy() const
{
    PrivacyRecord record{withNames(settings.excluded, excludedColumns), settings.hashed, knownColumns};
    for (const Column& column : settings.columns.isEmpty() ? target.columns : Columns()) {
        if (column.mark != droppedMark && column.mark != purgedMark)
            record.loaded << column.name;
    }
    return record;
}

void Checkpoint::setPrivacy(const PrivacyRecord& record)
{
    excludedColumns = record.excluded;
    knownColumns = record.known;
}

bool awaitsDeleteChoice(const TableDefinition& table, const Checkpoint& last)
{
    const bool deletesByDefault =
        !table.deletes && table.deleteDetection() != DeleteDetection::Ignore && !table.hasExternalLoader();
    const bool hasKeptDeletedRows =
        last.settings.deletes == DeleteDetection::Ignore && last.settings.load != LoadMode::Replace;
    return deletesByDefault && hasKeptDeletedRows && last.target.ownsTarget;
}

QString Checkpoint::toText() const
{
    const Record record = recordOf({}, *this);
    QJsonObject json;
    for (const QString& column : record.columns()) {
        if (const auto text = record[column.toStdString()].optionalText())
            json[column] = *text;
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Checkpoint Checkpoint::fromText(const QString& text)
{
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    const Record empty = recordOf({}, {});
    Row row;
    for (const QString& column : empty.columns())
        row.push_back(json.contains(column) ? Value(json[column].toString()) : Value());
    return checkpointFrom(empty.filledFrom(row));
}

std::optional<Checkpoint> Repository::checkpointOf(const QString& target) const
{
    static const Record empty = recordOf({}, {});
    const Query query = selectOfCheckpoint(RepositoryFormat(*m_database).list(empty.columns()), target);
    const auto row = m_database->firstRow(query.sql, query.values);
    if (!row)
        return std::nullopt;
    return checkpointFrom(empty.filledFrom(*row));
}

Queries Repository::queriesForCheckpoint(const QString& target)
{
    static const QString all = recordOf({}, {}).columns().join(", ");
    return {{RepositoryFormat::query}, selectOfCheckpoint(all, target)};
}

std::vector<Sharer> Repository::sharersOf(const QString& target) const
{
    const QString start = target.toUpper() + '#';
    std::vector<Sharer> sharers;
    for (const Row& row :
         m_database->rows("SELECT TARGET_KEY FROM W_ETL_REFRESH_DT WHERE TARGET_KEY LIKE '%#%' ORDER BY 1")) {
        const QString part = row[0].text();
        if (!part.startsWith(start) || part.mid(start.size()).toInt() < 1)
            continue;
        if (const auto checkpoint = checkpointOf(part))
            sharers.push_back({part, *checkpoint});
    }
    return sharers;
}

std::vector<Sharer> Repository::partsOf(const QString& target) const
{
    std::vector<Sharer> parts = sharersOf(target);
    if (const auto whole = checkpointOf(target))
        parts.push_back({target.toUpper(), *whole});
    return parts;
}

std::vector<Sharer> Repository::checkpointsOfProject(const QString& project) const
{
    std::vector<Sharer> all;
    for (const Row& row : m_database->rows("SELECT TARGET_KEY FROM W_ETL_REFRESH_DT ORDER BY 1")) {
        const auto checkpoint = checkpointOf(row[0].text());
        if (checkpoint && checkpoint->cursor.origin && checkpoint->cursor.origin->project == project)
            all.push_back({row[0].text(), *checkpoint});
    }
    return all;
}

PrivacyRecord Repository::privacyOf(const QString& project, const TableDefinition& table,
                                    const std::optional<Checkpoint>& own) const
{
    if (own && sameName(own->settings.table, table.sourceTable())
        && (own->cursor.origin || !own->target.columns.empty()))
        return own->privacy();
    if (!table.query.isEmpty())
        return privacyOfQuery(project, table);
    // The pattern only spares us most of the other tables' checkpoints.
    static const QRegularExpression mayBeEscaped("[^A-Za-z0-9]");
    const QString pattern = "%\"table\":\"" + table.sourceTable().replace(mayBeEscaped, "%") + "\"%";
    std::optional<Checkpoint> newest;
    for (const Row& row :
         m_database->rows("SELECT TARGET_KEY FROM W_ETL_REFRESH_DT WHERE SETTINGS LIKE ?", {pattern})) {
        const auto other = checkpointOf(row[0].text());
        if (other && other->isLoadOf(project, table) && other->privacy().isGuarded()
            && (!newest || other->cursor.lastFullRun > newest->cursor.lastFullRun))
            newest = other;
    }
    return newest ? newest->privacy() : PrivacyRecord();
}

PrivacyRecord Repository::privacyOf(const QString& project, const TableDefinition& table) const
{
    return id() ? privacyOf(project, table, checkpointOf(table.checkpointKey())) : PrivacyRecord();
}

/// All that is private in its own earlier targets, and in the tables that it names.
PrivacyRecord Repository::privacyOfQuery(const QString& project, const TableDefinition& table) const
{
    PrivacyRecord record;
    for (const Row& row :
         m_database->rows("SELECT TARGET_KEY FROM W_ETL_REFRESH_DT WHERE SETTINGS LIKE '%knownColumns%'")) {
        const auto other = checkpointOf(row[0].text());
        if (!other || !other->cursor.origin || other->cursor.origin->project != project)
            continue;
        if (other->isLoadOf(project, table))
            record.known = other->knownColumns;
        else if (!queriesTableOf(table, {.name = other->settings.table, .source = other->cursor.origin->source}))
            continue;
        record.excluded = withNames(record.excluded, other->privacy().excluded);
        record.hashed = withNames(record.hashed, other->privacy().hashed);
    }
    record.hashed = withoutNames(record.hashed, record.excluded);
    return record;
}

void Repository::storeShape(const QString& target, const Checkpoint& checkpoint) const
{
    m_database->execute(
        "UPDATE W_ETL_REFRESH_DT SET SOURCE_COLUMNS = ?, CHANGE_LOG = ?, RULES_DIGEST = ? WHERE TARGET_KEY = ?",
        {columnsToJson(checkpoint.target.columns), changeLogNames.of(checkpoint.target.changeLog),
         checkpoint.target.rulesDigest, target.toUpper()});
}

void Repository::forget(const QString& target) const
{
    for (const char* table : {checkpointTable, "W_ETL_VERIFY", "W_ETL_FINDING"})
        m_database->execute(QString("DELETE FROM %1 WHERE TARGET_KEY = ?").arg(table), {target.toUpper()});
}

void Repository::rename(const QString& target, const QString& name) const
{
    forget(name);
    for (const char* table : {checkpointTable, "W_ETL_VERIFY", "W_ETL_FINDING"})
        m_database->execute(QString("UPDATE %1 SET TARGET_KEY = ? WHERE TARGET_KEY = ?").arg(table),
                            {name.toUpper(), target.toUpper()});
    m_database->execute("UPDATE W_ETL_RUN_SDTL SET TARGET_TABLE = ? WHERE UPPER(TARGET_TABLE) = UPPER(?)",
                        {name, target});
}

void Repository::checkUnchanged(const QString& target, const std::optional<Checkpoint>& expected) const
{
    const Query query = selectOfCheckpoint(tokenColumn, target);
    const auto token = m_database->scalar(query.sql, query.values).optionalText();
    const bool isUnchanged = expected ? token == expected->cursor.token : !token;
    if (!isUnchanged)
        throw Error::failed(
            msg("The warehouse's record of %1 changed during this run, so nothing was loaded.").names(target),
            msg("Run again."));
}

void Repository::store(const QString& target, const Checkpoint& checkpoint) const
{
    m_database->post("DELETE FROM W_ETL_REFRESH_DT WHERE TARGET_KEY = ?", {target.toUpper()});
    recordOf(target, checkpoint).insertInto(*m_database, checkpointTable);
}

void Repository::storeProof(const QString& target, const Proof& proof) const
{
    m_database->execute("UPDATE W_ETL_REFRESH_DT SET PROOF = ? WHERE TARGET_KEY = ?",
                        {proof.toJson(), target.toUpper()});
}

void Repository::noteSynced(const QString& target, const QString& token) const
{
    m_database->execute("UPDATE W_ETL_REFRESH_DT SET SOURCE_TOKEN = NULL WHERE TARGET_KEY = ? AND TOKEN = ?",
                        {target.toUpper(), token});
}

QString randomToken()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace dd
