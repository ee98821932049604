#include "tests/support/Format2Site.h"

#include "models/core/Platform.h"
#include "models/db/trino/TrinoDialect.h"
#include "models/project/ProjectFile.h"
#include "tests/support/Cli.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace dd::test {

namespace {

QString format2File(const QString& name)
{
    return contentsOf(DELTADESK_ROOT "/tests/fixtures/format2/" + backendNames.of(warehouseUnderTest()) + '/' + name);
}

QJsonObject storedObject(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

QString storedText(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

void setSqliteIdentity(QJsonObject& origin, const QString& path)
{
    const QFileInfo file(path);
    const QString identity = platform::fileIdentity(path);
    origin["marks"] = QJsonArray{file.canonicalFilePath(), identity, "beside the warehouse: " + file.fileName()};
    origin["file"] = file.canonicalFilePath();
    if (!origin["incarnation"].toString().isEmpty())
        origin["incarnation"] = identity;
}

void setPostgresIdentity(QJsonObject& origin, Connection& source, const QString& table)
{
    origin["marks"] = QJsonArray{
        source.scalar("SELECT system_identifier || ' ' || current_database() FROM pg_control_system()").text()};
    origin["logPosition"] = source.scalar("SELECT (pg_current_wal_flush_lsn() - '0/0')::bigint").integer();
    if (!origin["incarnation"].toString().isEmpty())
        origin["incarnation"] = source
                                    .scalar("SELECT c.oid || ' ' || d.oid FROM pg_class c, pg_database d "
                                            "WHERE c.relname = ? AND d.datname = current_database()",
                                            {table})
                                    .text();
}

void setMariaIdentity(QJsonObject& origin, Connection& source, const QString& table)
{
    origin["marks"] = QJsonArray{source.scalar("SELECT CONCAT(@@hostname, ':', @@datadir)").text()};
    origin["schema"] = source.scalar("SELECT DATABASE()").text();
    if (!origin["created"].toString().isEmpty())
        origin["created"] = source
                                .scalar("SELECT CREATE_TIME FROM information_schema.TABLES "
                                        "WHERE TABLE_SCHEMA = DATABASE() AND TABLE_NAME = ?",
                                        {table})
                                .text();
}

/// `query` reads what tells a trigger from an earlier one of the same name.
void setTriggerStamps(QJsonObject& origin, Connection& source, const QString& query)
{
    QJsonObject triggers = origin["triggers"].toObject();
    for (const QString& nameAndFormat : triggers.keys())
        triggers[nameAndFormat] = source.scalar(query, {nameAndFormat.section('/', 0, 0)}).text();
    origin["triggers"] = triggers;
}

} // namespace

Format2Site::Format2Site()
{
    loadSources();
    loadWarehouse();
    loadProject();
    replaceOrigins();
    if (warehouseEngine() == trinoEngine)
        replaceSnapshots();
}

void Format2Site::loadSources()
{
    // MariaDB's triggers and views name their database.
    sourceDatabase.client(format2File("source.sql").replace("fixture_source", sourceDatabase.name()));
    secondApplication = secondDatabase.emplace(backendUnderTest(), folder.filePath("us.db")).session();
    secondDatabase->client(format2File("us.sql"));
}

void Format2Site::loadWarehouse()
{
    warehouseDatabase.client(format2File("warehouse.sql"));
    if (warehouseEngine() == trinoEngine)
        Database(Backend::Sqlite, folder.filePath("warehouse.db")).client(format2File("repository.sql"));
}

void Format2Site::loadProject()
{
    QString text = format2File("project.deltadesk");
    const auto replaceUrl = [&](const QString& name, const Endpoint& endpoint) {
        text.replace(
            QRegularExpression(QString("\"([a-z]+://[^\"]*/fixture_%1|(sqlite|duckdb):%1\\.)[^\"]*\"").arg(name)),
            '"' + endpoint.url(folder.path()) + '"');
    };
    replaceUrl("source", project.source);
    replaceUrl("us", secondDatabase.value().endpoint());
    replaceUrl("warehouse", project.warehouse);
    writeFile(path, text.toUtf8());
    writeFile(path + ".alerts", format2File("project.deltadesk.alerts").toUtf8());
    project = ProjectFile(path).load();
}

QString Format2Site::originHere(const QString& stored, const QString& table)
{
    QJsonObject origin = storedObject(stored);
    const Endpoint& endpoint = project.sourceNamed(origin.value("source").toString());
    Connection& source = origin.contains("source") ? *secondApplication : *application;
    const QByteArray location = endpoint.location(project.folder).toUtf8();
    origin["location"] = QString(QCryptographicHash::hash(location, QCryptographicHash::Sha256).toHex().left(32));
    if (sourceEngine() == sqliteEngine) {
        setSqliteIdentity(origin, endpoint.path);
    } else if (sourceEngine() == postgresEngine) {
        setPostgresIdentity(origin, source, table);
        setTriggerStamps(origin, source, "SELECT xmin::text FROM pg_trigger WHERE tgname = ?");
    } else {
        setMariaIdentity(origin, source, table);
        setTriggerStamps(origin, source,
                         "SELECT CREATED FROM information_schema.TRIGGERS "
                         "WHERE TRIGGER_SCHEMA = DATABASE() AND TRIGGER_NAME = ?");
    }
    return storedText(origin);
}

void Format2Site::replaceOrigins()
{
    WarehouseConnection& repository = analyst->repository();
    for (const Row& row : repository.rows("SELECT TARGET_KEY, SETTINGS, ORIGIN FROM W_ETL_REFRESH_DT")) {
        QJsonObject settings = storedObject(row[1].text());
        const QString table = settings["table"].toString();
        if (const auto origin = row[2].optionalText())
            repository.execute("UPDATE W_ETL_REFRESH_DT SET ORIGIN = ? WHERE TARGET_KEY = ?",
                               {originHere(*origin, table), row[0]});

        // An unfinished load into Trino has the checkpoint that will follow it.
        QJsonObject lake = settings["lake"].toObject();
        if (!lake.contains("unfinished"))
            continue;
        QJsonObject load = lake["unfinished"].toObject();
        QJsonObject next = storedObject(load["checkpoint"].toString());
        next["ORIGIN"] = originHere(next["ORIGIN"].toString(), table);
        load["checkpoint"] = storedText(next);
        lake["unfinished"] = load;
        settings["lake"] = lake;
        repository.execute("UPDATE W_ETL_REFRESH_DT SET SETTINGS = ? WHERE TARGET_KEY = ?",
                           {storedText(settings), row[0]});
    }
    if (warehouseEngine() == trinoEngine)
        return;
    QJsonObject start = storedObject(
        repository.scalar("SELECT DEFINITION FROM W_ETL_PIECES_W_large WHERE PIECE_TOKEN = 'start'").text());
    start["origin"] = originHere(start["origin"].toString(), "large");
    repository.execute("UPDATE W_ETL_PIECES_W_large SET DEFINITION = ? WHERE PIECE_TOKEN = 'start'",
                       {storedText(start)});

    // Each chunk has noted how far the source's log had got.
    const QJsonValue logPosition = storedObject(start["origin"].toString())["logPosition"];
    for (const Row& row :
         repository.rows("SELECT PIECE_TOKEN, OUTCOME FROM W_ETL_PIECES_W_large WHERE OUTCOME LIKE '%logPosition%'")) {
        QJsonObject outcome = storedObject(row[1].text());
        outcome["logPosition"] = logPosition;
        repository.execute("UPDATE W_ETL_PIECES_W_large SET OUTCOME = ? WHERE PIECE_TOKEN = ?",
                           {storedText(outcome), row[0]});
    }
}

void Format2Site::replaceSnapshots()
{
    for (const QString& line : format2File("snapshots.txt").split('\n', Qt::SkipEmptyParts)) {
        const QStringList stored = line.split(' '); // A table, its first snapshot and its current one.
        const std::vector<Row> snapshots =
            analyst->rows(QString("SELECT snapshot_id FROM \"%1$history\" ORDER BY made_current_at").arg(stored[0]));
        analyst->repository().execute("UPDATE W_ETL_REFRESH_DT SET SETTINGS = REPLACE(REPLACE(SETTINGS, ?, ?), ?, ?)",
                                      {stored[2], snapshots.back()[0].text(), stored[1], snapshots.front()[0].text()});
    }
}

} // namespace dd::test
