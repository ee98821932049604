#include "models/admin/Forget.h"
#include "models/source/log/ReplicationSlot.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/LogRig.h"
#include "tests/support/Pooler.h"
#include "tests/support/Relay.h"
#include "tests/support/Suite.h"

#include <QScopeGuard>
#include <csignal>
#include <future>
#include <random>

namespace dd::test {

class LogCaptureTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { ReplicationSlot::usesFence = true; }

    void aTableIsLoadedAsOneSnapshotSawIt_data()
    {
        QTest::addColumn<bool>("usesFence");
        QTest::newRow("with the fence") << true;
        QTest::newRow("the test notices its absence") << false;
    }

    void aTableIsLoadedAsOneSnapshotSawIt()
    {
        QFETCH(bool, usesFence);
        LogRig rig;
        rig.start();
        rig.sql("UPDATE t SET v = 'first' WHERE id = 1");
        const pid_t flusher = rig.source("SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'").toInt();
        QVERIFY(flusher > 0 && kill(flusher, SIGSTOP) == 0);
        const auto resume = qScopeGuard([&] { kill(flusher, SIGCONT); });
        rig.sql("SET synchronous_commit = off; UPDATE t SET v = 'second' WHERE id IN (1, 2)");
        ReplicationSlot::usesFence = usesFence;
        rig.run({});
        QCOMPARE(rig.warehouse("SELECT v FROM W_t WHERE id < 3 ORDER BY id"),
                 usesFence ? "second;second" : "second;v2");
    }

