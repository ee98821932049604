#include "models/db/mariadb/MariaCatalogue.h"

#include "models/core/Result.h"
#include "models/db/mariadb/MariaZone.h"

#include <QHash>

namespace dd {
namespace {

/// MariaDB and MySQL each lack some of the other's.
QHash<QString, QString> serverVariables(Connection& connection, const QString& names)
{
    QHash<QString, QString> values;
    for (const Row& row : connection.rows("SHOW GLOBAL VARIABLES WHERE Variable_name IN (" + names + ')'))
        values[row[0].text()] = row[1].text();
    return values;
}

/// The server has to open a table to tell when it was created, so only a few are asked about. Other engines than InnoDB
/// keep that time when a table is renamed, which would make a table that was swapped in look like another server's.
QMap<QString, QString> creationTimesOfFirstTables(Connection& connection)
{
    const QString tables = " FROM information_schema.TABLES WHERE TABLE_SCHEMA = DATABASE()";
    const std::vector<Row> names = connection.rows("SELECT TABLE_NAME" + tables + " ORDER BY 1 LIMIT 12");
    if (names.empty())
        return {};
    QStringList constants;
    for (const Row& name : names)
        constants << connection.dialect().literal(name[0].text());
    QMap<QString, QString> times;
    for (const Row& row :
         connection.rows("SELECT TABLE_NAME, CREATE_TIME" + tables + " AND TABLE_NAME IN (" + constants.join(", ")
                         + ") AND ENGINE = 'InnoDB' AND CREATE_TIME IS NOT NULL"))
        times[row[0].text()] = row[1].text();
    return times;
}

} // namespace

ServerQueries mariaQueries()
{
    const QString ofTable = " WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ?";
    return {
        .tables = R"(SELECT TABLE_SCHEMA AS sch, TABLE_NAME AS nam, IF(TABLE_TYPE = 'VIEW', 'V', 'T') AS kind,
            COALESCE(BINARY TABLE_SCHEMA = BINARY DATABASE(), 0) AS is_default, 1 AS is_listed FROM information_schema.TABLES
            WHERE TABLE_SCHEMA NOT IN ('information_schema', 'performance_schema', 'mysql', 'sys') AND TABLE_TYPE NOT IN ('TEMPORARY', 'SEQUENCE'))",
        .columns =
            R"(SELECT COLUMN_NAME, COLUMN_TYPE, DATA_TYPE, COALESCE(CHARACTER_MAXIMUM_LENGTH, NUMERIC_PRECISION, 0),
            COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, 0), COLLATION_NAME, 1,
    CONCAT(COALESCE(COLUMN_DEFAULT, ''), COALESCE(GENERATION_EXPRESSION, '')) FROM information_schema.COLUMNS)"
            + ofTable + QString(" AND NOT (COLUMN_NAME LIKE '%1%' AND EXTRA LIKE '%INVISIBLE%')").arg(mysqlRowNumber)
            + " ORDER BY ORDINAL_POSITION",
        .indexes =
            "SELECT INDEX_NAME, NOT NON_UNIQUE, INDEX_NAME = 'PRIMARY', COLUMN_NAME FROM information_schema.STATISTICS"
            + ofTable + " ORDER BY 1, SEQ_IN_INDEX",
        .triggers =
            "SELECT TRIGGER_NAME, ACTION_STATEMENT, CREATED FROM information_schema.TRIGGERS WHERE EVENT_OBJECT_SCHEMA "
            "= ? AND EVENT_OBJECT_TABLE = ?",
        .view = "SELECT VIEW_DEFINITION FROM information_schema.VIEWS" + ofTable,
        .cascades = "SELECT 1 FROM information_schema.REFERENTIAL_CONSTRAINTS WHERE CONSTRAINT_SCHEMA = ? AND "
                    "TABLE_NAME = ? AND 'CASCADE' IN (DELETE_RULE, UPDATE_RULE)",
        .schema = "SELECT 1 FROM information_schema.SCHEMATA WHERE SCHEMA_NAME = ?",
        .clock = "SELECT UTC_TIMESTAMP(6)",
        .zone = "SELECT @@session.time_zone",
        .wallTime = "FROM_UNIXTIME(%1)",
        .version =
            "SELECT CONCAT(IF(VERSION() LIKE '%MariaDB%', 'MariaDB ', 'MySQL '), SUBSTRING_INDEX(VERSION(), '-', 1))",
        .account = "SELECT CONCAT(QUOTE(LEFT(CURRENT_USER(), CHAR_LENGTH(CURRENT_USER()) - "
                   "CHAR_LENGTH(SUBSTRING_INDEX(CURRENT_USER(), '@', -1)) - 1)), "
                   "'@', QUOTE(SUBSTRING_INDEX(CURRENT_USER(), '@', -1)))",
        .isStandby = "SELECT @@read_only NOT IN ('0', 'OFF')",
        .triggerOwner =
            "SELECT EVENT_OBJECT_TABLE FROM information_schema.TRIGGERS WHERE TRIGGER_SCHEMA = ? AND TRIGGER_NAME = ?",
        .server = "SELECT CONCAT(@@hostname, ':', @@port, ' ', @@server_id)",
        .session =
            "SELECT CONCAT(ID, ' ', USER, ' ', HOST) FROM information_schema.PROCESSLIST WHERE ID = CONNECTION_ID()",
        .sessionState = R"(SELECT ID, COMMAND <> 'Sleep' AND COALESCE(STATE, '') NOT IN
                ('Writing to net', 'Reading from net', 'Sending to client', 'Receiving from client')
            FROM information_schema.PROCESSLIST WHERE ID <> CONNECTION_ID() AND CONCAT(ID, ' ', USER, ' ', HOST) = ?)",
        .endSession = "KILL CONNECTION %1",
        .foreignKeys = R"(SELECT CONCAT(e.side, k.TABLE_NAME, ' ', k.CONSTRAINT_NAME),
                CONCAT(IF(k.TABLE_SCHEMA = DATABASE(), '', CONCAT(k.TABLE_SCHEMA, '.')), IF(e.side = 1, k.REFERENCED_TABLE_NAME, k.TABLE_NAME)),
                IF(e.side = 1, k.COLUMN_NAME, k.REFERENCED_COLUMN_NAME), IF(e.side = 1, k.REFERENCED_COLUMN_NAME, k.COLUMN_NAME)
            FROM information_schema.KEY_COLUMN_USAGE k, (SELECT 1 AS side UNION SELECT 2) e
            WHERE k.TABLE_SCHEMA = ? AND k.REFERENCED_TABLE_SCHEMA = k.TABLE_SCHEMA
            AND IF(e.side = 1, k.TABLE_NAME, k.REFERENCED_TABLE_NAME) = ? ORDER BY 1, k.ORDINAL_POSITION)",
        .returnToUtc = QString("SET SESSION ") + mariaSettingsForUtc};
}

