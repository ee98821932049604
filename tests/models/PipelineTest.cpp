#include "models/db/postgres/PostgresDialect.h"
#include "models/db/sqlite/SqliteDialect.h"
#include "models/run/LoadTransaction.h"
#include "models/run/Transfer.h"
#include "tests/support/Memory.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// The table t(id, email, note, ts) of a SQLite source, without a database behind it.
struct TableInMemory {
    explicit TableInMemory(const std::function<void(TableDefinition&)>& adjust = {})
    {
        TableDefinition definition{.name = "t", .key = {"id"}};
        definition.deltaKind = DeltaKind::Timestamp;
        definition.deltaColumns = {"ts"};
        if (adjust)
            adjust(definition);
        TableInfo info;
        for (const auto& [name, type] :
             {std::pair("id", "INTEGER"), {"email", "TEXT"}, {"note", "TEXT"}, {"ts", "TEXT"}})
            info.columns.push_back({name, sqliteType(type)});
        table = SourceTable::of(sqliteDialect(), definition, info, {});
        qputenv(hashKeyVariable, "a key for this test");
        table.hasher = ValueHasher::of({});
    }

    /// With an overlap of one day.
    void refreshTo(const QString& time)
    {
        window = Window::of({.scale = table.scale,
                             .lower = Limit::days(1),
                             .refresh = table.scale.parse(time),
                             .present = table.scale.parse("2026-02-01 00:00:00")});
    }

    RowPipeline pipeline(const Dialect& warehouse = sqliteDialect()) const { return {table, window, warehouse, {}}; }

    QString transfer(const Dialect& warehouse = sqliteDialect())
    {
        RowPipeline rows = pipeline(warehouse);
        MemoryLoad load;
        transferRows(source.readRows(LargeValues::Whole), rows, load);
        warnings = rows.warnings();
        return textOf(load.rows);
    }

    SourceTable table;
    Window window = Window::of({});
    MemorySource source;
    Warnings warnings;
};

Row rowOfT(Value id, const QString& ts, const QString& note = "n")
{
    return {std::move(id), QString("ann@example.org"), note, ts};
}

class SilentLog final : public TableLog
{
    void note(const Message&) override {}
    void warn(const Warnings&) override {}
    void quote(const QString&) override {}
};

