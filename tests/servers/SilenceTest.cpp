#include "models/state/TaskRow.h"
#include "tests/support/Cli.h"
#include "tests/support/Relay.h"
#include "tests/support/Rig.h"
#include "tests/support/Server.h"
#include "tests/support/Suite.h"

#include <csignal>
#include <future>

namespace dd::test {

/// A proxy stops forwarding, but keeps its sockets. Where a test would wait for ever, its own time limit ends it.
class SilenceTest : public QObject
{
    Q_OBJECT

    static bool isPostgres() { return backendUnderTest() != Backend::MariaDb; }
    static QString sleepFor(int seconds)
    {
        return QString(isPostgres() ? "pg_sleep(%1) IS NOT NULL" : "SLEEP(%1) = 0").arg(seconds);
    }

    static void eitherSide()
    {
        QTest::addColumn<Side>("side");
        QTest::newRow("source") << Side::Source;
        if (backendUnderTest() != Backend::Odbc)
            QTest::newRow("warehouse") << Side::Warehouse;
    }

    /// One run done, and for the next more rows than the buffers on the way hold.
    static void prepareLongRun(Rig& rig, Side side, const Relay& relay)
    {
        rig.addT();
        rig.sql("ALTER TABLE t ADD bulk VARCHAR(1500) DEFAULT '" + QString(1500, 'x') + '\'');
        rig.run("2026-01-10 00:00:00");
        rig.fill(20'000, "2026-01-10 12:00:00");
        rig.endpoint(side) = atPort(rig.endpoint(side), relay.port());
    }

    /// Whether a migration gets its lock.
    static bool sourceCanBeAltered(Rig& rig, int withinSeconds)
    {
        rig.sql(QString(isPostgres() ? "SET lock_timeout = '%1s'" : "SET lock_wait_timeout = %1").arg(withinSeconds));
        return !errorOf([&] { rig.sql("ALTER TABLE t ADD added INTEGER; ALTER TABLE t DROP COLUMN added"); });
    }

private slots:
    void aRunNoticesAndTriesAgain_data() { eitherSide(); }
    void aRunNoticesAndTriesAgain()
    {
        QFETCH(Side, side);
        Rig rig;
        Relay relay(rig.sourceDatabase.server()->port());
        prepareLongRun(rig, side, relay);
        rig.endpoint(side).silenceSeconds = 2;
        bool frozen = false;
        rig.onRows = [&] { std::exchange(frozen, true) ? void() : relay.freezeOpenConnections(); };
        bool letGo = false;
        const auto beforeSecondAttempt = [&](Step step) {
            letGo = letGo || (step == Step::Lock && frozen && sourceCanBeAltered(rig, 10));
        };

        QCOMPARE(rig.run("2026-01-11 00:00:00", beforeSecondAttempt, {.firstPause = std::chrono::milliseconds(200)}),
                 "+20000");
        DD_CONTAINS(rig.log.join('\n'), "gone silent");
        QVERIFY(letGo);
        QCOMPARE(rig.history().runs(1).at(0).status, RunStatus::Completed);
    }

    void theSourceIsLetGoThoughNothingAnswersAnyMore_data() { eitherSide(); }
    void theSourceIsLetGoThoughNothingAnswersAnyMore()
    {
        QFETCH(Side, side);
        Rig rig;
        Relay relay(rig.sourceDatabase.server()->port());
        prepareLongRun(rig, side, relay);
        for (Endpoint* endpoint : {&rig.project.source, &rig.project.warehouse})
            endpoint->silenceSeconds = endpoint->connectSeconds = endpoint->lockSeconds = side == Side::Source ? 1 : 2;
        rig.onRows = [&] { relay.freezeAll(); };
        DD_CONTAINS(rig.run("2026-01-11 00:00:00", {}, {.retries = 0}), "gone silent");
        QVERIFY(sourceCanBeAltered(rig, 30));
    }

    void aLongStatementIsNoSilence()
    {
        Rig rig;
        rig.addT().filter = sleepFor(4);
        rig.fill(1, "2026-01-09 00:00:00");
        rig.project.source.silenceSeconds = 1;
        QCOMPARE(rig.run("2026-01-10 00:00:00", {}, {.retries = 0}), "full +1");
    }

    /// In this process, where no alarm comes to help: as in the console.
    void stopEndsARunWhateverTheServerDoes_data() { eitherSide(); }
    void stopEndsARunWhateverTheServerDoes()
    {
        QFETCH(Side, side);
        Rig rig;
        Relay relay(rig.sourceDatabase.server()->port());
        prepareLongRun(rig, side, relay);
        rig.endpoint(side).silenceSeconds = rig.endpoint(side).connectSeconds = 3600;
        std::future<void> stopper;
        rig.onRows = [&] {
            relay.freezeAll();
            if (!stopper.valid())
                stopper = std::async(std::launch::async, [stop = rig.cancellation] {
                    QThread::msleep(500);
                    stop.request();
                });
        };
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "cancelled");
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM W_t"), "0");
    }

    void signalsEndAnyCommand_data()
    {
        QTest::addColumn<bool>("twice");
        QTest::newRow("one") << false;
        QTest::newRow("two") << true;
    }
    void signalsEndAnyCommand()
    {
        QFETCH(bool, twice);
        Rig rig;
        Relay relay(rig.sourceDatabase.server()->port());
        rig.addT().filter = sleepFor(3600);
        rig.fill(1, "2026-01-09 00:00:00");
        rig.project.source = atPort(rig.project.source, relay.port());
        rig.project.source.silenceSeconds = 3600;
        const QString sleepers = isPostgres()
                                     ? "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
                                     : "SELECT ID FROM information_schema.PROCESSLIST WHERE STATE = 'User sleep'";
        Cli verify({"verify", rig.save()});
        QTRY_VERIFY_WITH_TIMEOUT(!rig.source(sleepers).isEmpty(), 30'000);
        relay.freezeAll();
        kill(pid_t(verify.process.processId()), SIGTERM);
        if (twice)
            kill(pid_t(verify.process.processId()), SIGINT);
        QCOMPARE(verify.status(), 130);
        QCOMPARE(verify.err().contains("Cancelled"), !twice); // The second leaves it no time for a word.
        rig.sql((isPostgres() ? "SELECT pg_terminate_backend(%1)" : QString("KILL %1")).arg(rig.source(sleepers)));
    }
};

DD_SUITE(SilenceTest)

} // namespace dd::test

#include "SilenceTest.moc"
