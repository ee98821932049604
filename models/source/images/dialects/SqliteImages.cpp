#include "models/core/Wording.h"
#include "models/source/images/dialects/ImageDialects.h"
#include "models/source/images/dialects/SqliteTriggers.h"

namespace dd {
namespace {

class SqliteImages final : public ImageDialect
{
public:
    explicit SqliteImages(const SourceDialect& sql)
        : ImageDialect(sql,
                       {.entryNumber = "INTEGER PRIMARY KEY AUTOINCREMENT", .freshToken = "lower(hex(randomblob(16)))"})
    {
    }

    std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const override { return sqliteTriggers(spec); }

    // The sqlite3 shell goes on after an error. So the verdict is noted first, and its last statement rolls all back.
    ScriptFrame scriptFrame(const SuffixGuard& guard) const override
    {
        QStringList others;
        for (const TableName& image : guard.otherImages)
            others << image.name;
        const auto exists = [this](const QStringList& names) {
            return QString("EXISTS (SELECT 1 FROM sqlite_master WHERE name COLLATE NOCASE IN (%1))")
                .arg(sql.literalList(names));
        };
        const QString token = guard.tokenTable.name;
        return {{"BEGIN IMMEDIATE",
                 QString("CREATE TEMP TABLE etl_guard (taken, heeded, CONSTRAINT %1 CHECK (NOT (taken AND heeded)))")
                     .arg(sql.quote(guard.message)),
                 QString("INSERT INTO etl_guard SELECT %1 AND NOT EXISTS (SELECT 1 FROM pragma_table_info(%2) WHERE "
                         "name = 'BASE_TABLE'), 0")
                     .arg(exists(others + QStringList(token)), sql.literal(token)),
                 QString("CREATE TABLE IF NOT EXISTS %1 (BASE_TABLE, WAREHOUSE_ID)").arg(sql.quote(token)),
                 QString("INSERT INTO etl_guard SELECT 1, 0 FROM %1 WHERE BASE_TABLE COLLATE NOCASE NOT IN (%2) OR %3")
                     .arg(sql.quote(token), sql.literalList(guard.baseTables), guard.isAnotherWarehouses)},
                {"UPDATE OR ROLLBACK etl_guard SET heeded = 1", "DROP TABLE IF EXISTS temp.etl_guard", "COMMIT"},
                true};
    }

    QStringList dropDeleteTriggers(const TriggerSpec& spec) const override
    {
        QStringList statements;
        for (const QString& trigger : sqliteTriggerNames(spec.suffix))
            statements << "DROP TRIGGER IF EXISTS " + sql.quote(trigger);
        return statements;
    }

    QStringList scriptNotes() const override
    {
        return {tr("SQLite has no accounts, so there is nothing to grant."),
                tr("Rebuilding the base table drops its triggers: afterwards, print this script again and apply it."),
                tr("A row that OR REPLACE removes through a partial or expression index is not noticed."),
                tr("Use PRAGMA journal_mode=WAL, so that an extract does not hold up the application's writes.")};
    }
};

} // namespace

std::unique_ptr<ImageDialect> sqliteImages(const SourceDialect& sql)
{
    return std::make_unique<SqliteImages>(sql);
}

} // namespace dd