/// What stands between a source and a target, with neither of them a database.
class PipelineTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheWindowsRowsArriveAndThoseInTheOverlapAreLate()
    {
        TableInMemory t([](TableDefinition& table) { table.columns = {"note"}; });
        t.refreshTo("2026-01-10 00:00:00");
        const auto row = [](qint64 id, const QString& ts) { return Row{id, QString("n"), ts}; };
        t.source.rows = {row(1, "2026-01-08 23:59:59"), row(2, "2026-01-09 23:00:00"), row(3, "2026-01-10 00:00:01"),
                         row(4, "soon")};
        QCOMPARE(t.transfer(), "2|n|3600000000;3|n|NULL;4|n|NULL");
        QCOMPARE(t.warnings.size(), 1);
        QCOMPARE(t.warnings.first().id, "unreadable-timestamps");
    }

    void everyRowOfManyBatchesArrivesOnceAndInOrder()
    {
        TableInMemory t;
        t.refreshTo("2026-01-10 00:00:00");
        QStringList expected;
        for (qint64 id = 0; id < 10'000; ++id) {
            const bool isInWindow = id % 7 != 0 && id / 500 != 3;
            t.source.rows.push_back(rowOfT(id, isInWindow ? "2026-01-11 00:00:00" : "2025-01-01 00:00:00"));
            if (isInWindow)
                expected << QString("%1|ann@example.org|n|2026-01-11 00:00:00|NULL").arg(id);
        }
        QCOMPARE(t.transfer(), expected.join(';'));
    }

    void aHashedColumnArrivesOnlyAsItsHashAlsoAmongDeletedKeys()
    {
        TableInMemory t([](TableDefinition& table) {
            table.key = {"email"};
            table.rules = parseRules({"hash:email"});
        });
        t.source.rows = {rowOfT(qint64(1), "2026-01-11 00:00:00")};
        t.source.deletedKeys = {{QString("ann@example.org")}};
        const QString hash = t.transfer().section('|', 1, 1);
        QVERIFY2(ValueHasher::looksHashed(hash), qPrintable(hash));

        MemoryLoad load;
        transferDeletedKeys(t.source, t.pipeline(), load);
        QCOMPARE(textOf(load.deletes), hash);
    }

    void valuesGetTheWarehousesForms()
    {
        TableInMemory t;
        t.source.rows = {rowOfT(qint64(1), "2026-01-11 00:00:00", QString("a") + QChar(0))};
        DD_CONTAINS(t.transfer(postgresDialect()), QString("|a") + QChar::ReplacementCharacter + '|');
        QCOMPARE(t.warnings.value(0).id, "bytes-replaced");
    }

    void aNullKeyStopsTheTransfer()
    {
        TableInMemory t;
        t.source.rows = {rowOfT(qint64(1), "2026-01-11 00:00:00"), rowOfT({}, "2026-01-11 00:00:00")};
        DD_CONTAINS(refusal([&] { t.transfer(); }), "A row's key is NULL");
    }

    void rowsBypassThePipelineOnlyIfNoStageHasWork()
    {
        QVERIFY(TableInMemory().pipeline().allowsUndecodedCopy());
        QVERIFY(!TableInMemory().pipeline(postgresDialect()).allowsUndecodedCopy());
        const std::vector<std::function<void(TableDefinition&)>> settings{
            [](TableDefinition& table) { table.rules = parseRules({"hash:email"}); },
            [](TableDefinition& table) { table.filter = "id > 0"; },
            [](TableDefinition& table) { table.load = LoadMode::Append; }};
        for (const auto& setting : settings)
            QVERIFY(!TableInMemory(setting).pipeline().allowsUndecodedCopy());
        TableInMemory incremental;
        incremental.refreshTo("2026-01-10 00:00:00");
        QVERIFY(!incremental.pipeline().allowsUndecodedCopy());
    }

    void theRunOwnsTheTransaction_data()
    {
        QTest::addColumn<int>("use");
        QTest::addColumn<QString>("failingStep");
        QTest::addColumn<QString>("calls");
        QTest::newRow("direct") << int(TransactionUse::FromFirstRow) << ""
                                << "BEGIN open close prepare apply record COMMIT";
        QTest::newRow("staged") << int(TransactionUse::ForApply) << ""
                                << "open close prepare BEGIN apply record COMMIT";
        QTest::newRow("by itself") << int(TransactionUse::None) << ""
                                   << "open close prepare apply BEGIN record COMMIT";
        QTest::newRow("the target fails") << int(TransactionUse::ForApply) << "apply"
                                          << "open close prepare BEGIN apply";
        QTest::newRow("the record fails") << int(TransactionUse::ForApply) << "record"
                                          << "open close prepare BEGIN apply record";
    }

    void theRunOwnsTheTransaction()
    {
        QFETCH(int, use);
        QFETCH(QString, failingStep);
        const auto repository = Endpoint().openOther(Access::Create);
        Repository(repository.get()).ensure();
        QStringList calls;
        repository->onStatement = [&](const QString& sql) {
            if (sql.startsWith("BEGIN") || sql == "COMMIT")
                calls << sql.section(' ', 0, 0);
        };
        const auto onCall = [&](const QString& step) {
            calls << step;
            if (step == failingStep)
                throw Error::failed("It failed.");
        };

        TableInMemory t;
        t.source.rows = {rowOfT(qint64(1), "2026-01-11 00:00:00")};
        const TableDefinition& table = t.table.definition;
        const MemoryTarget kind(TransactionUse(use), onCall);
        const TargetTable target =
            kind.inspect(nullptr, TargetLayout::of(sqliteDialect(), table, t.table.key, t.table.loaded, {}), {}, {});
        const Project project;
        StoredCheckpoint checkpoint(*repository, table.checkpointKey(), {}, {});
        SilentLog log;
        LoadSteps steps;
        steps.write = [&](TargetLoad& load) {
            RowPipeline pipeline = t.pipeline();
            return LoadInput{{.rows = transferRows(t.source.readRows(LargeValues::Whole), pipeline, load)}};
        };
        steps.advance = [&](Checkpoint& next, const LoadResult&) { t.source.advance(next.cursor); };
        steps.record = [&](const auto&...) { onCall("record"); };
        const QString outcome = refusal([&] {
            loadInTransaction(
                kind, {project, table, target, t.window, *repository, checkpoint, log, {*repository, target}}, steps);
        });

        QTEST(calls.join(' '), "calls");
        QCOMPARE(outcome, failingStep.isEmpty() ? "no error" : "It failed.");
        const auto stored = Repository(repository.get()).checkpointOf(table.checkpointKey());
        QCOMPARE(stored && stored->target.hasRows, failingStep.isEmpty());
    }
};

DD_SUITE(PipelineTest)

} // namespace dd::test

#include "PipelineTest.moc"