    void aCommitReachesTheLogBeforeItIsVisible()
    {
        LogRig rig;
        rig.start();
        const auto standby = rig.setting("synchronous_standby_names", "absent");
        const auto writer = rig.sourceDatabase.session();
        const QString waiting = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
        // The server may take a moment to learn that it has to wait.
        std::future<void> commit;
        const auto release = qScopeGuard([&] { rig.sql("SELECT pg_cancel_backend(pid) " + waiting); });
        for (int version = 1; rig.source("SELECT 1 " + waiting).isEmpty(); QTest::qSleep(20)) {
            if (!commit.valid() || commit.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
                commit =
                    std::async(std::launch::async, [&] { writer->execute("UPDATE t SET ver = ver + 1 WHERE id = 1"); });
            QVERIFY(++version < 1000);
        }
        rig.run({});
        QCOMPARE(rig.run({}), "=1");
        rig.sql("SELECT pg_cancel_backend(pid) " + waiting);
        commit.get();
        QCOMPARE(rig.run({}), "~1");
        QCOMPARE(rig.run({}), "nothing");
    }

    void aFirstLoadWaitsForThoseWhoWroteBeforeItWasPublished()
    {
        LogRig rig;
        rig.addT().capture = CaptureKind::Window;
        rig.sql("CREATE TABLE other (id INTEGER PRIMARY KEY)");
        rig.add("other", useLog);
        const auto writer = rig.sourceDatabase.session();
        Transaction open(*writer, TransactionKind::Write);
        writer->execute("INSERT INTO t (id) VALUES (1)");
        useLog(rig.table());
        rig.applyLogScript();
        rig.project.source.lockSeconds = 1;
        DD_CONTAINS(rig.run({}, {}, {.tables = {"t"}, .retries = 0}), "has written to the table, and has not ended");
        open.commit();
        rig.sql("INSERT INTO t (id) VALUES (2)");
        QCOMPARE(rig.run({}), "full +2");
        rig.sql("INSERT INTO t (id) VALUES (3)");
        QCOMPARE(rig.run({}), "+1");
    }

    void aLateCommitIsLoaded()
    {
        LogRig rig;
        rig.start();
        rig.sql("BEGIN; UPDATE t SET v = 'late' WHERE id = 1; PREPARE TRANSACTION 'late'; UPDATE t SET v = 'x' WHERE "
                "id = 2");
        QCOMPARE(rig.run({}), "~1");
        QCOMPARE(rig.run({}), "nothing");
        rig.sql("COMMIT PREPARED 'late'");
        QCOMPARE(rig.run({}), "~1");
        QCOMPARE(rig.loaded(), rig.wanted());
    }

    void doubtEndsInAFullLoad_data()
    {
        QTest::addColumn<QString>("mishap"); // It changes row 1 in a way that no reader of the log sees.
        QTest::addColumn<QString>("reason");
        const QString change = "UPDATE t SET v = 'unseen' WHERE id = 1";
        QTest::newRow("the slot is ahead")
            << change + "; SELECT pg_replication_slot_advance(SLOT, pg_current_wal_flush_lsn())"
            << "read for another";
        QTest::newRow("the slot is new") << "SELECT pg_drop_replication_slot(SLOT); " + change
                                                + "; SELECT pg_create_logical_replication_slot(SLOT, 'pgoutput')"
                                         << "recreated";
        QTest::newRow("it left the publication")
            << "ALTER PUBLICATION PUB DROP TABLE t; " + change + "; ALTER PUBLICATION PUB ADD TABLE t"
            << "published anew";
        QTest::newRow("updates were not published")
            << "ALTER PUBLICATION PUB SET (publish = 'insert'); " + change
                   + "; ALTER PUBLICATION PUB SET (publish = 'insert, update, delete')"
            << "published anew";
        QTest::newRow("the publication is new")
            << "DROP PUBLICATION PUB; " + change
                   + "; CREATE PUBLICATION PUB FOR TABLE t WITH (publish_via_partition_root)"
            << "published anew";
        QTest::newRow("it was rewritten")
            << "ALTER TABLE t ALTER v TYPE VARCHAR(50) USING CASE id WHEN 1 THEN 'unseen' ELSE v END"
            << "rewritten";
        QTest::newRow("it was unlogged") << "ALTER PUBLICATION PUB DROP TABLE t; ALTER TABLE t SET UNLOGGED; " + change
                                                + "; ALTER TABLE t SET LOGGED; ALTER PUBLICATION PUB ADD TABLE t"
                                         << "rewritten";
        QTest::newRow("it was truncated")
            << "CREATE TABLE copy AS TABLE t; TRUNCATE t; INSERT INTO t TABLE copy; " + change << "truncated";
        QTest::newRow("it was recreated")
            << "ALTER TABLE t RENAME TO old; CREATE TABLE t (LIKE old INCLUDING ALL); INSERT INTO t TABLE old; "
                   + change + "; ALTER PUBLICATION PUB ADD TABLE t"
            << "recreated";
        QTest::newRow("another identity") << "ALTER TABLE t ALTER v SET NOT NULL; CREATE UNIQUE INDEX by_v ON t (v); "
                                             "ALTER TABLE t REPLICA IDENTITY USING INDEX by_v; "
                                                 + change + "; ALTER TABLE t REPLICA IDENTITY DEFAULT"
                                          << "without the row's key";
    }

    void doubtEndsInAFullLoad()
    {
        QFETCH(QString, mishap);
        QFETCH(QString, reason);
        LogRig rig;
        rig.start();
        rig.sql(mishap.replace("SLOT", rig.slot())
                    .replace(" PUB ", ' ' + rig.publication() + ' ')
                    .replace(" PUB;", ' ' + rig.publication() + ';'));
        QCOMPARE(rig.run({}, {}, {.firstPause = {}}), "full ~1 =9");
        DD_CONTAINS(rig.reason(), reason);
        rig.sql("UPDATE t SET v = 'seen' WHERE id = 2");
        QCOMPARE(rig.run({}), "~1");
    }

    void aLostSlotIsMadeAgain()
    {
        LogRig rig;
        rig.start();
        const auto limit = rig.setting("max_slot_wal_keep_size", "32MB");
        const auto fillLog = [&] { rig.sql("UPDATE t SET ver = ver + 1 WHERE id = 1; SELECT pg_switch_wal()"); };
        for (int segments = 0; segments < 2; ++segments)
            fillLog();
        DD_CONTAINS(rig.findings(), "holds back more than 16 MB");
        Cli status({"status", rig.save()});
        QCOMPARE(status.status(), 1);
        DD_CONTAINS(status.out(), "holds back more than 16 MB");
        for (int segments = 0; segments < 4; ++segments)
            fillLog();
        rig.sql("CHECKPOINT");
        QCOMPARE(rig.run({}), "full ~1 =9");
        DD_CONTAINS(rig.reason(), "has removed log");
        fillLog();
        QCOMPARE(rig.run({}), "~1");
    }

    void withoutItsSlotATableIsReadWhole()
    {
        LogRig rig;
        rig.start();
        rig.sql("SELECT pg_drop_replication_slot(" + rig.slot() + "); DELETE FROM t WHERE id = 1");
        QCOMPARE(rig.run({}), "full =9 -1");
        DD_CONTAINS(rig.warnings(), "no replication slot");
        DD_CONTAINS(rig.findings(), "fault: Its changes cannot be taken from the log");
        rig.applyLogScript();
        QCOMPARE(rig.run({}), "full =9");
        QCOMPARE(rig.run({}), "nothing");
    }

    void aFailoverEndsInAFullLoad()
    {
        Server primary(backendUnderTest(), {.hasReplicas = true});
        LogRig rig;
        const QString database = primary.newDatabase();
        rig.project.source = Endpoint::fromUrl(primary.url(database), {});
        rig.project.source.openSource(Access::Write)->execute("CREATE TABLE t (id INTEGER PRIMARY KEY)");
        rig.add("t", useLog);
        QCOMPARE(rig.run({}), "full");
        rig.project.source.openSource(Access::Write)->execute("INSERT INTO t VALUES (1)");
        Server standby(backendUnderTest(), {.primary = &primary});
        rig.project.source = Endpoint::fromUrl(standby.url(database), {});
        DD_CONTAINS(rig.findings(), "the source is a standby");
        standby.promote();
        QCOMPARE(rig.run({}), "full +1");
        rig.applyLogScript();
        QCOMPARE(rig.run({}), "full =1");
        QCOMPARE(rig.run({}), "nothing");
    }

    void itPassesThroughAPooler()
    {
        LogRig rig;
        const Pooler pooler(*rig.sourceDatabase.server(), "transaction", 4);
        rig.project.source = atPort(rig.project.source, pooler.port());
        rig.start();
        rig.sql("SET synchronous_commit = off; UPDATE t SET v = 'x' WHERE id = 1");
        QCOMPARE(verifyTable(rig.project, "t").counts.pending, 1);
        QCOMPARE(rig.run({}), "~1");
    }

    void keysKeepTheBytesOfTheirEncoding()
    {
        LogRig rig;
        Server& server = *rig.sourceDatabase.server();
        server.admin().execute("CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0");
        const auto dropIt = qScopeGuard([&] { server.dropDatabase("latin"); });
        rig.project.source = Endpoint::fromUrl(server.url("latin"), {});
        const auto change = [&](const QString& sql) { rig.project.source.openSource(Access::Write)->execute(sql); };
        change("CREATE TABLE t (clé TEXT PRIMARY KEY)");
        rig.add("t", useLog);
        QCOMPARE(rig.run({}), "full");
        change("INSERT INTO t VALUES ('é'), ('É')");
        QCOMPARE(rig.run({}), "+2");
        change("DELETE FROM t WHERE clé = 'é'");
        QCOMPARE(rig.run({}), "-1");
        QCOMPARE(rig.warehouse("SELECT clé FROM W_t WHERE DELETE_FLG = 'N'"), "É");
    }

    void anIdleDatabaseHoldsNoLog()
    {
        LogRig rig;
        rig.start();
        rig.sourceDatabase.server()->admin().execute("SELECT pg_logical_emit_message(true, 'elsewhere', 'x')");
        const QString end = rig.source("SELECT pg_current_wal_flush_lsn()");
        QCOMPARE(rig.run({}), "nothing");
        QVERIFY(rig.hasConfirmed(end));
    }

    void aCrashOfTheSourceLosesNothing()
    {
        LogRig rig;
        rig.start();
        rig.sql("UPDATE t SET v = 'x' WHERE id = 1");
        QCOMPARE(rig.run({}), "~1");
        rig.sql("UPDATE t SET v = 'x' WHERE id = 2");
        rig.sourceDatabase.server()->stop();
        rig.sourceDatabase.server()->restart();
        rig.application = rig.sourceDatabase.session();
        DD_CONTAINS(rig.run({}), "~1");
        QCOMPARE(rig.loaded(), rig.wanted());
        QCOMPARE(rig.run({}), "nothing");
    }

    void partitionsAreReadThroughTheirRoot()
    {
        LogRig rig;
        rig.sql(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT) PARTITION BY RANGE (id); CREATE TABLE low PARTITION OF t "
            "FOR VALUES FROM (0) TO (10); CREATE TABLE high (v TEXT, id INTEGER PRIMARY KEY); INSERT INTO low SELECT "
            "generate_series(1, 8), 'v'; INSERT INTO high VALUES ('v', 11)");
        rig.add("t", useLog);
        QCOMPARE(rig.run({}), "full +8");
        rig.sql("ALTER TABLE t ATTACH PARTITION high FOR VALUES FROM (10) TO (20)");
        QCOMPARE(rig.run({}), "full +1 =8");
        rig.sql("UPDATE t SET id = 12 WHERE id = 1; UPDATE high SET v = 'x' WHERE id = 11");
        QCOMPARE(rig.run({}), "+1 ~1 -1");
        rig.sql("TRUNCATE high");
        QCOMPARE(rig.run({}), "full =7 -2");
        rig.sql("INSERT INTO t VALUES (13, 'v')");
        QCOMPARE(rig.run({}), "+1");
        rig.sql("ALTER TABLE t DETACH PARTITION high");
        QCOMPARE(rig.run({}), "full =7 -1");
        DD_CONTAINS(refusal([&] { rig.add("low", useLog); }), "Load the parent instead");
    }

