#include "models/window/Stamp.h"
#include "tests/support/FeatureHistory.h"
#include "tests/support/Property.h"
#include "tests/support/Rig.h"
#include "tests/support/SecondRegion.h"
#include "tests/support/Suite.h"

#include <iostream>

namespace dd::test {
namespace {

/// A careless protocol, played by doing to the stored state just what it would have done.
enum class Flaw {
    None,
    FillsRFromTheBaseTable,
    IgnoresTheToken,
    ClearsD,
    TakesARestoreForACrash,
    IgnoresOpenTransactions,
    NeverSweeps
};

/// One random history of an application, an administrator and the runs. The application keeps its side of the promise:
/// a change moves the row's stamp into the window, though it may commit up to a day late.
///
/// Most histories have a clock of their own, on which days pass and which may be wrong for a while. The others go by
/// the server's, since only then does a run ask for open transactions. On PostgreSQL they have no overlap to help them.
///
/// Under a sweep, nobody keeps any promise: stamps lie, deletes fire no trigger, and the warehouse is edited. Such a
/// history ends with the runs of one period.
class RandomHistory
{
public:
    /// It is set up to suit `flaw`, which is played only if `isPlanted`. The dice fall the same either way.
    RandomHistory(Dice dice, Flaw flaw, bool isPlanted, bool hasSweep = false)
        : m_roll(std::move(dice)), m_flaw(isPlanted ? flaw : Flaw::None),
          m_hasSweep(hasSweep || flaw == Flaw::NeverSweeps)
    {
        m_hasChunks = flaw == Flaw::None && m_roll(0, 1) == 0;
        const bool asksServer = flaw == Flaw::IgnoresOpenTransactions;
        m_usesRealClock = asksServer || (flaw == Flaw::None && !m_hasSweep && m_roll(0, 3) == 0);
        if (m_hasSweep)
            m_rig.project.settings.sweep = {Limit{m_roll(2, 8) * 12 * oneHour}};
        m_period = m_rig.project.settings.sweep.period.length;
        if (m_flaw == Flaw::NeverSweeps)
            m_rig.project.settings.sweep = {};
        const bool images =
            flaw == Flaw::None || m_hasSweep ? m_roll(0, 3) > int(m_usesRealClock) && Rig::hasImages() : !asksServer;
        m_rig.addT(images, [&](TableDefinition& table) {
            table.deletes = images ? DeleteDetection::Trigger : DeleteDetection::Compare;
            table.onDelete = DeleteAction(m_roll(0, 1));
            table.changeLog = m_roll(0, 3) == 0;
            if (m_usesRealClock && !images && m_rig.sourceEngine() == postgresEngine)
                table.lower = Limit();
        });
    }

    /// Adds a second source with a table like the first's. Both load one target, with a history and with `v` hashed.
    RandomHistory& withSecondRegion()
    {
        m_region.emplace(m_rig, m_roll);
        return *this;
    }

    /// What is wrong in the end; empty if nothing is.
    std::string play()
    {
        for (int round = m_roll(1, m_hasSweep ? 3 : 5); round >= 0 && m_fault.isEmpty(); --round) {
            administer();
            for (int sins = m_hasSweep ? m_roll(0, 3) : 0; sins > 0; --sins)
                misbehave();
            const auto fatal = Step(m_roll(0, 17));
            run([&](Step step) {
                for (int writes = m_roll(0, 3) / 2 * m_roll(1, 3); writes > 0; --writes)
                    write();
                if (m_hasSweep && step != Step::Commit && m_roll(0, 7) == 0)
                    lie();
                if (step == fatal)
                    throw Rig::Crash();
            });
        }
        commitSlowWrite();
        m_clockError = 0;
        m_rig.table().upper.reset();
        m_hasSweep ? runForOnePeriod() : run([](Step) {});

        if (m_region)
            return (m_fault.isEmpty() ? m_region->fault(!m_warehouseWasEdited) : m_fault).toStdString();
        const QString filter = m_rig.table().filter.isEmpty() ? "1 = 1" : m_rig.table().filter;
        const QString wanted = m_rig.source("SELECT id, v FROM t WHERE " + filter + " ORDER BY id");
        if (m_fault.isEmpty() && m_rig.loaded() != wanted)
            m_fault = "the warehouse has " + m_rig.loaded() + " for " + wanted;
        // A run that overwrites an edited row reverses what it finds there, not what it had logged.
        if (m_fault.isEmpty() && m_rig.table().changeLog && !m_warehouseWasEdited
            && m_rig.warehouse("SELECT id, v FROM W_t_CHG GROUP BY id, v HAVING SUM(CHANGE_SIGN) <> 0 ORDER BY id")
                   != wanted)
            m_fault = "the change log does not sum to " + wanted;
        return m_fault.toStdString();
    }

private:
    Position clock() const { return m_now + m_clockError; }

