#include "models/training/RealCommits.h"
#include "models/verify/Advice.h"
#include "tests/support/Cli.h"
#include "tests/support/CommitTracking.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

class CommitTimesTest : public QObject
{
    Q_OBJECT

    static void commitLate(Rig& rig, int firstId, int lastId, const QString& lag)
    {
        rig.sql(QString("INSERT INTO t SELECT n, 'v', 0, LOCALTIMESTAMP - %3 FROM generate_series(%1, %2) n")
                    .arg(firstId)
                    .arg(lastId)
                    .arg(lag));
    }

private slots:
    void checkSaysHowToTurnThemOn()
    {
        Rig rig;
        rig.addT();
        DD_CONTAINS(Cli({"check", rig.save()}).out(), "ALTER SYSTEM SET track_commit_timestamp = on;");
        QVERIFY(!Advice::read(rig.project, "t").measured);

        Rig tracked;
        trackCommits(tracked);
        tracked.addT();
        QVERIFY(!Cli({"check", tracked.save()}).out().contains("track_commit_timestamp"));
    }

    void theAdviceRestsOnThemBeforeTheFirstRun()
    {
        Rig rig;
        trackCommits(rig);
        rig.project.preferences.pruneDays = 30;
        rig.addT();
        commitLate(rig, 1, 1000, "n * interval '1 day'"); // As a restore does.
        commitLate(rig, 2001, 2020, "interval '1 second'");
        commitLate(rig, 3001, 3001, "interval '3 days'");
        commitLate(rig, 4001, 4001, "interval '7 years'");
        const QJsonObject json = Cli({"advise", rig.save(), "t", "--json"}).json();
        QCOMPARE(json["worstLatenessSeconds"].toInt() / 3600, 72);
        QCOMPARE(json["recommendedPruneDays"], 5);
        QCOMPARE(json["measuredRows"], 1022);
        QCOMPARE(json["outliers"], 1);
        DD_CONTAINS(json["advice"].toString(), "Bulk loads of old rows are left out (1,000 rows)");
    }

    void theTimelineHasStampsAndCommits()
    {
        Rig rig;
        trackCommits(rig);
        leaveToTheWindow(rig.addT());
        commitLate(rig, 1, 1, "interval '1 hour'");
        rig.run({});
        commitLate(rig, 2, 2, "interval '2 days'");
        commitLate(rig, 3, 3, "interval '9 days'");
        const PreviewPtr preview = rig.preview({});
        QVERIFY(preview->hasCommitTimes);
        const stage::Frame frame = frameOfCommits(rig.project, *preview, preview->window);
        QCOMPARE(frame.stateOf("1"), stage::Stroke::State::Loaded);
        QCOMPARE(frame.stateOf("2"), stage::Stroke::State::Rescued);
        QCOMPARE(frame.stateOf("3"), stage::Stroke::State::Lost);
        QCOMPARE((frame.strokes.front().commit.value() - frame.strokes.front().stamp) / oneHour, 9 * 24);
    }
};

DD_SUITE(CommitTimesTest)

} // namespace dd::test

#include "CommitTimesTest.moc"
