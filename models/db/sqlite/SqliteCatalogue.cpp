#include "models/db/sqlite/SqliteCatalogue.h"

#include "models/db/sqlite/SqliteDialect.h"

#include <QMap>

namespace dd {
namespace {

void addUniqueIndexes(Connection& connection, TableInfo& info)
{
    for (const Row& index : connection.rows(
             R"(SELECT name, origin FROM pragma_index_list(?) WHERE "unique" AND NOT partial
                ORDER BY origin <> 'pk', name)",
             {info.name})) {
        UniqueKey key{.primary = index[1].text() == "pk"};
        bool overExpression = false;
        for (const Row& part :
             connection.rows("SELECT name, coll FROM pragma_index_xinfo(?) WHERE key ORDER BY seqno", {index[0]})) {
            overExpression = overExpression || part[0].isNull();
            key.columns << part[0].text();
            key.collations << part[1].text();
        }
        if (!overExpression)
            info.uniqueKeys.push_back(key);
    }
}

} // namespace

std::vector<CatalogueEntry> sqliteCatalogue(Connection& connection)
{
    std::vector<CatalogueEntry> entries;
    for (const Row& row : connection.rows(R"(SELECT name, type = 'view' FROM sqlite_master
            WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name COLLATE NOCASE)"))
        entries.push_back({row[0].text(), row[1].integer() != 0});
    return entries;
}

std::vector<Row> sqliteForeignKeys(Connection& connection, const QString& table)
{
    // A key that names no column of its parent means the primary key.
    return connection.rows(R"(WITH k AS (SELECT t.name AS child, f.id, f.seq, f."table" AS parent, f."from" AS own,
            coalesce(f."to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1)) AS referred
            FROM sqlite_master t, pragma_foreign_key_list(t.name) f WHERE t.type = 'table')
        SELECT 'a' || id, parent, own, referred, seq FROM k WHERE child = ?1 COLLATE NOCASE
        UNION ALL SELECT 'b' || child || id, child, referred, own, seq FROM k WHERE parent = ?1 COLLATE NOCASE
        ORDER BY 1, 5)",
                           {table});
}

std::optional<TableInfo> sqliteDescribe(Connection& connection, const QString& table)
{
    const auto entry = connection.firstRow(R"(SELECT name, type = 'view', sql FROM sqlite_master
            WHERE type IN ('table', 'view') AND name = ? COLLATE NOCASE)",
                                           {table});
    if (!entry)
        return std::nullopt;
    TableInfo info{.name = entry->at(0).text(), .isView = entry->at(1).integer() != 0};
    info.place.name = info.name;
    if (info.isView)
        info.viewDefinition = entry->at(2).text();

    QMap<qint64, QString> primaryKey;
    // Hidden 1 is a virtual table's own column; 2 and 3 are generated columns, which hold data.
    for (const Row& row : connection.rows(
             "SELECT name, type, pk, dflt_value FROM pragma_table_xinfo(?) WHERE hidden <> 1", {info.name})) {
        // A STRICT table's ANY has no affinity, though the same word would give a target the NUMERIC one.
        const QString declared = sameName(row[1].text(), "ANY") ? QString() : row[1].text();
        info.columns.push_back({row[0].text(), sqliteType(declared), row[3].text()});
        if (row[2].integer() > 0)
            primaryKey[row[2].integer()] = row[0].text();
    }
    addUniqueIndexes(connection, info);
    for (const Row& row : connection.rows(
             "SELECT c.name FROM pragma_index_list(?) i, pragma_index_info(i.name) c WHERE c.seqno = 0", {info.name}))
        info.indexed << row[0].text();
    info.indexed << primaryKey.value(1);
    // An INTEGER PRIMARY KEY is the rowid, and has no index to list.
    if (!primaryKey.isEmpty() && (info.uniqueKeys.empty() || !info.uniqueKeys.front().primary))
        info.uniqueKeys.insert(info.uniqueKeys.begin(), {.columns = primaryKey.values(), .primary = true});
    return info;
}

} // namespace dd
