#include "models/db/sqlite/SqliteRebuild.h"

namespace dd {

void rebuildWithType(WarehouseConnection& connection, const QString& table, const QString& column,
                     const QString& declared)
{
    const Dialect& sql = connection.dialect();
    QStringList definitions;
    for (const Row& row :
         connection.rows(R"(SELECT name, type, "notnull", dflt_value FROM pragma_table_info(?))", {table})) {
        QString definition = sql.quote(row[0].text()) + ' ';
        if (sameName(row[0].text(), column))
            definition += declared;
        else
            definition += sql.stored({.declared = row[1].text()}).declared;
        if (!row[3].isNull())
            definition += " DEFAULT (" + row[3].text() + ')';
        definitions << definition + (row[2].integer() != 0 ? " NOT NULL" : "");
    }
    const std::vector<Row> attachments = connection.rows("SELECT sql FROM sqlite_master WHERE tbl_name = ? COLLATE "
                                                         "NOCASE AND type IN ('index', 'trigger') AND sql IS NOT NULL",
                                                         {table});

    const TableName rebuilt{{}, "W_ETL_REBUILT_" + table};
    connection.execute(sql.createTable(rebuilt, definitions.join(", ")));
    connection.execute(QString("INSERT INTO %1 SELECT * FROM %2").arg(sql.table(rebuilt), sql.quote(table)));
    connection.execute("DROP TABLE " + sql.quote(table));
    connection.rename(rebuilt, table);
    for (const Row& attachment : attachments)
        connection.execute(attachment[0].text());
}

} // namespace dd
