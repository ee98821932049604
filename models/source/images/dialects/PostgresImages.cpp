#include "models/core/Wording.h"
#include "models/source/images/dialects/ImageDialects.h"
#include "models/source/images/dialects/PostgresTriggerBody.h"

namespace dd {
namespace {

/// A sequence would change what lastval() tells the application. Negative, so as to meet no number of format 1.
constexpr const char* numberOfEntry = "-txid_current()";

class PostgresImages final : public ImageDialect
{
public:
    explicit PostgresImages(const SourceDialect& sql)
        : ImageDialect(sql, {.entryNumber = QString("BIGINT NOT NULL DEFAULT ") + numberOfEntry,
                             .entriesShareNumbers = true,
                             .triggersNoteLosses = true,
                             .freshToken = "md5(random()::text || clock_timestamp()::text)"})
    {
    }

    std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const override
    {
        const QString base = sql.table(spec.base.place);
        const QString body = postgresTriggerBody(spec);
        const auto trigger = [&](char purpose, const QString& event, const QString& scope) {
            const QString name = triggerName(purpose, spec.suffix);
            // ALWAYS, so that it also fires for rows that logical replication applies.
            return Trigger{name,
                           body,
                           {QString("CREATE TRIGGER %1 %2 ON %3 FOR EACH %4 EXECUTE FUNCTION %5")
                                .arg(sql.quote(name), event, base, scope, function(spec)),
                            QString("ALTER TABLE %1 ENABLE ALWAYS TRIGGER %2").arg(base, sql.quote(name))}};
        };
        // A row that moves to another partition fires no AFTER UPDATE trigger.
        std::vector triggers{trigger('D', "AFTER DELETE", "ROW"),
                             trigger('K', spec.base.isPartitioned ? "BEFORE UPDATE" : "AFTER UPDATE",
                                     "ROW WHEN (" + keyDiffers(spec.key, "OLD", "NEW") + ')'),
                             trigger('T', "BEFORE TRUNCATE", "STATEMENT")};
        triggers[0].statements = QStringList{"CREATE " + functionDefinition(spec),
                                             "REVOKE ALL ON FUNCTION " + function(spec) + " FROM PUBLIC"}
                                 + triggers[0].statements;
        return triggers;
    }

    // The triggers themselves stay, so the base table is not even locked.
    QStringList upgradeDeleteTriggers(const TriggerSpec& spec) const override
    {
        const QString image = sql.table(spec.deleteImage);
        const QString name = spec.deleteImage.name;
        return {QString("ALTER TABLE %1 ALTER COLUMN ETL_ENTRY_NUM DROP IDENTITY IF EXISTS").arg(image),
                QString("ALTER TABLE %1 DROP CONSTRAINT IF EXISTS %2, ALTER COLUMN ETL_ENTRY_NUM SET DEFAULT %3, ADD "
                        "COLUMN IF NOT EXISTS %4 CHAR(1)")
                    .arg(image, sql.quote(name + "_pkey"), numberOfEntry, lossColumn),
                QString("CREATE INDEX IF NOT EXISTS %1 ON %2 (ETL_ENTRY_NUM)").arg(sql.quote(name + "_m1"), image),
                "CREATE OR REPLACE " + functionDefinition(spec)};
    }

    ScriptFrame scriptFrame(const SuffixGuard& guard) const override
    {
        const auto exists = [this](const TableName& name) {
            return QString("to_regclass(%1) IS NOT NULL").arg(sql.literal(sql.table(name)));
        };
        QStringList others{"false"};
        for (const TableName& image : guard.otherImages)
            others << exists(image);
        const QString check =
            QString(R"(
DECLARE
    taken boolean := %1;
BEGIN
    IF %2 THEN
        taken := EXISTS (SELECT 1 FROM %3 WHERE BASE_TABLE NOT IN (%4) OR %6);
    END IF;
    IF taken THEN
        RAISE EXCEPTION USING MESSAGE = %5;
    END IF;
END
)")
                .arg(others.join("\n        OR "), exists(guard.tokenTable), sql.table(guard.tokenTable),
                     sql.literalList(guard.baseTables), sql.literal(guard.message), guard.isAnotherWarehouses);
        return {{"BEGIN", "SET LOCAL lock_timeout = '1s'", "DO " + dollarQuoted(check)}, {"COMMIT"}, true};
    }

    QStringList dropDeleteTriggers(const TriggerSpec& spec) const override
    {
        return {"DROP FUNCTION IF EXISTS " + function(spec) + " CASCADE"};
    }

    QStringList grantsOnImageSchema(const QString& schema, const QString& account) const override
    {
        return {QString("GRANT USAGE, CREATE ON SCHEMA %1 TO %2").arg(sql.quote(schema), account)};
    }

    QStringList scriptNotes() const override
    {
        return {tr("Apply it as the base table's owner. The application needs no rights on the image tables."),
                tr("While the triggers are there, the type of a key column cannot be changed."),
                tr("Grant pg_read_all_stats to the extracting account, so that runs can see open transactions.")};
    }

private:
    QString function(const TriggerSpec& spec) const
    {
        return sql.table(spec.deleteImage.sibling(sql.ownName("S_ETL_D_FN_" + spec.suffix))) + "()";
    }

    /// It runs with its owner's rights, so the application needs none on the delete image.
    QString functionDefinition(const TriggerSpec& spec) const
    {
        return QString("FUNCTION %1 RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, "
                       "pg_temp AS %2")
            .arg(function(spec), dollarQuoted(postgresTriggerBody(spec)));
    }
};

} // namespace

std::unique_ptr<ImageDialect> postgresImages(const SourceDialect& sql)
{
    return std::make_unique<PostgresImages>(sql);
}

} // namespace dd
