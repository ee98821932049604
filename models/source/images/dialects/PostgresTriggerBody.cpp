#include "models/source/images/dialects/PostgresTriggerBody.h"

#include "models/db/postgres/PostgresDialect.h"

namespace dd {
namespace {

QString bodyOfFormat1(const TriggerSpec& spec)
{
    const Dialect& sql = postgresDialect();
    return QString(R"(
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        %1 SELECT %2 FROM %3 b;
        RETURN NULL;
    END IF;
    %1 VALUES (%4);
    IF TG_OP = 'DELETE' THEN
        RETURN OLD;
    END IF;
    %1 VALUES (%5);
    RETURN NEW;
END
)")
        .arg(QString("INSERT INTO %1 (%2)").arg(sql.table(spec.deleteImage), sql.list(spec.key)),
             sql.list(spec.key, "b"), sql.table(spec.base.place), sql.list(spec.key, "OLD"), sql.list(spec.key, "NEW"));
}

} // namespace

/// Whatever a migration has done, the application's statement goes on. The block that catches errors for a row only
/// reads: one that wrote would take a subtransaction's number for each row, and that slows down the whole server.
QString postgresTriggerBody(const TriggerSpec& spec)
{
    if (spec.format == 1)
        return bodyOfFormat1(spec);
    const Dialect& sql = postgresDialect();
    const QString image = sql.table(spec.deleteImage);
    // Into an empty row of the delete image, so that a value which no longer fits fails here.
    const auto copyKey = [&](const QString& into, const QString& from) {
        QStringList assignments{QString("%1 := jsonb_populate_record(NULL::%2, '{}');").arg(into, image)};
        for (const Column& column : spec.key)
            assignments << QString("%1 := %2;").arg(sql.column(into, column.name), sql.column(from, column.name));
        return assignments.join(' ');
    };
    const QString insert = QString("INSERT INTO %1 (%2)").arg(image, sql.list(spec.key));
    return QString(R"(
DECLARE
    old_key record;
    new_key record;
    lost boolean := false;
BEGIN
    IF to_regclass(%1) IS NOT NULL THEN
        BEGIN
            IF TG_OP = 'TRUNCATE' THEN
                EXECUTE %2 || TG_RELID::regclass || ' b';
            ELSE
                %3
                IF TG_OP = 'UPDATE' THEN
                    %4
                END IF;
            END IF;
        EXCEPTION WHEN OTHERS THEN
            lost := true;
        END;
        IF lost THEN
            %5 VALUES ('Y');
        ELSIF TG_OP = 'DELETE' THEN
            %6 VALUES (%7);
        ELSIF TG_OP = 'UPDATE' THEN
            %6 VALUES (%7), (%8);
        END IF;
    END IF;
    IF TG_OP = 'UPDATE' THEN
        RETURN NEW;
    END IF;
    RETURN NULL;
END
)")
        .arg(sql.literal(image), sql.literal(insert + " SELECT " + sql.list(spec.key, "b") + " FROM "),
             copyKey("old_key", "OLD"), copyKey("new_key", "NEW"),
             QString("INSERT INTO %1 (%2)").arg(image, lossColumn), insert, sql.list(spec.key, "old_key"),
             sql.list(spec.key, "new_key"));
}

QString dollarQuoted(const QString& body)
{
    QString fence = "$body$";
    while (body.contains(fence))
        fence.insert(1, '_');
    return fence + body + fence;
}

} // namespace dd
