#include "models/db/duckdb/DuckDialect.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

void createOrders(Site& site)
{
    site.sql("CREATE TABLE orders (id INTEGER NOT NULL PRIMARY KEY, customer VARCHAR(20), last_update STAMP); "
             "CREATE TABLE items (item INTEGER NOT NULL PRIMARY KEY, order_id INTEGER, price DECIMAL(8,2), "
             "FOREIGN KEY (order_id) REFERENCES orders (id)); "
             "INSERT INTO orders VALUES (1, 'Ada', '2026-01-01 10:00:00'); INSERT INTO orders VALUES (2, 'Bo', "
             "'2026-01-02 10:00:00'); "
             "INSERT INTO items VALUES (11, 1, 1.25); INSERT INTO items VALUES (12, 1, 2.25); INSERT INTO items VALUES "
             "(21, 2, 3.25)");
}

/// The first columns of the warehouse's indexes on `table`.
QString indexesOn(Site& site, const QString& table)
{
    QStringList columns = site.analyst->describe(table).value().indexed;
    if (site.warehouseEngine() == duckEngine) // It has none on the key, and needs none.
        columns = site.warehouse("SELECT split_part(trim(expressions, '[]'), ',', 1) FROM duckdb_indexes() WHERE "
                                 "upper(table_name) = '"
                                 + table + "' UNION ALL SELECT 'id'")
                      .split(';');
    columns.removeAll(QString());
    columns.removeAll("W_ETL_ROW_NUM"); // The hidden primary key that MySQL gets.
    columns.sort();
    return columns.join(' ').toLower();
}

/// A source that folds names to capitals keeps them in the warehouse.
QString named(Site& site, const QString& table)
{
    return site.analyst->dialect().quote(site.analyst->describe(table).value().name);
}

} // namespace

