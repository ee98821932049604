#include "ui/timeline/Timeline.h"

#include "models/admin/RefreshValue.h"
#include "models/verify/Advice.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"
#include "ui/timeline/SummaryLine.h"

namespace dd::test {

/// The Next run subtab, on a table with one late row and one that 5 days miss and 7 catch.
class TimelineTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Rig> rig;
    std::unique_ptr<Console> console;
    Position refreshed = 0;

    Timeline* timeline(const char* name = "timeline") { return console->find<Timeline>(name); }
    QString sentence(const char* name = "summary") { return console->find<SummaryLine>(name)->text(); }
    PreviewSession& session() { return console->window.workspace()->preview(); }
    int listed() { return console->find<Grid>("previewGrid")->model()->rowCount(); }
    static QPoint pointAt(Timeline* plot, Position position)
    {
        return {qRound(plot->pixelOf(position)), plot->axisRect()->center().y()};
    }

    static void drag(Timeline* plot, Position from, Position to)
    {
        plot->replot();
        QTest::mousePress(plot, Qt::LeftButton, {}, pointAt(plot, from));
        QTest::mouseMove(plot, pointAt(plot, to));
        QTest::mouseRelease(plot, Qt::LeftButton, {}, pointAt(plot, to));
    }

private slots:
    void init()
    {
        rig = std::make_unique<Rig>();
        rig->addT(false, leaveToTheWindow);
        refreshed = floorTo(systemTime(), oneDay) - oneDay;
        rig->run(DeltaScale().text(refreshed));
        int id = 0;
        for (const auto& [value, age] :
             {std::pair("<b>new</b>", -oneHour), {"late", oneDay}, {"missed", 6 * oneDay + oneHour}})
            rig->application->execute("INSERT INTO t VALUES (?, ?, 0, ?)",
                                      {++id, QString(value), DeltaScale().text(refreshed - age)});
        console = std::make_unique<Console>();
        console->open(rig->save());
        console->openTable("t");
        QTRY_COMPARE(listed(), 3);
        DD_CONTAINS(sentence(), "The next run loads 2 rows and misses 1.");
    }

    void cleanup()
    {
        console.reset();
        rig.reset();
    }

    void aDraggedEdgeIsAnUnsavedChange()
    {
        const PreviewPtr loaded = session().preview();
        drag(timeline(), refreshed - 5 * oneDay, refreshed - 6 * oneDay - 12 * oneHour);
        QCOMPARE(sentence(), "The next run would load 3 rows. Compared with 5 days: 1 more caught, 1 more read again.");
        QCOMPARE(timeline()->scene().saved.value().from, refreshed - 5 * oneDay);
        QCOMPARE(session().preview(), loaded);
        QVERIFY(!session().isLoading());
        QCOMPARE(console->project().tables[0].lower, Limit{156 * oneHour});
        QTRY_COMPARE(console->text("unsavedGist"), "t: Overlap, set to 156h.");

        console->trigger("undo");
        QCOMPARE(console->banner(), "Undone: limits of t.");
        QVERIFY(!console->window.isWindowModified());
        DD_CONTAINS(sentence(), "misses 1");

        QTest::keyClick(timeline(), Qt::Key_Left);
        QTest::keyClick(timeline(), Qt::Key_Right);
        QVERIFY(!console->window.isWindowModified());
    }

    void thereIsOneRecommendationAndRunSavesIt()
    {
        const Limit advised = Advice::read(rig->project, "t").recommended.value();
        QCOMPARE(advised, Limit::days(10));
        QCOMPARE(console->find<QPushButton>("tryRecommended")->text(), "Try 10 days");
        DD_CONTAINS(Cli({"preview", rig->project.file, "t"}).out(),
                    "the recommended overlap of 10 days would catch 1 row");
        console->click("tryRecommended");
        QCOMPARE(console->find<QPushButton>("runButton")->text(), "▶ Save and run");
        console->click("runButton");
        console->settle();
        QCOMPARE(rig->loaded(), rig->wanted());
        QCOMPARE(ProjectFile(console->project().file).load().tables[0].lower, advised);
        QVERIFY(rig->history().runs(1).at(0).tables.at(0).warnings.isEmpty());
    }

    void aRunThatLeavesRowsBehindSaysSoAndOffersToLoadThem()
    {
        console->trigger("run");
        console->settle();
        QTRY_VERIFY(console->text("runHeadline").contains("Still missed: 1 row."));
        DD_CONTAINS(console->cell("changes", 0, 1), "1 row is still missed");
        console->click("runStep");
        console->answer("Repair");
        console->settle();
        QCOMPARE(rig->loaded(), rig->wanted());
        QTRY_VERIFY(console->cell("history", 0, 0).contains("repair · 1 row"));
    }

