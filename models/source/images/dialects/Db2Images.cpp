#include "models/core/Wording.h"
#include "models/source/images/dialects/ImageDialects.h"

namespace dd {
namespace {

class Db2Images final : public ImageDialect
{
public:
    explicit Db2Images(const SourceDialect& sql)
        : ImageDialect(sql, {.rangeDeletesWait = true,
                             .schemasAreAccounts = true,
                             .entryNumber = "BIGINT NOT NULL GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
                             .freshToken = "HEX(GENERATE_UNIQUE())"})
    {
    }

    // A trigger runs with its definer's rights.
    std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const override
    {
        const QString note = QString("INSERT INTO %1 (%2) VALUES (%3)")
                                 .arg(sql.table(spec.deleteImage), sql.list(spec.key), sql.list(spec.key, "O"));
        const auto trigger = [&](char purpose, const QString& event, const QString& rows, const QString& action) {
            const QString name = triggerName(purpose, spec.suffix);
            return Trigger{
                name,
                action,
                {QString("CREATE TRIGGER %1 AFTER %2 ON %3 REFERENCING %4 FOR EACH ROW\n%5")
                     .arg(sql.table(spec.base.place.sibling(name)), event, sql.table(spec.base.place), rows, action)}};
        };
        return {
            trigger('D', "DELETE", "OLD AS O", note),
            trigger('K', "UPDATE", "OLD AS O NEW AS N",
                    QString("WHEN (%1)\n%2, (%3)").arg(keyDiffers(spec.key, "O", "N"), note, sql.list(spec.key, "N")))};
    }

    QStringList scriptNotes() const override
    {
        return {sql.supportNote(), tr("Statements end with @: apply it with db2 -td@ -f FILE."),
                tr("TRUNCATE, LOAD REPLACE and detaching a partition fire no trigger.")};
    }
};

} // namespace

std::unique_ptr<ImageDialect> db2Images(const SourceDialect& sql)
{
    return std::make_unique<Db2Images>(sql);
}

} // namespace dd
