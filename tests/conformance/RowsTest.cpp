#include "models/preview/PreviewExport.h"
#include "models/preview/TimelineStrip.h"
#include "models/project/PrivateColumns.h"
#include "models/verify/RunRows.h"
#include "models/verify/SingleRowLoad.h"
#include "models/verify/TargetPage.h"
#include "models/verify/Trace.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

/// Single rows: browsing them, their versions, their old values, and loading one.
class RowsTest : public QObject
{
    Q_OBJECT

    /// Row 2 is changed for the second run, and again for the third, for which row 3 is deleted.
    static void playThreeRuns(Rig& rig, const std::function<void(TableDefinition&)>& setUp)
    {
        rig.addT(false, setUp);
        rig.fill(3, "2026-01-09 00:00:00");
        rig.run("2026-01-10 12:00:00");
        rig.sql("UPDATE t SET v = 'second', ts = '2026-01-11 00:00:00' WHERE id = 2");
        rig.run("2026-01-11 12:00:00");
        rig.sql("UPDATE t SET v = 'third', ts = '2026-01-12 00:00:00' WHERE id = 2; DELETE FROM t WHERE id = 3");
        rig.run("2026-01-12 12:00:00");
    }

    static void keepHistory(TableDefinition& table) { table.history.emplace(); }

    static QString versionsOf(Rig& rig, const QString& id)
    {
        QStringList texts;
        const Trace trace = Trace::find(rig.project, "t", {{"id", id}});
        for (const RowVersion& version : trace.rows.at(0).versions) {
            QString text = version.note();
            for (const CellChange& change : version.changes)
                text += sameName(change.column, "v") ? change.before.text() + '>' + change.after.text() : QString();
            texts << (version.isDeleted ? text : QString("%1 %2").arg(version.run).arg(text));
        }
        return texts.join(';');
    }

    static QString listed(Rig& rig, TargetQuery query)
    {
        query.table = "t";
        const TargetPage page = TargetPage::read(rig.project, query);
        QStringList texts;
        for (const Row& row : page.rows)
            texts << row[0].text() + '|' + row[1].text();
        return texts.join(';') + (page.hasMore ? "…" : "");
    }

private slots:
    void versionsComeFromTheHistoryOrTheChangeLog()
    {
        for (const bool hasHistory : {true, false}) {
            Rig rig;
            playThreeRuns(
                rig, [&](TableDefinition& table) { hasHistory ? keepHistory(table) : void(table.changeLog = true); });
            QCOMPARE(versionsOf(rig, "2"), "3 second>third;2 v2>second;1 First on record");
            QCOMPARE(versionsOf(rig, "3"), "Deleted;1 First on record");
            const QJsonValue newest =
                Cli({"trace", rig.save(), "t", "id=2", "--json"}).json()["rows"][0]["versions"][0];
            QCOMPARE(newest["values"]["v"].toString(), "third");
        }
    }

    void theTargetIsListedByPagesAndAsOfADay()
    {
        Rig rig;
        playThreeRuns(rig, keepHistory);
        QCOMPARE(listed(rig, {.most = 2}), "1|v1;2|third…");
        QCOMPARE(listed(rig, {.first = 2, .most = 2}), "3|v3");
        QCOMPARE(listed(rig, {.sortColumn = "v", .descending = true}), "3|v3;1|v1;2|third");
        QCOMPARE(listed(rig, {.terms = {{"v", "third"}}}), "2|third");
        QCOMPARE(listed(rig, {.asOf = "2026-01-09"}), "1|v1;2|v2;3|v3");
        QCOMPARE(listed(rig, {.asOf = "2026-01-11"}), "1|v1;2|second;3|v3");
        QCOMPARE(listed(rig, {.asOf = "2026-01-12 11:59:59Z"}), "1|v1;2|second;3|v3");
        QCOMPARE(listed(rig, {.asOf = "2026-01-12 12:00:00Z"}), "1|v1;2|third");
        QVERIFY(errorOf([&] { listed(rig, {.asOf = "last week"}); }));

        rig.sql("INSERT INTO t VALUES (9, 'only here', 0, '2026-01-12 00:00:00')");
        for (const char* key : {"3", "9"})
            QCOMPARE(tablesWithKey(rig.project, key), QStringList(rig.table().name));
        for (const char* key : {"4", "no number"})
            QCOMPARE(tablesWithKey(rig.project, key), QStringList());
    }

