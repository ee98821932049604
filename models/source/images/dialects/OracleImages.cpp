#include "models/core/Wording.h"
#include "models/source/images/dialects/ImageDialects.h"

namespace dd {
namespace {

class OracleImages final : public ImageDialect
{
public:
    explicit OracleImages(const SourceDialect& sql)
        : ImageDialect(sql, {.schemasAreAccounts = true,
                             .entryNumber = "NUMBER(19) GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
                             .freshToken = "RAWTOHEX(SYS_GUID())"})
    {
    }

    // A trigger runs with its owner's rights, and in the schema of the delete image it needs no grant on that.
    std::vector<Trigger> deleteTriggers(const TriggerSpec& spec) const override
    {
        const auto note = [&](const QString& row) {
            return QString("    INSERT INTO %1 (%2) VALUES (%3);\n")
                .arg(sql.table(spec.deleteImage), sql.list(spec.key), sql.list(spec.key, row));
        };
        const auto trigger = [&](char purpose, const QString& event, const QString& condition, const QString& body) {
            const QString name = triggerName(purpose, spec.suffix);
            const QString block = "BEGIN\n" + body + "END;";
            return Trigger{name,
                           block,
                           {QString("CREATE TRIGGER %1 AFTER %2 ON %3 FOR EACH ROW%4\n%5")
                                .arg(sql.table(spec.deleteImage.sibling(name)), event, sql.table(spec.base.place),
                                     condition, block)}};
        };
        return {
            trigger('D', "DELETE", {}, note(":OLD")),
            trigger('K', "UPDATE", "\nWHEN (" + keyDiffers(spec.key, "OLD", "NEW") + ')', note(":OLD") + note(":NEW"))};
    }

    QStringList dropDeleteTriggers(const TriggerSpec& spec) const override
    {
        TriggerSpec beside = spec;
        beside.base.place.schema = spec.deleteImage.schema;
        return ImageDialect::dropDeleteTriggers(beside);
    }

    QStringList scriptNotes() const override
    {
        return {sql.supportNote(), tr("For SQL*Plus or SQLcl. TRUNCATE and dropping a partition fire no trigger."),
                tr("An image schema that is already there needs a quota in its tablespace. Whoever applies this needs "
                   "CREATE ANY TRIGGER for it.")};
    }
};

} // namespace

std::unique_ptr<ImageDialect> oracleImages(const SourceDialect& sql)
{
    return std::make_unique<OracleImages>(sql);
}

} // namespace dd
