#include "models/window/Stamp.h"
#include "tests/support/Property.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// What holds over random histories.
class PropertiesTest : public QObject
{
    Q_OBJECT

    static constexpr Position start = 20'000 * oneDay;

    /// Any write at all, to a few keys: on time, late, far too late, in the future, or with no new stamp or version.
    static void writeAtRandom(Rig& rig, Position now)
    {
        const QString id = QString::number(anyOf(1, 12));
        const QString value = QString::number(anyOf(0, 4));
        const QString stamp = anyOf(0, 12) == 0 ? "NULL" : '\'' + stampText(now - anyOf(-2, 18) * 12 * oneHour) + '\'';
        const bool exists = !rig.source("SELECT 1 FROM t WHERE id = " + id).isEmpty();
        const int action = anyOf(0, 5);
        if (!exists)
            rig.sql(QString("INSERT INTO t VALUES (%1, '%2', 0, %3)").arg(id, value, stamp));
        else if (action == 0)
            rig.sql("DELETE FROM t WHERE id = " + id);
        else if (action == 1)
            rig.sql(QString("UPDATE t SET v = '%2' WHERE id = %1").arg(id, value));
        else if (action == 2 && rig.source("SELECT 1 FROM t WHERE id = 100 + " + id).isEmpty())
            rig.sql("UPDATE t SET id = 100 + id WHERE id = " + id);
        else
            rig.sql(QString("UPDATE t SET v = '%2', ver = ver + 1, ts = %3 WHERE id = %1").arg(id, value, stamp));
    }

    static void addAnyMergeTable(Rig& rig)
    {
        const bool images = anyOf(0, 1) && Rig::hasImages();
        rig.addT(images, [&](TableDefinition& table) {
            table.deletes = DeleteDetection(anyOf(images ? 0 : 1, 2));
            table.onDelete = DeleteAction(anyOf(0, 1));
            table.deltaKind = !images && anyOf(0, 2) == 0 ? DeltaKind::Day : DeltaKind::Timestamp;
            table.filter = anyOf(0, 2) == 0 ? "v <> '0'" : "";
        });
    }

private slots:
    void thePreviewForetellsTheRun()
    {
        QVERIFY(holds(Rig::scaled(80), [] {
            Rig rig;
            addAnyMergeTable(rig);
            Position now = start;
            for (int round = 0; round < 5; ++round) {
                now += anyOf(0, 6) * 12 * oneHour;
                for (int writes = anyOf(0, 9); writes > 0; --writes)
                    writeAtRandom(rig, now);
                // The limits are tried as a what-if first, as a drag would.
                const PreviewPtr preview = rig.preview(stampText(now));
                rig.table().lower = Limit::days(anyOf(1, 7));
                rig.table().upper = Limit::days(anyOf(0, 3) / 2);
                const VerdictCounts foretold = preview->counts(preview->whatIf(*rig.table().lower, *rig.table().upper));
                rig.run(stampText(now));
                const LoadCounts& done = rig.last.counts;
                RC_ASSERT(rig.last.error.text().toStdString() == "");
                RC_ASSERT(foretold[Verdict::New] + foretold[Verdict::Changed] + foretold[Verdict::Late]
                          == done.inserted + done.updated);
                RC_ASSERT(foretold[Verdict::Late] == done.late);
                RC_ASSERT(foretold[Verdict::Deleted] == done.deleted);
            }
        }));
    }

    void theChangeLogSumsToTheLiveTotal()
    {
        QVERIFY(holds(Rig::scaled(40), [] {
            Rig rig;
            addAnyMergeTable(rig);
            for (int round = 0; round < 6; ++round) {
                const Position now = start + round * oneDay;
                for (int writes = anyOf(0, 9); writes > 0; --writes)
                    writeAtRandom(rig, now);
                rig.table().changeLog = anyOf(0, 3) > 0;
                rig.run(stampText(now), {}, {.full = anyOf(0, 5) == 0});
                RC_ASSERT(rig.last.error.text().toStdString() == "");
                const QString live = rig.table().onDelete == DeleteAction::Flag ? " WHERE DELETE_FLG = 'N'" : "";
                if (rig.table().changeLog)
                    RC_ASSERT(
                        rig.warehouse("SELECT COALESCE(SUM(CHANGE_SIGN * (id + 1000 * ver)), 0) FROM W_t_CHG")
                            .toStdString()
                        == rig.warehouse("SELECT COALESCE(SUM(id + 1000 * ver), 0) FROM W_t" + live).toStdString());
            }
        }));
    }

    void appendNeverRepeatsOrSkipsARow()
    {
        QVERIFY(holds(Rig::scaled(40), [] {
            Rig rig;
            const auto kind = DeltaKind(anyOf(0, 2));
            const Position unit = kind == DeltaKind::Pointer ? 1 : oneDay;
            rig.addT(false, [&](TableDefinition& table) {
                table.load = LoadMode::Append;
                table.deltaKind = kind;
                table.deltaColumns = QStringList{kind == DeltaKind::Pointer ? "id" : "ts"};
            });
            Position now = start;
            int id = 0;
            for (int round = 0; round < 6; ++round) {
                now += anyOf(0, 4) * 12 * oneHour;
                // Rows commit late, but by less than the smallest upper limit.
                for (int writes = anyOf(0, 4); writes > 0; --writes)
                    rig.sql(QString("INSERT INTO t VALUES (%1, 'x', 0, '%2')")
                                .arg(QString::number(++id), stampText(now - anyOf(0, 23) * oneHour)));
                rig.table().upper = Limit{anyOf(2, 4) * unit};
                const auto fatal = Step(anyOf(0, 15));
                rig.run(stampText(now), [&](Step step) { step == fatal ? throw Rig::Crash() : void(); },
                        {.full = anyOf(0, 4) == 0});
            }
            rig.table().upper = Limit{kind == DeltaKind::Pointer ? 0 : oneDay};
            rig.run(stampText(now + 9 * oneDay));
            RC_ASSERT(rig.loaded().toStdString() == rig.wanted().toStdString());
        }));
    }
};

DD_SUITE(PropertiesTest)

} // namespace dd::test

#include "PropertiesTest.moc"