DatabaseIdentity mariaIdentity(Connection& connection)
{
    const auto server = serverVariables(connection, "'hostname', 'datadir',  'server_uuid', 'server_id', "
                                                    "'gtid_slave_pos', 'gtid_executed'");
    DatabaseIdentity identity{.marks = {server["server_uuid"]}, .serverNumber = server["server_id"]};
    if (server["server_uuid"].isEmpty()) {
        identity.host = server["hostname"] + ':' + server["datadir"];
        const Row times =
            connection
                .rows("SELECT UTC_TIMESTAMP(), UTC_TIMESTAMP() - INTERVAL (SELECT CAST(VARIABLE_VALUE AS SIGNED) "
                      "FROM information_schema.GLOBAL_STATUS WHERE VARIABLE_NAME = 'UPTIME') SECOND")
                .at(0);
        identity.seenAt = times[0].text();
        identity.started = times[1].text();
        identity.tablesCreated = creationTimesOfFirstTables(connection);
    }
    // MySQL lists UUID:NUMBERS for each server whose transactions it has, so a replica shares a mark with its primary.
    for (const QString& origin : server["gtid_executed"].split(','))
        identity.marks << origin.section(':', 0, 0).trimmed();
    identity.marks.removeAll({});
    // A position lists DOMAIN-SERVER-SEQUENCE.
    for (const QString& position : server["gtid_slave_pos"].split(',', Qt::SkipEmptyParts))
        identity.primaries << position.section('-', 1, 1);
    return identity;
}