    QString stamp()
    {
        if (m_usesRealClock && m_rig.sourceEngine() != sqliteEngine)
            return "CURRENT_TIMESTAMP(6)"; // On PostgreSQL, the start of the transaction.
        return '\'' + stampText((m_usesRealClock ? systemTime() : clock()) - m_roll(0, 4) * 6 * oneHour) + '\'';
    }

    void write()
    {
        if (m_region && m_roll(0, 1) == 0)
            m_region->write(m_usesRealClock ? systemTime() : clock());
        const bool hasManyWriters = m_rig.sourceEngine() != sqliteEngine;
        if (!hasManyWriters || m_roll(0, 4) > 0) {
            change(*m_rig.application, 1, 5);
        } else if (m_slowWrite) {
            commitSlowWrite();
        } else {
            if (!m_slowWriter)
                m_slowWriter = m_rig.sourceDatabase.session();
            m_slowWrite.emplace(*m_slowWriter, TransactionKind::Write);
            change(*m_slowWriter, 6, 7); // Rows of its own, so that the other writer does not wait for it.
        }
    }

    void change(Connection& writer, int lowestKey, int highestKey)
    {
        const QString id = QString::number(m_roll(lowestKey, highestKey));
        const QString other = QString::number(m_roll(lowestKey, highestKey));
        const QString value = QString::number(++m_writes);
        const QString time = stamp();
        const int action = m_roll(0, 3);
        const auto exists = [&](const QString& key) { return writer.firstRow("SELECT 1 FROM t WHERE id = " + key); };
        if (!exists(id))
            writer.execute(QString("INSERT INTO t VALUES (%1, '%2', 0, %3)").arg(id, value, time));
        else if (action == 0)
            writer.execute("DELETE FROM t WHERE id = " + id);
        else if (action == 1 && !exists(other)) // The trigger needs no new stamp.
            writer.execute(QString("UPDATE t SET id = %2%3 WHERE id = %1")
                               .arg(id, other, m_rig.table().usesImages() ? QString() : ", ts = " + time));
        else
            writer.execute(QString("UPDATE t SET v = '%2', ver = ver + 1, ts = %3 WHERE id = %1").arg(id, value, time));
    }

    void misbehave()
    {
        const int sin = m_roll(0, 3);
        if (sin == 0)
            deleteUnnoted();
        else if (sin == 1)
            editWarehouse();
        else
            lie();
    }

    /// A row comes or changes with a stamp of long ago, or changes with none.
    void lie()
    {
        const QString id = QString::number(m_roll(1, 5));
        const QString value = QString::number(++m_writes);
        const QString longAgo = stampText(m_now - m_roll(8, 4000) * oneDay);
        const QString stamp = m_roll(0, 1) == 0 ? "ts" : '\'' + longAgo + '\'';
        if (m_rig.application->execute(QString("UPDATE t SET v = '%2', ts = %3 WHERE id = %1").arg(id, value, stamp))
            == 0)
            m_rig.sql(QString("INSERT INTO t VALUES (%1, '%2', 0, '%3')").arg(id, value, longAgo));
    }

    void deleteUnnoted()
    {
        const QString id = QString::number(m_roll(1, 5));
        commitSlowWrite();
        m_rig.sql("DELETE FROM t WHERE id = " + id);
        if (m_rig.table().usesImages())
            m_rig.sql("DELETE FROM S_ETL_D_IMG_C1 WHERE id = " + id);
    }

    void editWarehouse()
    {
        if (!m_loaded)
            return;
        m_warehouseWasEdited = true;
        const bool flags = m_rig.table().onDelete == DeleteAction::Flag;
        if (m_region)
            return m_region->editWarehouse();
        const QStringList edits{
            "UPDATE %1 SET v = 'edited' WHERE id = %2", "DELETE FROM %1 WHERE id = %2",
            flags ? "UPDATE %1 SET DELETE_FLG = CASE DELETE_FLG WHEN 'Y' THEN 'N' ELSE 'Y' END WHERE id = %2"
                  : "UPDATE %1 SET v = NULL WHERE id = %2",
            "DELETE FROM %1 WHERE id = %2; INSERT INTO %1 (id, v, ETL_PROC_WID) VALUES (%2, 'made up', 0)"};
        const QString& edit = edits.at(m_roll(0, 3));
        m_rig.warehouseSql(edit.arg(m_rig.table().targetName(), QString::number(m_roll(0, 8))));
    }