/// What an entry may read besides a stamped table, and what becomes of its target.
class RelationsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRowWithoutAStampGoesByItsParents()
    {
        Site site;
        createOrders(site);
        const QString offer = site.cli("table add PROJECT items --target W_ITEMS --deletes compare");
        if (!isReadThroughQtSql(backendUnderTest()))
            DD_CONTAINS(offer, "--watch orders.last_update:order_id=id");
        DD_CONTAINS(site.cli("table set PROJECT items --watch orders.last_update"), "exit 2: Error: ");
        DD_CONTAINS(site.cli("table set PROJECT items --watch orders.customer:order_id=id"),
                    "a related table's timestamp");
        DD_CONTAINS(site.cli("table set PROJECT items --watch orders.last_update:order_id=no"), "has no column no");
        DD_CONTAINS(site.cli("table set PROJECT items --watch none.last_update:order_id=id"), "no table or view none");
        DD_CONTAINS(site.cli("table set PROJECT items --watch orders.last_update:order_id=id"), "full load");
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +3");
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00"), "nothing");

        site.sql("UPDATE items SET price = 9.75 WHERE item = 12; UPDATE orders SET last_update = '2026-01-19 12:00:00' "
                 "WHERE id = 1; "
                 "INSERT INTO items VALUES (99, NULL, 0.75); UPDATE items SET price = 8.75 WHERE item = 21");
        const QString preview = Cli({"preview", site.path, "items", "--limit", "10"}).out();
        DD_CONTAINS(preview, "the timestamp that changed is orders.last_update");
        DD_CONTAINS(preview, "1 older row will be missed");
        DD_CONTAINS(Cli({"trace", site.path, "items", "item=12"}).out(),
                    "with the timestamp 2026-01-19 12:00:00 from orders.last_update");
        QCOMPARE(site.runAsOf("2026-01-22 00:00:00"), "+1 ~1 =1 late 1");
        DD_CONTAINS(site.cli("verify PROJECT"), "exit 1");

        site.cli("settings PROJECT sweep=1d");
        site.runAsOf("2026-01-24 00:00:00");
        QCOMPARE(site.seen("SELECT item, price FROM " + named(site, "W_ITEMS") + " ORDER BY item"),
                 "11|1.25;12|9.75;21|8.75;99|0.75");
        QCOMPARE(site.cli("verify PROJECT"), "");
    }

    void theLatestOfSeveralStampsCounts()
    {
        Site site;
        createOrders(site);
        site.sql("CREATE TABLE notes (id INTEGER NOT NULL PRIMARY KEY, order_id INTEGER, changed STAMP); "
                 "INSERT INTO notes VALUES (1, 2, '2026-01-03 00:00:00')");
        site.cli({"table", "add", "PROJECT", "orders", "--watch", "notes.changed:id=order_id", "--upper", "1d",
                  "--where", "orders.id > 0"});
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +2");
        site.sql(
            "UPDATE orders SET customer = 'Cy' WHERE id = 2; INSERT INTO notes VALUES (2, 2, '2026-01-21 12:00:00'); "
            "UPDATE orders SET customer = 'Di', last_update = '2026-01-20 12:00:00' WHERE id = 1");
        QCOMPARE(site.runAsOf("2026-01-22 00:00:00"), "~1");
        QCOMPARE(site.runAsOf("2026-01-23 00:00:00"), "~1 =1");
        QCOMPARE(site.cli("verify PROJECT"), "");
    }

    void aQueryIsReadThroughTheWindow()
    {
        Site site;
        createOrders(site);
        const auto add = [&](const QString& query) {
            return site.cli(
                {"table", "add", "PROJECT", "sales", "--query", query, "--key", "item", "--deletes", "compare"});
        };
        for (const char* bad : {"DELETE FROM items", "SELECT item FROM nowhere",
                                "SELECT item FROM items; DELETE FROM items", "SELECT item, item FROM items"})
            DD_CONTAINS(add(bad), "exit 2: Error: ");
        DD_CONTAINS(add("SELECT id FROM orders"), "no column item");
        QCOMPARE(site.source("SELECT COUNT(*) FROM items"), "3");

        QCOMPARE(add("SELECT i.item, o.customer, i.price, i.item * 2 AS twice, o.last_update\n"
                     "FROM items i JOIN orders o ON o.id = i.order_id; -- 100%1"),
                 "");
        QCOMPARE(site.table().deltaColumns.join(' ').toLower(), "last_update");
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +3");
        site.sql("UPDATE orders SET customer = 'Cy', last_update = '2026-01-20 12:00:00' WHERE id = 2; DELETE FROM "
                 "items WHERE item = 11");
        QCOMPARE(site.json("preview PROJECT sales")["counts"].toObject()["changed"], 1);
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00"), "~1 -1");
        const QString rows = "SELECT item, customer, price, twice FROM " + named(site, "W_sales")
                             + " WHERE DELETE_FLG = 'N' ORDER BY item";
        QCOMPARE(site.seen(rows), "12|Ada|2.25|24;21|Cy|3.25|42");
        DD_CONTAINS(Cli({"trace", site.path, "sales", "customer=Cy"}).out(), "equal to the source");

        site.sql("UPDATE items SET price = 7.75 WHERE item = 12");
        site.cli("settings PROJECT sweep=1d");
        site.runAsOf("2026-01-23 00:00:00");
        QCOMPARE(site.seen(rows), "12|Ada|7.75|24;21|Cy|3.25|42");
        QCOMPARE(site.cli("verify PROJECT"), "");
        QVERIFY(!site.findings().contains("fault"));
    }

    void aTableWithNeitherKeyNorStampIsReplaced()
    {
        Site site;
        site.sql("CREATE TABLE codes (code VARCHAR(5), n INTEGER); INSERT INTO codes VALUES ('a', 1); INSERT INTO "
                 "codes VALUES ('a', 1); "
                 "INSERT INTO codes VALUES (NULL, 2)");
        site.cli("table add PROJECT codes");
        QCOMPARE(site.table().load, LoadMode::Replace);
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +3");
        QCOMPARE(site.json("verify PROJECT")["tables"].toArray().first().toObject()["equal"], 3);

        site.sql("DELETE FROM codes WHERE n = 2; INSERT INTO codes VALUES ('b', 3)");
        const QString rows = "SELECT n FROM " + named(site, "W_codes") + " ORDER BY n";
        QCOMPARE(site.json("preview PROJECT codes")["counts"].toObject()["new"], 3);
        DD_CONTAINS(Cli({"trace", site.path, "codes", "n=3"}).out(), "The next run, which is a full load, loads it");
        const auto crash = [](Step step) { return step == Step::Commit ? throw Rig::Crash() : void(); };
        QCOMPARE(site.run("2026-01-21 00:00:00", crash), "crashed");
        QCOMPARE(site.seen(rows), "1;1;2");
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00"), "full +3");
        QCOMPARE(site.seen(rows), "1;1;3");
    }

    void aRenamedTargetKeepsItsRows()
    {
        Site site;
        createOrders(site);
        site.cli("table add PROJECT orders --target W_OLD --history --change-log");
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +2");
        DD_CONTAINS(site.cli("table set PROJECT orders --target W_NEW"), "W_OLD is left behind");
        site.cli("table set PROJECT orders --target W_OLD");

        site.warehouseSql("CREATE TABLE W_TAKEN (a INTEGER)");
        DD_CONTAINS(site.cli("table set PROJECT orders --target W_TAKEN --rename"), "already has a table");
        QCOMPARE(site.cli("table set PROJECT orders --target W_NEW --rename"), "");
        QVERIFY(tablesOf(*site.analyst).filter("W_OLD", Qt::CaseInsensitive).isEmpty());

        site.sql("UPDATE orders SET customer = 'Cy', last_update = '2026-01-20 12:00:00' WHERE id = 2");
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00"), "~1");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM W_NEW_HIST"), "3");
        QCOMPARE(site.seen("SELECT SUM(CHANGE_SIGN) FROM W_NEW_CHG"), "2");
        QCOMPARE(std::ssize(site.history().runsOf("W_NEW")), 2);
    }

    void declaredIndexesFollowTheirTarget()
    {
        DD_NOT_IN_A_LAKE();
        Site site;
        createOrders(site);
        DD_CONTAINS(site.cli("table add PROJECT orders --index no"), "exit 2: Error: ");
        site.cli(
            "table add PROJECT orders --target W_OLD --index customer,id --index last_update --history --change-log");
        QCOMPARE(site.runAsOf("2026-01-20 00:00:00"), "full +2");
        QCOMPARE(indexesOn(site, "W_OLD"), "customer id last_update");
        QCOMPARE(site.cli("table set PROJECT orders --target W_NEW --rename --index last_update"), "");
        QCOMPARE(indexesOn(site, "W_NEW"), "id last_update");
        QCOMPARE(site.runAsOf("2026-01-21 00:00:00"), "nothing");
        const bool indexesKeys = site.warehouseEngine() != duckEngine; // The target's and the history's.
        QCOMPARE(site.json("rebuild-indexes PROJECT")["rebuilt"], indexesKeys ? 4 : 1);
        QCOMPARE(indexesOn(site, "W_NEW"), "id last_update");

        site.cli({"table", "set", "PROJECT", "orders", "--index", ""});
        QCOMPARE(site.runAsOf("2026-01-22 00:00:00"), "nothing");
        QCOMPARE(indexesOn(site, "W_NEW"), "id");
    }
};

DD_SUITE(RelationsTest)

} // namespace dd::test

#include "RelationsTest.moc"