bool mariaHasVirtualColumns(Connection& connection, const TableName& table)
{
    return connection
        .firstRow("SELECT 1 FROM information_schema.COLUMNS WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ? AND EXTRA LIKE "
                  "'%VIRTUAL%'",
                  {table.schema, table.name})
        .has_value();
}

TableCondition mariaCondition(Connection& connection, const TableInfo& table)
{
    const auto facts = connection.firstRow("SELECT CREATE_TIME, ENGINE IN ('MyISAM', 'Aria', 'MEMORY', 'MRG_MyISAM', "
                                           "'CSV') FROM information_schema.TABLES "
                                           "WHERE TABLE_SCHEMA = ? AND TABLE_NAME = ?",
                                           {table.place.schema, table.place.name});
    if (!facts)
        return {};
    TableCondition condition{.created = facts->at(0).text()};
    if (facts->at(1).integer() != 0) {
        condition.reading = TableCondition::Reading::Locking;
        condition.wayToSnapshots = "ALTER TABLE " + connection.dialect().table(table.place) + " ENGINE=InnoDB";
    }
    return condition;
}

namespace {

bool isMariaReplica(Connection& connection)
{
    // A replica that has been stopped still has its position, and so has one that was promoted. Only the first is
    // read-only.
    const auto server = serverVariables(connection, "'gtid_slave_pos', 'read_only'");
    const auto threads = connection.firstRow("SHOW GLOBAL STATUS LIKE 'Slaves_running'");
    const bool replicates = threads && threads->at(1).integer() > 0;
    return replicates || (!server["gtid_slave_pos"].isEmpty() && server["read_only"] != "OFF");
}

} // namespace

std::optional<OpenTransactions> mariaReplicaLag(Connection& connection, bool isMySql)
{
    if (!isMySql && !isMariaReplica(connection))
        return std::nullopt;

    const std::size_t secondsBehindMaster = isMySql ? 32 : 34;
    const Position now = connection.clock();
    std::vector<Row> primaries; // A replica may follow several.
    const auto error =
        errorOf([&] { primaries = connection.rows(isMySql ? "SHOW REPLICA STATUS" : "SHOW ALL SLAVES STATUS"); });
    if (error && error->kind != Error::Kind::Failed)
        throw Error(*error);
    // MySQL tells an account without that right only that it is read-only.
    if (isMySql && (error ? serverVariables(connection, "'read_only'")["read_only"] == "OFF" : primaries.empty()))
        return std::nullopt;
    if (error)
        return OpenTransactions{
            .blindSpot = msg("the server is a replica, and without the right %1 the account cannot see its lag")
                             .names(isMySql ? "REPLICATION CLIENT" : "SLAVE MONITOR")};
    const auto isStopped = [&](const Row& primary) { return primary.at(secondsBehindMaster).isNull(); };
    if (primaries.empty() || std::ranges::any_of(primaries, isStopped))
        return OpenTransactions{.blindSpot = msg("the server is a replica that is not following its primary")};
    qint64 lag = 0;
    for (const Row& primary : primaries)
        lag = std::max(lag, primary.at(secondsBehindMaster).integer());
    if (lag == 0)
        return OpenTransactions();
    return OpenTransactions{.oldest = now - (lag + 1) * oneSecond, .who = msg("the one that this replica is applying")};
}

} // namespace dd