    /// At uneven times, and the last exactly one period after the last misdeed.
    void runForOnePeriod()
    {
        const Position end = m_now + m_period;
        while (m_now < end && m_fault.isEmpty()) {
            m_now = std::min(m_now + m_roll(1, 8) * 12 * oneHour, end);
            run([](Step) {});
        }
    }

    void commitSlowWrite()
    {
        if (m_slowWrite)
            m_slowWrite->commit();
        m_slowWrite.reset();
    }

    void passTime()
    {
        const Position length = m_roll(0, 6) * 12 * oneHour;
        if (length > 0 && !m_usesRealClock)
            commitSlowWrite();
        m_now += length;
    }

    void administer()
    {
        TableDefinition& table = m_rig.table();
        passTime();
        switch (m_roll(0, 15)) {
        case 0:
            table.lower = Limit::days(m_roll(2, 7));
            break;
        case 1:
            table.upper = Limit::days(m_roll(0, 1));
            break;
        case 2:
            table.filter = table.filter.isEmpty() ? "ver <> 1" : "";
            break;
        case 3:
            commitSlowWrite();
            if (table.usesImages())
                m_rig.applyScript(ScriptAction::Reinstall);
            break;
        case 4:
            if (table.usesImages())
                table.deletes = DeleteDetection(m_roll(0, 1));
            break;
        case 5:
        case 6:
        case 7:
            if (m_loaded && std::exchange(m_warehouseBackedUp, true))
                m_rig.restore();
            else if (m_loaded)
                m_rig.backUp();
            break;
        case 8:
        case 9:
        case 10:
        case 11:
            backUpOrRestoreSource();
            break;
        case 12:
        case 13:
            stepClock();
            break;
        default:
            break;
        }
    }

    /// Only image tables show a restore that keeps the table itself.
    void backUpOrRestoreSource()
    {
        if (!m_loaded || !m_rig.table().usesImages())
            return;
        commitSlowWrite();
        if (std::exchange(m_sourceBackedUp, true))
            m_rig.restoreSource();
        else
            m_rig.backUpSource();
    }

    /// A year ahead, and some runs later back again.
    void stepClock()
    {
        if (m_usesRealClock)
            return;
        commitSlowWrite();
        m_clockError = std::exchange(m_clockHasBeenWrong, true) ? 0 : 365 * oneDay;
    }

    void run(const Rig::Hook& hook)
    {
        if (m_loaded)
            playFlawBeforeRun();
        RunOptions options{.smallestSlice = 1};
        if (m_hasChunks)
            options.rowsInChunk = 2;
        if (!m_usesRealClock)
            options.clock = [this] { return clock(); };
        const QString result = m_rig.run({}, hook, options);
        if (result.startsWith("failed"))
            m_fault = result;
        if (m_region && m_fault.isEmpty())
            m_fault = m_region->run(options, hook);
        if (result == "crashed")
            return;
        m_loaded = true;
        if (m_flaw == Flaw::ClearsD)
            m_rig.sql("DELETE FROM S_ETL_D_IMG_C1 WHERE id < 6");
        if (m_flaw == Flaw::FillsRFromTheBaseTable)
            m_rig.sql("DELETE FROM S_ETL_R_IMG_C1; INSERT INTO S_ETL_R_IMG_C1 (id, ver, ts) SELECT id, ver, ts FROM t "
                      "WHERE id IN (SELECT id FROM S_ETL_I_IMG_C1)");
    }

    void playFlawBeforeRun()
    {
        if (m_flaw == Flaw::IgnoresTheToken)
            m_rig.sql("UPDATE S_ETL_T_IMG_C1 SET TOKEN = '" + m_rig.warehouse("SELECT TOKEN FROM W_ETL_REFRESH_DT")
                      + "' WHERE WAREHOUSE_ID IS NOT NULL");
        if (m_flaw == Flaw::TakesARestoreForACrash)
            m_rig.warehouseSql("UPDATE W_ETL_REFRESH_DT SET CAPTURE_TOKEN = NULL, SOURCE_TOKEN = '"
                               + m_rig.source("SELECT TOKEN FROM S_ETL_T_IMG_C1 WHERE WAREHOUSE_ID IS NOT NULL")
                               + '\'');
        if (m_flaw == Flaw::IgnoresOpenTransactions)
            m_rig.warehouseSql("UPDATE W_ETL_REFRESH_DT SET HELD_EDGE = NULL");
    }

