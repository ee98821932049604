#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <limits>

namespace dd::test {

class DuckWriterTest : public QObject
{
    Q_OBJECT

    static Value realValue(double real)
    {
        Value value;
        value.setReal(real);
        return value;
    }

    static Value bytesValue(Value::Kind kind, std::string_view bytes)
    {
        Value value;
        value.setBytes(kind, bytes);
        return value;
    }

    /// Makes the table n, and writes the rows to it.
    static void write(const Site& site, const QString& columns, const std::vector<Row>& rows)
    {
        const auto warehouse = site.project.warehouse.openWarehouse(Access::Create);
        warehouse->execute("CREATE TABLE n (" + columns + ')');
        const auto writer = warehouse->writer({.name = "n"}, warehouse->describe("n").value().columns);
        for (const Row& row : rows)
            writer->write(row);
        writer->finish();
    }

private slots:
    void numbersOfSeveralKindsShareAColumnExactly()
    {
        using Limits = std::numeric_limits<double>;
        Site site(Backend::Sqlite, Backend::DuckDb);
        write(site, "id INTEGER, ratio DOUBLE, amount DECIMAL(30,4)",
              {{1, 3, std::numeric_limits<qint64>::min()},
               {2, realValue(0.1 + 0.2), QString("12345678901234567890.1234")},
               {3, realValue(-Limits::max()), {}},
               {4, realValue(Limits::denorm_min()), 0},
               {5, realValue(-Limits::infinity()), {}},
               {6, realValue(-Limits::quiet_NaN()), {}}});
        QCOMPARE(site.seen("SELECT ratio, amount FROM n WHERE id < 6 ORDER BY id"),
                 "3.0|-9223372036854775808.0000;0.30000000000000004|12345678901234567890.1234;"
                 "-1.7976931348623157e+308|;5e-324|0.0000;-inf|");
        QCOMPARE(site.seen("SELECT id FROM n WHERE isnan(ratio)"), "6");
    }

    void aColumnOfNothingButNullsTakesAnyType()
    {
        Site site(Backend::Sqlite, Backend::DuckDb);
        write(site, "a INTEGER, b DOUBLE, c BLOB, d TIMESTAMP, e BOOLEAN, f DECIMAL(9,2)", {Row(6), Row(6)});
        QCOMPARE(site.seen("SELECT COUNT(*), COUNT(COLUMNS(*)) FROM n"), "2|0|0|0|0|0|0");
    }

    void shortAndLongValuesKeepTheirRowsAcrossChunks()
    {
        Site site(Backend::Sqlite, Backend::DuckDb);
        std::vector<Row> rows;
        for (qint64 id = 0; id < 5000; ++id) {
            const QString text = QString::number(id).repeated(30).left(id % 30);
            const Value bytes = bytesValue(Value::Kind::Blob, std::string("\0\\x\xff", 4) + text.toStdString());
            rows.push_back({id, id % 7 == 0 ? Value() : Value(text), bytes});
        }
        write(site, "id INTEGER, text VARCHAR, bytes BLOB", rows);
        QCOMPARE(site.seen("SELECT COUNT(DISTINCT id) FROM (SELECT *, left(repeat(id::VARCHAR, 30), id % 30) AS wanted "
                           "FROM n) WHERE text IS NOT DISTINCT FROM CASE WHEN id % 7 > 0 THEN wanted END AND "
                           "hex(bytes) = '005C78FF' || hex(wanted)"),
                 "5000");
    }

    void aTextThatIsNoUtf8IsRefused()
    {
        Site site(Backend::Sqlite, Backend::DuckDb);
        DD_CONTAINS(refusal([&] {
                        write(site, "v VARCHAR", {{QString("a")}, {bytesValue(Value::Kind::Text, "b\xff")}});
                    }),
                    "DuckDB does not accept the value \"b");
        QCOMPARE(site.seen("SELECT COUNT(*) FROM n"), "0");
    }

    void aUsersStatementFindsNoRowsToRead()
    {
        Site site(Backend::Sqlite, Backend::DuckDb);
        write(site, "id INTEGER", {{1}});
        const auto warehouse = site.project.warehouse.openWarehouse(Access::Write);
        DD_CONTAINS(refusal([&] { warehouse->executeScript("INSERT INTO n FROM deltadesk_rows()"); }),
                    "for DeltaDesk's own statements");
    }

    void aLateWriterSendsNoRowOutsideItsTransaction()
    {
        Site site(Backend::Sqlite, Backend::DuckDb);
        const auto warehouse = site.project.warehouse.openWarehouse(Access::Create);
        warehouse->execute("CREATE TABLE n (id INTEGER, v VARCHAR)");
        std::optional<Transaction> transaction;
        auto writer = warehouse->lateWriter({.name = "n"}, warehouse->describe("n").value().columns,
                                            [&] { transaction.emplace(*warehouse, TransactionKind::Write); });
        const Value kilobyte = QString(1000, 'x');
        for (qint64 id = 0; id < 80'000; ++id) {
            QVERIFY(id > 50'000 || !transaction);
            writer->write({id, kilobyte});
        }
        QVERIFY2(transaction, "So many rows are too large to be held back");
        writer->finish();
        writer.reset();
        QCOMPARE(warehouse->scalar("SELECT COUNT(DISTINCT id) FROM n").integer(), 80'000);
        QCOMPARE(warehouse->scalar("SELECT COUNT(*) FROM n").integer(), 80'000);
        transaction.reset();
        QCOMPARE(warehouse->scalar("SELECT COUNT(*) FROM n").integer(), 0);
    }
};

DD_SUITE(DuckWriterTest)

} // namespace dd::test

#include "DuckWriterTest.moc"
