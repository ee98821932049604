#include "models/state/upgrades/Migrations.h"

#include "models/state/Locks.h"
#include "models/state/Repository.h"
#include "models/state/SourceCursor.h"

#include <QRegularExpression>
#include <QThread>

namespace dd {
namespace {

/// As format 1 has them. W_ETL_VERSION comes last: once it has its row, the others are there.
const std::vector<std::pair<const char*, const char*>> firstTables{
    {"W_ETL_REFRESH_DT",
     "TARGET_KEY VARCHAR(255) NOT NULL PRIMARY KEY, REFRESH_VALUE VARCHAR(40), HELD_EDGE VARCHAR(40), TOKEN "
     "VARCHAR(40) NOT NULL, SOURCE_TOKEN VARCHAR(40), SETTINGS TEXT NOT NULL, SOURCE_COLUMNS TEXT NOT NULL, WAS_RESET "
     "INTEGER NOT NULL, OWNS_TARGET INTEGER NOT NULL, CHANGE_LOG VARCHAR(10) NOT NULL, RULES TEXT NOT NULL, "
     "RULES_DIGEST VARCHAR(40) NOT NULL, ALIGN_VERSION INTEGER, LAST_FULL_WID INTEGER NOT NULL"},
    {"W_ETL_VERIFY",
     "TARGET_KEY VARCHAR(255) NOT NULL PRIMARY KEY, VERIFIED_UTC VARCHAR(30) NOT NULL, AFTER_WID INTEGER NOT NULL, "
     "EQUAL_ROWS BIGINT NOT NULL, MISSING_ROWS BIGINT NOT NULL, DIFFERENT_ROWS BIGINT NOT NULL, EXTRA_ROWS BIGINT NOT "
     "NULL, PENDING_ROWS BIGINT NOT NULL, REPAIRED_ROWS BIGINT NOT NULL"},
    {"W_ETL_FINDING", "TARGET_KEY VARCHAR(255) NOT NULL, SEQ_NUM INTEGER NOT NULL, FLAW VARCHAR(12) NOT NULL, CAUSE "
                      "VARCHAR(30) NOT NULL, ROW_KEY TEXT NOT NULL, DELTA_VALUE VARCHAR(40), DIFFERS_IN TEXT, LATENESS "
                      "BIGINT, FOUND_UTC VARCHAR(30) NOT NULL, FOUND_AFTER_WID INTEGER NOT NULL, IS_OPEN INTEGER NOT "
                      "NULL, REPAIRED_WID INTEGER NOT NULL, PRIMARY KEY (TARGET_KEY, SEQ_NUM)"},
    {"W_ETL_RUN_S", "ETL_PROC_WID INTEGER NOT NULL PRIMARY KEY, STATUS VARCHAR(12) NOT NULL, STARTED_UTC VARCHAR(30) "
                    "NOT NULL, ENDED_UTC VARCHAR(30), ERROR_TEXT TEXT, PLAN_NAME VARCHAR(255), IS_FULL INTEGER NOT "
                    "NULL, RESTART_OF_WID INTEGER NOT NULL, STARTED_BY TEXT NOT NULL"},
    {"W_ETL_RUN_SDTL", "ETL_PROC_WID INTEGER NOT NULL, SEQ_NUM INTEGER NOT NULL, SOURCE_TABLE VARCHAR(255) NOT NULL, "
                       "TARGET_TABLE VARCHAR(255) NOT NULL, STATUS VARCHAR(12) NOT NULL, LOAD_MODE VARCHAR(12) NOT "
                       "NULL, FULL_REASON TEXT, WINDOW_FROM VARCHAR(40), WINDOW_TO VARCHAR(40), REFRESH_VALUE "
                       "VARCHAR(40), EXTRACTED BIGINT NOT NULL, INSERTED BIGINT NOT NULL, UPDATED BIGINT NOT NULL, "
                       "UNCHANGED BIGINT NOT NULL, DELETED BIGINT NOT NULL, LATE BIGINT NOT NULL, MILLISECONDS BIGINT "
                       "NOT NULL, WARNINGS TEXT NOT NULL, ERROR_TEXT TEXT, IS_TASK INTEGER NOT NULL, LOCKED_OUT "
                       "INTEGER NOT NULL, DETAILS TEXT NOT NULL, SQL_TEXT TEXT, PRIMARY KEY (ETL_PROC_WID, SEQ_NUM)"},
    {"W_ETL_VERSION", "FORMAT_VERSION INTEGER NOT NULL PRIMARY KEY, WAREHOUSE_ID VARCHAR(40) NOT NULL"}};

/// Columns, not tables, so that the rights which analysts already have cover them. Each may be NULL.
struct AddedColumn {
    int format;
    const char* table;
    const char* name;
    const char* type;
};
constexpr std::array addedColumns{AddedColumn{2, "W_ETL_REFRESH_DT", "ORIGIN", " TEXT"},
                                  AddedColumn{2, "W_ETL_REFRESH_DT", "ACCEPTED_BY", " TEXT"},
                                  AddedColumn{2, "W_ETL_REFRESH_DT", "CAPTURE_TOKEN", " VARCHAR(40)"},
                                  AddedColumn{2, "W_ETL_REFRESH_DT", "HAS_ROWS", " INTEGER"},
                                  AddedColumn{2, "W_ETL_REFRESH_DT", "PROOF", " TEXT"},
                                  AddedColumn{2, "W_ETL_FINDING", "ALL_DIFFERS_IN", " TEXT"},
                                  AddedColumn{2, "W_ETL_RUN_SDTL", "OVERWROTE", " TEXT"},
                                  AddedColumn{2, "W_ETL_RUN_S", "PROJECT_ID", " TEXT"},
                                  AddedColumn{2, "W_ETL_RUN_S", "HEARD_UTC", " VARCHAR(30)"},
                                  AddedColumn{3, "W_ETL_VERIFY", "KEPT_ROWS", " BIGINT"},
                                  AddedColumn{3, "W_ETL_VERIFY", "ALTERED_ROWS", " BIGINT"},
                                  AddedColumn{3, "W_ETL_VERIFY", "BEFORE_START_ROWS", " BIGINT"},
                                  AddedColumn{3, "W_ETL_VERIFY", "UNDECIDED_ROWS", " BIGINT"},
                                  AddedColumn{3, "W_ETL_VERIFY", "PROVEN_FOR", " VARCHAR(80)"},
                                  AddedColumn{4, "W_ETL_RUN_SDTL", "LOAD_RECORD", " TEXT"},
                                  AddedColumn{4, "W_ETL_RUN_SDTL", "KEPT_CHANGES", " BIGINT"},
                                  AddedColumn{4, "W_ETL_RUN_SDTL", "UNDONE_BY_WID", " INTEGER"}};
constexpr int currentFormat = addedColumns.back().format;

constexpr const char* versionQuery = "SELECT FORMAT_VERSION, WAREHOUSE_ID FROM W_ETL_VERSION";

struct VersionRow {
    qint64 format = 0; ///< 0 where no run has been.
    QString id;
};

VersionRow readVersion(WarehouseConnection& warehouse)
{
    if (!warehouse.describe(warehouse.dialect().ownName("W_ETL_VERSION")))
        return {};
    const auto row = warehouse.firstRow(versionQuery);
    if (!row)
        return {};
    if (row->at(0).integer() > currentFormat)
        throw Error::failed(
            msg("The warehouse's W_ETL_ tables were written by a newer DeltaDesk, in format version %1; "
                "this one reads up to %2.")
                .arg(row->at(0).text(), currentFormat),
            msg("Upgrade DeltaDesk."));
    return {row->at(0).integer(), row->at(1).text()};
}

QString inOwnTypes(const Dialect& sql, QString definitions)
{
    // DuckDB refuses a key that was deleted while any older reader is left. Its writers take turns, so none repeats.
    static const QRegularExpression primaryKey(R"(, PRIMARY KEY \(.*\)| PRIMARY KEY)");
    if (!sql.traits.indexesKeys)
        definitions.remove(primaryKey);
    return definitions.replace(" TEXT", ' ' + sql.stored(ColumnType::plain(ColumnType::Family::Text)).declared);
}

void createFirstTables(WarehouseConnection& warehouse)
{
    Repository(&warehouse).checkNamesAreFree();
    for (const auto& [name, definitions] : firstTables)
        ensureOwnTable(warehouse, name, definitions);
    warehouse.execute("INSERT INTO W_ETL_VERSION VALUES (1, ?)", {randomToken()});
}

void addColumnsOf(WarehouseConnection& warehouse, qint64 format)
{
    const WarehouseDialect& sql = warehouse.dialect();
    for (const AddedColumn& column : addedColumns) {
        if (column.format != format)
            continue;
        if (!findColumn(warehouse.find({{}, sql.ownName(column.table)}).value_or(TableInfo()).columns, column.name))
            warehouse.execute(
                QString("ALTER TABLE %1 ADD COLUMN %2%3").arg(column.table, column.name, inOwnTypes(sql, column.type)));
    }
    warehouse.execute("UPDATE W_ETL_VERSION SET FORMAT_VERSION = ?", {format});
}

} // namespace

void ensureOwnTable(WarehouseConnection& warehouse, const QString& name, const QString& definitions)
{
    const WarehouseDialect& sql = warehouse.dialect();
    if (const TableName table{{}, sql.ownName(name)}; !warehouse.find(table))
        warehouse.execute(sql.createTable(table, inOwnTypes(sql, definitions)));
}

bool Repository::hasTableNamed(const QString& name)
{
    return std::ranges::any_of(firstTables, [&](const auto& table) { return sameName(table.first, name); });
}

void Repository::checkNamesAreFree() const
{
    WarehouseConnection& warehouse = *m_database;
    for (const auto& [name, definitions] : firstTables) {
        const auto existing = warehouse.find({{}, warehouse.dialect().ownName(name)});
        if (!existing)
            continue;
        for (const QString& definition : QString(definitions).section(", PRIMARY KEY", 0, 0).split(", ")) {
            if (findColumn(existing->columns, definition.section(' ', 0, 0)))
                continue;
            Error error = notOurs(existing->name);
            error.advice = msg("Give DeltaDesk a schema or a database of its own.");
            throw Error(error);
        }
    }
}

std::optional<QString> Repository::id() const
{
    const VersionRow version = m_database ? readVersion(*m_database) : VersionRow();
    return version.format > 0 ? std::optional(version.id) : std::nullopt;
}

Queries Repository::queriesForId() const
{
    return m_database->queriesToDescribe(m_database->dialect().ownName("W_ETL_VERSION")) + Queries{{versionQuery}};
}

/// MariaDB commits at each change of schema. So a migration passes over what a killed one has already done, and raises
/// the version last.
QString Repository::ensure() const
{
    WarehouseConnection& warehouse = *m_database;
    if (const VersionRow version = readVersion(warehouse); version.format == currentFormat)
        return version.id;
    const auto lock = awaitLock(warehouse, "own tables");
    Transaction transaction(warehouse, TransactionKind::Write);
    // Another run may have got here first.
    for (qint64 format = readVersion(warehouse).format + 1; format <= currentFormat; ++format) {
        if (format == 1)
            createFirstTables(warehouse);
        else
            addColumnsOf(warehouse, format);
    }
    const QString id = readVersion(warehouse).id;
    transaction.commit();
    return id;
}

RepositoryFormat::RepositoryFormat(WarehouseConnection& warehouse) : m_version(warehouse.scalar(query).integer()) {}

bool RepositoryFormat::has(const QString& column) const
{
    return std::ranges::none_of(
        addedColumns, [&](const AddedColumn& added) { return added.name == column && added.format > m_version; });
}

QString RepositoryFormat::list(const QStringList& columns) const
{
    QStringList items;
    for (const QString& column : columns)
        items << (has(column) ? column : "NULL");
    return items.join(", ");
}

Error notOurs(const QString& name)
{
    return Error::failed(
        msg("The warehouse already has a table %1 that DeltaDesk did not create. It was left as it is.").names(name),
        msg("Choose another target name, or rename that table."));
}

} // namespace dd
