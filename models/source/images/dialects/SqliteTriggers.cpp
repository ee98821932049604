#include "models/source/images/dialects/SqliteTriggers.h"

#include "models/db/sqlite/SqliteDialect.h"

namespace dd {

QStringList sqliteTriggerNames(const QString& suffix)
{
    return {"S_ETL_D_TRG_" + suffix, "S_ETL_K_TRG_" + suffix, "S_ETL_RI_TRG_" + suffix, "S_ETL_RU_TRG_" + suffix};
}

std::vector<Trigger> sqliteTriggers(const TriggerSpec& spec)
{
    const Dialect& sql = sqliteDialect();
    const QString base = sql.quote(spec.base.name);
    const QString note = QString("    INSERT INTO %1 (%2)").arg(sql.table(spec.deleteImage), sql.list(spec.key));
    const auto noteRow = [&](const QString& row) {
        return QString("%1 VALUES (%2);\n").arg(note, sql.list(spec.key, row));
    };
    const auto keyDiffers = [&](const QString& a, const QString& b) {
        QStringList same;
        for (const Column& column : spec.key)
            same << sql.identical(sql.column(a, column.name), sql.column(b, column.name), column.type);
        return "NOT (" + same.join(" AND ") + ')';
    };

    const QStringList names = sqliteTriggerNames(spec.suffix);
    std::vector<Trigger> triggers;
    const auto add = [&](const QString& name, const QString& event, const QString& condition, const QString& body) {
        triggers.push_back(
            {name,
             QString("CREATE TRIGGER %1 %2 ON %3%4\nBEGIN\n%5END").arg(sql.quote(name), event, base, condition, body)});
        triggers.back().statements << triggers.back().definition;
    };
    add(names[0], "AFTER DELETE", {}, noteRow("OLD"));
    add(names[1], "AFTER UPDATE", "\nWHEN " + keyDiffers("OLD", "NEW"), noteRow("OLD") + noteRow("NEW"));

    // OR REPLACE removes rows without firing a delete trigger, so note those that a write collides with. Noting a row
    // that survives does no harm: capture looks whether it still exists.
    QString beforeInsert;
    QString beforeUpdate;
    for (const UniqueKey& unique : spec.base.uniqueKeys) {
        QStringList collides;
        for (int i = 0; i < unique.columns.size(); ++i) {
            const QString collation = unique.collations.value(i, "BINARY");
            collides << QString("b.%1 = NEW.%1").arg(sql.quote(unique.columns[i])) + " COLLATE " + sql.quote(collation);
        }
        const QString select =
            QString("%1 SELECT %2 FROM %3 b WHERE %4").arg(note, sql.list(spec.key, "b"), base, collides.join(" AND "));
        beforeInsert += select + ";\n";
        beforeUpdate += select + " AND " + keyDiffers("b", "OLD") + ";\n";
    }
    if (!beforeInsert.isEmpty()) {
        add(names[2], "BEFORE INSERT", {}, beforeInsert);
        add(names[3], "BEFORE UPDATE", {}, beforeUpdate);
    }
    return triggers;
}

} // namespace dd
