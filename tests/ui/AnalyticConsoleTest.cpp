#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"

#include <QtWidgets>

namespace dd::test {

/// With DuckDB or Trino as the warehouse.
class AnalyticConsoleTest : public QObject
{
    Q_OBJECT

    static void enterWarehouse(Console& console, const Endpoint& warehouse)
    {
        const QWidget* form = console.find("warehouseForm");
        const auto enter = [form](const char* field, const QString& text) {
            form->findChild<QLineEdit*>(field)->setText(text);
        };
        form->findChild<QComboBox*>("engine")->setCurrentText(warehouse.driver->title());
        if (!warehouse.isServer())
            return enter("path", warehouse.path);
        enter("host", warehouse.host);
        enter("port", QString::number(warehouse.port));
        enter("database", warehouse.database);
        enter("schema", warehouse.schema);
        enter("user", warehouse.user);
        form->findChild<QAbstractButton*>("showsCluster")->click();
        enter("staging", warehouse.staging);
        enter("stagingSchema", warehouse.stagingSchema);
        form->findChild<QAbstractButton*>("testConnection")->click();
    }

    /// Each row as one text, which all three clients print alike. Numbers have four decimals, and times three.
    static QStringList rowsByClient(const Database& database, bool isSource, const QString& table,
                                    const Columns& columns)
    {
        QStringList items;
        for (const auto& [name, type, mark] : columns) {
            QString form = "CAST(%1 AS varchar)";
            if (type.isNumeric())
                form = isSource ? "printf('%.4f', %1)" : "CAST(CAST(%1 AS decimal(30,4)) AS varchar)";
            else if (type.family == ColumnType::Family::Timestamp)
                form =
                    isSource
                        ? "strftime('%Y-%m-%d %H:%M:%f', %1)"
                        : "rpad(rpad(CAST(%1 AS varchar) || '.', 20, '.') || substr(CAST(%1 AS varchar), 21), 23, '0')";
            else if (type.family == ColumnType::Family::Binary)
                form = isSource ? "hex(%1)" : "to_hex(%1)";
            items << QString("CASE WHEN %1 IS NULL THEN 'NULL' ELSE " + form + " END").replace("%1", '"' + name + '"');
        }
        QStringList rows =
            database.client("SELECT " + items.join(" || '|' || ") + " || '|end' FROM \"" + table + "\";").split("|end");
        for (QString& row : rows)
            row.remove(QRegularExpression("\\A;"));
        rows.sort();
        return rows;
    }

private slots:
    void theDemosTablesLoadAndEqualTheSource()
    {
        const QTemporaryDir folder;
        QCOMPARE(Cli({"demo", folder.filePath("demo")}).status(), 0);
        const Database source(Backend::Sqlite, folder.filePath("demo/source.db"));
        const Database warehouse(warehouseUnderTest(), folder.filePath("analytic.duckdb"));

        std::vector<TableDefinition> tables;
        { // A console reads the file again after a run, and DuckDB's client does not wait for that.
            Console console;
            console.beginProject(source.name());
            enterWarehouse(console, warehouse.endpoint());
            console.finishProjectAndRun();

            // Another process can write to the file: the console does not hold it.
            QTRY_COMPARE_WITH_TIMEOUT(
                Cli({"run", console.project().file, console.project().tables.front().name}).status(), 0, 60'000);
            tables = console.project().tables;

            console.trigger("exportParquet");
            console.pickFile(folder.path());
            QTRY_COMPARE_WITH_TIMEOUT(std::size_t(QDir(folder.path()).entryList({"*.parquet"}).size()), tables.size(),
                                      120'000);
        }

        QVERIFY(tables.size() >= 5);
        for (const TableDefinition& table : tables) {
            const Columns columns = source.session()->describe(table.name).value().columns;
            const QStringList wanted = rowsByClient(source, true, table.name, columns);
            QVERIFY(wanted.size() > 1);
            QCOMPARE(rowsByClient(warehouse, false, table.targetName(), columns), wanted);
        }
    }
};

DD_SUITE(AnalyticConsoleTest)

} // namespace dd::test

#include "AnalyticConsoleTest.moc"