    void aMissedRowOutOfViewHasAMarkThatLeadsToIt()
    {
        console->window.workspace()->setPruneDays(1);
        rig->application->execute("UPDATE t SET ts = ? WHERE id = 3", {DeltaScale().text(refreshed - 13 * oneDay)});
        rig->application->execute("DELETE FROM t WHERE id = 2");
        console->trigger("preview");
        console->settle();
        timeline()->fit();
        timeline()->replot();
        QVERIFY(timeline()->pixelOf(refreshed - 13 * oneDay) < 0);
        const int line = timeline()->fontMetrics().height();
        QTest::mouseClick(timeline(), Qt::LeftButton, {},
                          timeline()->axisRect()->topLeft() + QPoint(20, 2 * line + 36));
        QVERIFY(timeline()->pixelOf(refreshed - 13 * oneDay) > timeline()->axisRect()->left());
        QTRY_COMPARE(listed(), 1);
        QCOMPARE(console->cell("previewGrid", 0, 2), "missed");
    }

    void keysAndFieldsMoveBothEdges()
    {
        QTest::keyClick(timeline(), Qt::Key_Left);
        QTest::keyClick(timeline(), Qt::Key_Left);
        QCOMPARE(console->find<QLineEdit>("whatIfLower")->text(), "7d");
        DD_CONTAINS(sentence(), "would load 3 rows.");
        QTest::keyClick(timeline(), Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(!session().window().inputs.upper.isZero());
        console->type("whatIfUpper", "2d");
        QVERIFY(session().preview()->counts(session().window())[Verdict::Held] > 0);
        console->click("discardChanges");
        QCOMPARE(console->find<QLineEdit>("whatIfLower")->text(), "5d");
    }

    void aLimitBeyondTheLoadedRangeReadsMore()
    {
        rig->application->execute("INSERT INTO t VALUES (4, 'ancient', 0, ?)",
                                  {DeltaScale().text(refreshed - 300 * oneDay)});
        console->type("whatIfLower", "365d");
        QTRY_VERIFY(sentence().contains("would load 4 rows"));
    }

    void anotherRefreshValue()
    {
        console->trigger("showWhatIfs");
        console->type("whatIfRefresh", DeltaScale().text(refreshed - 3 * oneDay));
        QTest::keyClick(console->find("whatIfRefresh"), Qt::Key_Return);
        QTRY_VERIFY(sentence().contains("would load 3 rows."));
        QCOMPARE(readRefresh(rig->project, "t"), DeltaScale().text(refreshed));
    }

    void theGridFiltersCopiesAndExports()
    {
        timeline()->replot();
        QTest::mouseClick(timeline(), Qt::LeftButton, {}, pointAt(timeline(), refreshed - oneDay + oneHour / 2));
        QTRY_COMPARE(listed(), 1);
        QCOMPARE(console->cell("previewGrid", 0, 2), "late");
        console->click("clearSpan");
        console->type("findRows", "<B>");
        QTRY_COMPARE(console->cell("previewGrid", 0, 2), "<b>new</b>");
        console->find<Grid>("previewGrid")->selectAll();
        console->find<Grid>("previewGrid")->copy();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Result\tid\tts\tWhy\tv\tver\nNew\t"));

        for (const auto& [action, file, start] : {std::tuple("exportRows", "a.csv", "\xEF\xBB\xBF"),
                                                  {"exportPng", "a.png", "\x89PNG"},
                                                  {"exportPdf", "a.pdf", "%PDF"}}) {
            console->trigger(action);
            console->pickFile(rig->folder.filePath(file));
            const QString path = rig->folder.filePath(file);
            QTRY_VERIFY(console->banner().contains(path));
            QVERIFY(contentsOf(path).startsWith(start));
        }
        QCOMPARE(contentsOf(rig->folder.filePath("a.csv")).count('\n'), 2);
    }

    void pruneDaysAndItsTimelineFollowEachOther()
    {
        console->showTab("tabs", 1);

        QTRY_COMPARE(console->cell("pruneCost", 0, 3), "1");
        drag(timeline("pruneTimeline"), refreshed - 5 * oneDay, refreshed - 3 * oneDay);
        QCOMPARE(console->find<QSpinBox>("prune-days")->value(), 3);
        console->type("prune-days", "7");
        DD_CONTAINS(sentence("pruneSummary"), "would load 3 rows.");
        QTRY_COMPARE(console->cell("pruneCost", 0, 2), "2");
    }
};

DD_SUITE(TimelineTest)

} // namespace dd::test

#include "TimelineTest.moc"