    void anOverwrittenRowOfARunHasItsValuesFromTheHistory()
    {
        Rig rig;
        playThreeRuns(rig, keepHistory);
        const RunRows rows = RunRows::read(rig.project, 2, "t", 100);
        QCOMPARE(rows.entries.size(), 1);
        QCOMPARE(rows.entries[0].stateText(), "Overwritten by run 3");
        QVERIFY(rows.entries[0].hasValues);
        QCOMPARE(rows.entries[0].values[1].text(), "second");
        QVERIFY(!rows.summary().contains("no longer has"));
    }

    void anExportOfChangesHasTheOldValues()
    {
        Rig rig;
        playThreeRuns(rig, {});
        rig.sql("UPDATE t SET v = 'fourth', ts = '2026-01-13 00:00:00' WHERE id = 2; INSERT INTO t VALUES (5, 'new', "
                "0, '2026-01-13 00:00:00')");
        const QString path = rig.folder.filePath("rows.csv");
        QCOMPARE(Cli({"preview", rig.save(), "t", "--csv", path}).status(), 0);
        const QString csv = contentsOf(path);
        DD_CONTAINS(csv, "reason,old v,old ver,old ts\r\n");
        QVERIFY2(csv.contains(QRegularExpression("changed,2,fourth,.*,third,0,2026-01-12")), qPrintable(csv));
        DD_CONTAINS(csv, "Created since the last run,,,\r\n");
    }

    /// The warehouse keeps such values until they are purged.
    void noneOfThemShowsAColumnThatHasBecomePrivate()
    {
        for (const bool isHashed : {false, true}) {
            Rig rig;
            playThreeRuns(rig, keepHistory);
            rig.project.setKeyring(std::make_shared<Keyring>());
            rig.project.source.keyring->set(rig.project.hashKeyIdentity(), {.password = "key"});
            isHashed ? void(rig.table().rules = parseRules({"hash:v"})) : excludeColumns(rig.table(), {"v"});

            QString shown = versionsOf(rig, "2") + listed(rig, {}) + listed(rig, {.asOf = "2026-01-11"});
            QCOMPARE(listed(rig, {.terms = {{"v", "third"}}}), "");
            for (const RunRows::Entry& entry : RunRows::read(rig.project, 2, "t", 100).entries)
                shown += textOf({entry.values});
            const PreviewPtr preview = rig.preview("2026-01-13 00:00:00");
            const QString path = rig.folder.filePath("rows.csv");
            exportPreview(path, rig.project, *preview, preview->window,
                          selectRows(*preview, preview->window, RowQuery::allReported()));
            shown += contentsOf(path);
            QVERIFY2(!shown.contains(QRegularExpression("second|third")), qPrintable(shown));
            QCOMPARE(listed(rig, {}).contains("…"), isHashed); // NULL would say that the clear values are gone.
        }
    }

