#include "models/core/Wording.h"
#include "models/db/mariadb/MariaScriptDialect.h"
#include "models/source/images/dialects/ImageDialects.h"

#include <cstring>

namespace dd {
namespace {

class MariaImages final : public ImageDialect
{
public:
    explicit MariaImages(const SourceDialect& sql)
        : ImageDialect(sql, {.rangeDeletesWait = true,
                             .entryNumber = "BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY",
                             .triggersNoteLosses = true,
                             .freshToken = "REPLACE(UUID(), '-', '')"})
    {
    }

    // A trigger runs with its definer's rights. A run compares its body with the installed one, so that text is part of
    // the stored format.
    std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const override
    {
        const QString note = QString("INSERT INTO %1 (%2) ").arg(sql.table(spec.deleteImage), sql.list(spec.key));
        const QString oldKey = sql.list(spec.key, "OLD");
        const QString newKey = sql.list(spec.key, "NEW");
        const QString keyChanged = keyDiffers(spec.key, "OLD", "NEW");
        const auto trigger = [&](char purpose, const QString& event, const QString& action) {
            const QString name = triggerName(purpose, spec.suffix);
            const QString body = spec.format == 1 ? action : harmless(action, spec);
            return Trigger{
                name,
                body,
                {QString("CREATE TRIGGER %1 AFTER %2 ON %3 FOR EACH ROW %4")
                     .arg(sql.table(spec.base.place.sibling(name)), event, sql.table(spec.base.place), body)}};
        };
        const QString noteBoth =
            spec.format == 1 ? note
                                   + QString("SELECT %1 FROM DUAL WHERE %3 UNION ALL SELECT %2 FROM DUAL WHERE %3")
                                         .arg(oldKey, newKey, keyChanged)
                             : QString("IF %1 THEN %2VALUES (%3), (%4); END IF").arg(keyChanged, note, oldKey, newKey);
        return {trigger('D', "DELETE", note + "VALUES (" + oldKey + ')'), trigger('K', "UPDATE", noteBoth)};
    }

    QStringList upgradeDeleteTriggers(const TriggerSpec& spec) const override
    {
        QStringList creations;
        for (const Trigger& trigger : deleteTriggers(spec))
            creations += trigger.statements;
        const QString addColumn = QString("ALTER TABLE %1 ADD COLUMN %2%3 CHAR(1)")
                                      .arg(sql.table(spec.deleteImage), isMySql() ? "" : "IF NOT EXISTS ", lossColumn);
        if (isMySql()) // It cannot replace a trigger.
            return QStringList{addColumn, "LOCK TABLES " + sql.table(spec.base.place) + " WRITE"}
                   + dropDeleteTriggers(spec) + creations + QStringList{"UNLOCK TABLES"};
        for (QString& creation : creations)
            creation.insert(qsizetype(std::strlen("CREATE")), " OR REPLACE");
        return QStringList(addColumn) + creations;
    }

    // Outside a stored program there is no IF, and an invalid mode is the one error whose text can be chosen.
    ScriptFrame scriptFrame(const SuffixGuard& guard) const override
    {
        const auto exists = [this](const TableName& name) {
            return QString(
                       "EXISTS (SELECT 1 FROM information_schema.TABLES WHERE TABLE_SCHEMA = %1 AND TABLE_NAME = %2)")
                .arg(name.schema.isEmpty() ? "DATABASE()" : sql.literal(name.schema), sql.literal(name.name));
        };
        QStringList others{"0"};
        for (const TableName& image : guard.otherImages)
            others << exists(image);
        const QString askToken =
            QString("SET @etl_taken = EXISTS (SELECT 1 FROM %1 WHERE BASE_TABLE NOT IN (%2) OR %3)")
                .arg(sql.table(guard.tokenTable), sql.literalList(guard.baseTables), guard.isAnotherWarehouses);
        return {
            {"SET SESSION lock_wait_timeout = 1", "SET @etl_taken = " + others.join("\n    OR "),
             QString("SET @etl_guard = IF(%1,\n    %2, 'DO 0')").arg(exists(guard.tokenTable), sql.literal(askToken)),
             "PREPARE etl_guard FROM @etl_guard", "EXECUTE etl_guard",
             QString("SET SESSION sql_mode = IF(@etl_taken, %1, @@sql_mode)").arg(sql.literal(guard.message))},
            {"COMMIT"},
            true};
    }

    QStringList grantsOnBase(const TableName& base, const QString& account) const override
    {
        return {QString("GRANT TRIGGER ON %1 TO %2").arg(sql.table(base), account)};
    }

    QStringList grantsOnImageSchema(const QString& schema, const QString& account) const override
    {
        return {QString("GRANT SELECT, CREATE VIEW, SHOW VIEW, DROP ON %1.* TO %2").arg(sql.quote(schema), account)};
    }

    QStringList scriptNotes() const override
    {
        QStringList notes{
            tr("The triggers run with the rights of the account that applies this script, so do not drop that "
               "account."),
            tr("TRUNCATE, a dropped partition and a cascading foreign key fire no trigger."),
            tr("Capture needs binlog_format MIXED or ROW. Only an account with the TRIGGER right can see the "
               "triggers.")};
        if (isMySql())
            notes << triggersUnderBinaryLog().text();
        return notes;
    }

private:
    bool isMySql() const { return sql.name() == "MySQL"; }

    /// `action`, such that the application's statement goes on whatever a migration has done. The errors are a missing
    /// table; then a missing column, a value that does not fit, and collations that do not mix.
    QString harmless(const QString& action, const TriggerSpec& spec) const
    {
        return QString(R"(BEGIN
    DECLARE EXIT HANDLER FOR 1146 BEGIN END;
    BEGIN
        DECLARE EXIT HANDLER FOR 1054, 1264, 1265, 1292, 1366, 1406, 1253, 1267
            INSERT INTO %1 (%2) VALUES ('Y');
        %3;
    END;
END)")
            .arg(sql.table(spec.deleteImage), lossColumn, action);
    }
};

} // namespace

std::unique_ptr<ImageDialect> mariaImages(const SourceDialect& sql)
{
    return std::make_unique<MariaImages>(sql);
}

} // namespace dd