    Dice m_roll;
    Flaw m_flaw;
    bool m_hasSweep;
    Position m_period = 0;
    bool m_hasChunks = false;
    bool m_warehouseWasEdited = false;
    Rig m_rig;
    std::optional<SecondRegion> m_region;
    std::unique_ptr<Connection> m_slowWriter;
    std::optional<Transaction> m_slowWrite;
    bool m_usesRealClock = false;
    Position m_now = 19000 * oneDay;
    Position m_clockError = 0;
    bool m_clockHasBeenWrong = false;
    int m_writes = 0;
    bool m_loaded = false;
    bool m_warehouseBackedUp = false;
    bool m_sourceBackedUp = false;
    QString m_fault;
};

} // namespace

class ModelTest : public QObject
{
    Q_OBJECT

    static constexpr int featureHistories = 200;

private slots:
    void theWarehouseEndsEqualToTheSource()
    {
        QVERIFY(holds(Rig::scaled(150), [] { RC_ASSERT(RandomHistory(anyOf, Flaw::None, false).play() == ""); }));
    }

    void theSweepHealsWhatNoWindowSees()
    {
        QVERIFY(holds(Rig::scaled(150), [] { RC_ASSERT(RandomHistory(anyOf, Flaw::None, false, true).play() == ""); }));
    }

    void twoRegionsEndEqualInOneTarget()
    {
        DD_NOT_IN_A_LAKE();
        QVERIFY(holds(Rig::scaled(45), [] {
            RC_ASSERT(RandomHistory(anyOf, Flaw::None, false, anyOf(0, 1) == 0).withSecondRegion().play() == "");
        }));
    }

    void anyFeaturesKeepTheirProofsTrue()
    {
        const int first = qEnvironmentVariableIntValue("DELTADESK_SEED");
        const int histories = qEnvironmentVariableIsSet("DELTADESK_CASES")
                                  ? qEnvironmentVariableIntValue("DELTADESK_CASES")
                                  : Rig::scaled(featureHistories);
        int failures = 0;
        for (int seed = first; seed < first + histories && failures < 3; ++seed) {
            if (const QString fault = FeatureHistory(seed).play(); !fault.isEmpty() && ++failures > 0)
                std::cerr << "FAIL in history " << seed << ": " << fault.toStdString() << '\n';
        }
        QCOMPARE(failures, 0);
    }

    void everyPairOfFeaturesOccurs()
    {
        if (warehouseUnderTest() != Backend::Sqlite)
            QSKIP("The other databases have time for only some of the histories.");
        const auto pairsIn = [](int histories) {
            QSet<QString> pairs;
            for (int seed = 0; seed < histories; ++seed) {
                const QStringList names = Features::draw(diceFrom(seed)).names();
                for (const QString& one : names) {
                    for (const QString& other : names)
                        pairs << one + ' ' + other;
                }
            }
            return pairs;
        };
        QCOMPARE((pairsIn(3000) - pairsIn(featureHistories)).values(), QStringList());
    }

    void theModelCatchesACarelessProtocol_data()
    {
        QTest::addColumn<int>("flaw");
        if (backendUnderTest() == Backend::Postgres) {
            QTest::newRow("open transactions ignored") << int(Flaw::IgnoresOpenTransactions);
            return;
        }
        if (backendUnderTest() != Backend::Sqlite)
            QSKIP("This tests the model, so each flaw is planted on one database.");
        QTest::newRow("R filled from the base table") << int(Flaw::FillsRFromTheBaseTable);
        QTest::newRow("the token ignored") << int(Flaw::IgnoresTheToken);
        QTest::newRow("D cleared wholesale") << int(Flaw::ClearsD);
        QTest::newRow("a restore taken for a crash") << int(Flaw::TakesARestoreForACrash);
        QTest::newRow("no sweep") << int(Flaw::NeverSweeps);
    }
    void theModelCatchesACarelessProtocol()
    {
        QFETCH(int, flaw);
        const auto faultWith = [&](int seed, bool isPlanted) {
            return QString::fromStdString(RandomHistory(diceFrom(seed), Flaw(flaw), isPlanted).play());
        };
        QString fault;
        int seed = 0;
        while (fault.isEmpty() && seed < 500)
            fault = faultWith(++seed, true);
        qInfo("History %d: %s", seed, qPrintable(fault));
        DD_CONTAINS(fault, "the warehouse has");
        QCOMPARE(faultWith(seed, false), "");
    }
};

DD_SUITE(ModelTest)

} // namespace dd::test

#include "ModelTest.moc"