    void oneRowIsLoadedAndItsFindingClosed()
    {
        Rig rig;
        playThreeRuns(rig, leaveToTheWindow);
        rig.sql("INSERT INTO t VALUES (7, 'lost', 0, '2025-01-01 00:00:00'), (8, 'lost', 0, '2025-01-01 00:00:00')");
        QCOMPARE(verifyTable(rig.project, "t").counts.missing, 2);
        DD_CONTAINS(errorOf([&] { loadRow(rig.project, "t", {{"v", "lost"}}); }).value().text(), "Several rows");
        DD_CONTAINS(errorOf([&] { loadRow(rig.project, "t", {{"id", "99"}}); }).value().text(), "no such row");

        const QString project = rig.save();
        QCOMPARE(Cli({"trace", project, "t", "id=7", "--load", "--json"}).json()["rows"][0]["status"].toString(),
                 "loaded");
        QCOMPARE(rig.warehouse("SELECT id FROM W_t WHERE v = 'lost'"), "7");
        QCOMPARE(recordedFindings(rig.project, "t").evidence.wrongRows(), 1);
        QCOMPARE(rig.history().digests(1).at(0).corrected, 1);
        QCOMPARE(rig.history().runsOf(rig.table().checkpointKey()).size(), 3);

        loadRow(rig.project, "t", {{"id", "8"}});
        const Evidence evidence = recordedFindings(rig.project, "t").evidence;
        QVERIFY(evidence.wrongRows() == 0 && !evidence.provenAt); // Nothing has compared the table since.
    }

    void noRowIsLoadedPastTheFilterOrIntoAnAppend()
    {
        Rig rig;
        playThreeRuns(rig, [](TableDefinition& table) { table.filter = "id < 5"; });
        rig.sql("INSERT INTO t VALUES (7, 'unwanted', 0, '2026-01-13 00:00:00')");
        QVERIFY(!Trace::find(rig.project, "t", {{"id", "7"}}).rows.at(0).canBeLoaded);
        DD_CONTAINS(errorOf([&] { loadRow(rig.project, "t", {{"id", "7"}}); }).value().text(), "no such row");
        rig.table().filter.clear();
        DD_CONTAINS(errorOf([&] { loadRow(rig.project, "t", {{"id", "7"}}); }).value().text(), "full load");

        Rig append;
        playThreeRuns(append, [](TableDefinition& table) { table.load = LoadMode::Append; });
        DD_CONTAINS(errorOf([&] { loadRow(append.project, "t", {{"id", "1"}}); }).value().text(), "merges");
    }

    void aSummaryAnswersForOtherPruneDaysAsAPreviewWould()
    {
        Rig rig;
        rig.addT(false, leaveToTheWindow);
        rig.run("2026-01-20 07:00:00");
        for (int id = 1; id <= 40; ++id)
            rig.sql(QString("INSERT INTO t VALUES (%1, 'v', 0, '%2')")
                        .arg(id)
                        .arg(stampText(DeltaScale().parse("2026-01-21 07:00:00") - id * 12 * oneHour)));
        const PreviewPtr preview = rig.preview("2026-01-21 12:00:00");
        const PreviewSummary summary = PreviewSummary::of(*preview, preview->window);
        const SharedAxis axis = SharedAxis::fitting({&summary}, Limit::days(5)).value();
        for (const int days : {1, 4, 5, 9, 19}) {
            const PreviewPtr fresh = rig.preview("2026-01-21 12:00:00", {.lower = Limit::days(days)});
            const VerdictCounts counts = fresh->counts(fresh->window);
            QVERIFY(summary.forecastWith(Limit::days(days))->counts == counts);
            const TimelineStrip strip = TimelineStrip::of(summary, summary.windowWith(Limit::days(days)), axis, 100);
            QCOMPARE(strip.missesEarlierRows, counts[Verdict::Missed] > std::ssize(strip.missedMarks));
            for (const double mark : strip.missedMarks)
                QVERIFY(mark <= strip.overlapFrom);
            for (const double mark : strip.lateMarks)
                QVERIFY(mark > strip.overlapFrom && mark <= strip.lastRun);
        }
        QVERIFY(!summary.forecastWith(Limit::days(36)));

        // Beside tables that ran a month later, it keeps its own last run.
        const SharedAxis later{axis.scale, axis.from + 30 * oneDay, axis.to + 30 * oneDay, axis.lastRun + 30 * oneDay};
        QVERIFY(TimelineStrip::of(summary, summary.window, later, 100).lastRun < 0);
    }
};

DD_SUITE(RowsTest)

} // namespace dd::test

#include "RowsTest.moc"