    void anyKeyFindsItsRow_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("text") << "TEXT"
                              << "E'a\\\"\\\\,{?}''\\n'"
                              << "'NULL'";
        QTest::newRow("empty") << "TEXT"
                               << "''"
                               << "' '";
        QTest::newRow("stored out of line") << "TEXT"
                                            << "(SELECT string_agg(md5(g::text), '') FROM generate_series(1, 75) g)"
                                            << "'é'";
        QTest::newRow("padded") << "CHAR(5)"
                                << "'a'"
                                << "'b'";
        QTest::newRow("equal numbers") << "NUMERIC"
                                       << "1.0"
                                       << "1.00";
        QTest::newRow("bytes") << "BYTEA"
                               << "'\\x00ff'"
                               << "'\\x00ff00'";
        QTest::newRow("instant") << "TIMESTAMPTZ"
                                 << "'2020-01-01 10:00:00.5+03'"
                                 << "'infinity'";
        QTest::newRow("float") << "FLOAT8"
                               << "0.1::float8 + 0.2"
                               << "0.3";
        QTest::newRow("boolean") << "BOOLEAN"
                                 << "true"
                                 << "false";
        QTest::newRow("uuid") << "UUID"
                              << "md5('a')::uuid"
                              << "md5('b')::uuid";
        QTest::newRow("array") << "INTEGER[]"
                               << "'{1,2}'"
                               << "'{}'";
        QTest::newRow("enum") << "mood"
                              << "'sad'"
                              << "'glad'";
    }

    void anyKeyFindsItsRow()
    {
        QFETCH(QString, type);
        QFETCH(QString, first);
        QFETCH(QString, second);
        for (const Backend warehouse : {Backend::Sqlite, backendUnderTest()}) {
            Rig rig(backendUnderTest(), warehouse);
            rig.sql("CREATE TYPE mood AS ENUM ('sad', 'glad'); CREATE TABLE t (v INTEGER, \"K y\" " + type
                    + ", n INTEGER DEFAULT 1, PRIMARY KEY (n, \"K y\"))");
            rig.add("t", useLog).onDelete = DeleteAction::Remove;
            QCOMPARE(rig.run({}), "full");
            rig.application->execute("INSERT INTO t VALUES (1, " + first + ')');
            QCOMPARE(rig.run({}), "+1");
            rig.sql("UPDATE t SET v = 2");
            QCOMPARE(verifyTable(rig.project, "t").counts.pending, 1);
            QCOMPARE(rig.run({}), "~1");
            rig.application->execute("UPDATE t SET \"K y\" = " + second);
            QVERIFY2(QStringList({"+1 -1", "~1"}).contains(rig.run({})), qPrintable(outcome(rig.last)));
            QCOMPARE(rig.warehouse("SELECT v FROM W_t"), "2");
            QCOMPARE(verifyTable(rig.project, "t").counts.equal, 1);
            rig.sql("DELETE FROM t");
            QCOMPARE(rig.run({}, {}, {.allowMassDelete = true}), "-1");
        }
    }

    void aLargeTransactionIsLoadedInBatches()
    {
        LogRig rig;
        rig.start();
        rig.sql(
            "INSERT INTO t (id, v) SELECT generate_series(11, 260000), 'v'; UPDATE t SET v = 'x' WHERE id % 1000 = 1");
        QCOMPARE(rig.run({}), "+259990 ~1");
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM W_t WHERE v = 'x'"), "260");
        QVERIFY(!rig.last.sql.contains("decode(")); // The history has no keys.
    }

    void textKeysAreLookedUpInTheirIndex()
    {
        LogRig rig;
        rig.sql("CREATE TABLE t (id VARCHAR(20) PRIMARY KEY, v INTEGER); INSERT INTO t SELECT generate_series(1, "
                "5000), 0; ANALYZE t");
        rig.add("t", useLog);
        QCOMPARE(rig.run({}), "full +5000");
        rig.sql("UPDATE t SET v = 1 WHERE id LIKE '1__'");
        QCOMPARE(rig.run({}), "~100");
        // A session reports its counts when it ends.
        QTRY_VERIFY(rig.source("SELECT idx_scan FROM pg_stat_user_tables").toInt() >= 100);
    }

    void twoTargetsOfOneTableEachGetItsKeys()
    {
        LogRig rig;
        rig.start();
        TableDefinition second = rig.table();
        std::tie(second.name, second.from) = std::tuple("second", "t");
        rig.project.tables.push_back(second);
        QCOMPARE(rig.run({}, {}, {.tables = {"second"}}), "full +10");
        rig.sql("UPDATE t SET v = 'x' WHERE id = 1");
        QCOMPARE(rig.run({}, {}, {.tables = {"t"}}), "~1");
        QCOMPARE(rig.run({}, {}, {.tables = {"second"}}), "~1");

        // While the project lacks it, nothing is queued for it.
        rig.project.tables.pop_back();
        rig.sql("UPDATE t SET v = 'y' WHERE id = 1");
        QCOMPARE(rig.run({}), "~1");
        QCOMPARE(rig.queuedBatches(), "0");
        rig.project.tables.push_back(second);
        QCOMPARE(rig.run({}, {}, {.tables = {"second"}}), "full ~1 =9");
    }

    void forgettingARowErasesItsQueuedKey()
    {
        LogRig rig;
        rig.start();
        rig.sql("DELETE FROM t WHERE id = 1; UPDATE t SET v = 'x' WHERE id = 2");
        const auto crash = [](Step step) {
            if (step == Step::Extract)
                throw Rig::Crash();
        };
        QCOMPARE(rig.run({}, crash), "crashed");
        QCOMPARE(rig.queuedBatches(), "1");
        Forgetting::run(rig.project, "t", {{"id", "1"}});
        QCOMPARE(rig.queuedBatches(), "0");
        QCOMPARE(rig.run({}), "full ~1 =8");
    }

    void aPurgeSaysThatASlotKeepsOldStatistics()
    {
        LogRig rig(backendUnderTest());
        rig.start();
        DD_CONTAINS(rig.analyst->eraseRemnants({}).at(0).text(), "keeps the old statistics");
    }

    void noMessageCrashesItsReader()
    {
        LogRig rig;
        rig.start();
        rig.sql("UPDATE t SET id = 20 WHERE id = 1; DELETE FROM t WHERE id = 2; INSERT INTO t (id) VALUES (30); "
                "TRUNCATE t");
        const std::vector<Row> messages = rig.application->rows(
            QString("SELECT data FROM pg_logical_slot_peek_binary_changes(%1, NULL, NULL, 'proto_version', '1', "
                    "'publication_names', '%2')")
                .arg(rig.slot(), rig.publication()));
        const auto relation = quint32(rig.source("SELECT 't'::regclass::oid::bigint").toLongLong());
        std::minstd_rand random(1);
        int refusals = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray keys;
            PgOutput output({{relation, {"id"}}},
                            {[&](std::size_t, const PgOutput::Commit&, std::string_view key) {
                                 keys.append(key.data(), std::ssize(key));
                             },
                             [&](std::size_t, LogDoubt) { keys += '?'; }},
                            [](std::string_view name) { return QString::fromUtf8(name.data(), std::ssize(name)); });
            for (const Row& message : messages) {
                std::string bytes(message[0].bytes());
                if (round > 0 && random() % 4 == 0)
                    bytes[random() % bytes.size()] = char(random());
                if (round > 0 && random() % 8 == 0)
                    bytes.resize(random() % bytes.size());
                refusals += errorOf([&] { output.read(bytes); }).has_value();
            }
            if (round == 0)
                QCOMPARE(keys.replace('\0', ' '), "1 20 2 30 ?");
        }
        QVERIFY(refusals > 0);
    }

    void noScriptBreaksTheApplication_data()
    {
        QTest::addColumn<QString>("creation");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("no key") << "CREATE TABLE t (id INTEGER NOT NULL UNIQUE, v TEXT)"
                                << "no replica identity";
        QTest::newRow("deferrable") << "CREATE TABLE t (id INTEGER PRIMARY KEY DEFERRABLE, v TEXT)"
                                    << "no replica identity";
        QTest::newRow("identity nothing")
            << "CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT); ALTER TABLE t REPLICA IDENTITY NOTHING"
            << "no replica identity";
        QTest::newRow("another key") << "CREATE TABLE t (id INTEGER NOT NULL UNIQUE, v TEXT PRIMARY KEY)"
                                     << "does not cover the key";
        QTest::newRow("keyless child")
            << "CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT); CREATE TABLE child () INHERITS (t)"
            << "inherit";
        QTest::newRow("unlogged") << "CREATE UNLOGGED TABLE t (id INTEGER PRIMARY KEY, v TEXT)"
                                  << "unlogged";
        QTest::newRow("generated")
            << "CREATE TABLE t (v TEXT, id INTEGER GENERATED ALWAYS AS (length(v)) STORED PRIMARY KEY)"
            << "generated";
        QTest::newRow("partition") << "CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT) PARTITION BY LIST (id); CREATE "
                                      "TABLE p PARTITION OF t DEFAULT; ALTER TABLE p REPLICA IDENTITY NOTHING"
                                   << "public.p has no replica identity";
    }

    void noScriptBreaksTheApplication()
    {
        QFETCH(QString, creation);
        QFETCH(QString, refusal);
        LogRig rig;
        rig.sql(creation);
        rig.add("t", [](TableDefinition& table) { table.key = QStringList("id"); }).capture = CaptureKind::Log;
        const QString path = rig.save();
        DD_CONTAINS(Cli({"scripts", path, "--apply"}).err(), refusal);
        rig.sourceDatabase.client(Cli({"scripts", path}).out());
        QCOMPARE(rig.source("SELECT COUNT(*) FROM pg_publication"), "0");
        rig.sql("UPDATE t SET v = 'x'; DELETE FROM t");
        DD_CONTAINS(rig.findings(), refusal);
    }

    void aDroppedPrimaryKeyFailsTheCheck()
    {
        LogRig rig;
        rig.start();
        rig.sql("ALTER TABLE t DROP CONSTRAINT t_pkey");
        DD_CONTAINS(rig.findings(),
                    "fault: Its changes cannot be taken from the log, because public.t has no replica identity");
        DD_CONTAINS(rig.findings(), "ALTER TABLE public.t REPLICA IDENTITY FULL");
    }

    void theCommandLineSetsItUpAndRemovesIt()
    {
        LogRig rig;
        rig.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT); INSERT INTO t SELECT generate_series(1, 1000), 'v'; "
                "CREATE TABLE u (id INTEGER PRIMARY KEY)");
        const QString path = rig.save();
        DD_CONTAINS(Cli({"table", "add", path, "t"}).err(), "--capture log");
        DD_CONTAINS(Cli({"check", path}).out(), "--capture log");
        QCOMPARE(Cli({"table", "set", path, "t", "--capture", "log"}).status(), 0);
        QCOMPARE(Cli({"table", "add", path, "u", "--capture", "log"}).status(), 0);
        {
            const auto unlimited = rig.setting("max_slot_wal_keep_size", "-1");
            DD_CONTAINS(Cli({"scripts", path, "--apply"}).err(), "max_slot_wal_keep_size is unlimited");
            QCOMPARE(rig.slot(), "");
            QCOMPARE(Cli({"scripts", path, "u", "--apply", "--allow-unlimited-log"}).status(), 0);
        }
        rig.sourceDatabase.client(Cli({"scripts", path}).out());
        QCOMPARE(Cli({"check", path}).status(), 0);
        QCOMPARE(Cli({"run", path}).status(), 0);
        rig.sql("DELETE FROM t WHERE id = 1");
        DD_CONTAINS(Cli({"preview", path, "t"}).out(), "deletes 1");
        DD_CONTAINS(Cli({"run", path}).out(), "1 deleted");

        const QString published = "SELECT tablename::text FROM pg_publication_tables";
        DD_CONTAINS(Cli({"table", "remove", path, "u"}).err(), "stays in the source's publication");
        QCOMPARE(Cli({"scripts", path, "--drop", "--unused", "--apply"}).status(), 0);
        QCOMPARE(rig.source(published), "t");
        DD_CONTAINS(Cli({"table", "set", path, "t", "--capture", "window"}).err(), "Drop it now");
        DD_CONTAINS(Cli({"check", path}).out(), "No table uses the log");
        DD_CONTAINS(Cli({"scripts", path, "--drop", "--apply"}).out(), "slot and the publication are removed");
        QCOMPARE(rig.source(published) + rig.slot(), "");
    }

    void theCheckSaysWhatTheDbaMustSet()
    {
        Server server(backendUnderTest(), {.hasLogicalLog = false});
        LogRig rig;
        const QString database = server.newDatabase();
        rig.project.source = Endpoint::fromUrl(server.url(database), {});
        const auto admin = rig.project.source.openSource(Access::Write);
        admin->execute("CREATE TABLE t (id INTEGER PRIMARY KEY)");
        rig.add("t").capture = CaptureKind::Log;
        DD_CONTAINS(rig.findings(), "ALTER SYSTEM SET wal_level = logical");
        DD_CONTAINS(rig.findings(), "ALTER SYSTEM SET max_slot_wal_keep_size");
        DD_CONTAINS(refusal([&] { rig.applyLogScript(); }), "wal_level");
        QCOMPARE(rig.run({}), "full");
    }

    void anAccountNeedsOnlyToReadAndToReplicate()
    {
        LogRig rig;
        rig.start();
        const QString account = rig.sourceDatabase.server()->newAccount("secret");
        rig.sql("GRANT SELECT ON t TO " + account + "; UPDATE t SET v = 'x' WHERE id = 1");
        rig.project.source = rig.sourceDatabase.endpoint(account);
        const QString path = rig.save();
        const QStringList login{"DELTADESK_SOURCE_PASSWORD=secret"};
        DD_CONTAINS(Cli({"check", path}, login).out(), "ALTER ROLE " + account + " REPLICATION");
        DD_CONTAINS(Cli({"preview", path, "t"}, login).err(), "REPLICATION");
        rig.sql("ALTER ROLE " + account + " REPLICATION");
        DD_CONTAINS(Cli({"run", path}, login).out(), "1 changed");
    }

    void whatTheLogCannotNameIsRefused()
    {
        LogRig rig;
        rig.sql("CREATE TABLE t (id TEXT PRIMARY KEY); CREATE VIEW w AS TABLE t; CREATE TABLE bare (v TEXT)");
        DD_CONTAINS(refusal([&] { rig.add("w", useLog); }), "this is a view");
        DD_CONTAINS(refusal([&] { rig.add("bare", useLog); }), "a table with a key");
        const auto hashKey = [](TableDefinition& table) {
            useLog(table);
            table.rules = parseRules({"hash:id"});
        };
        DD_CONTAINS(refusal([&] { rig.add("t", hashKey); }), "cannot be hashed");
        Rig file(Backend::Sqlite, Backend::Sqlite);
        DD_CONTAINS(refusal([&] { file.addT(false, useLog); }), "not that of SQLite");
    }
};

DD_SUITE(LogCaptureTest)

} // namespace dd::test

#include "LogCaptureTest.moc"
