#include "ui/timeline/Timeline.h"

#include "models/admin/RefreshValue.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/ui/Console.h"
#include "ui/timeline/SummaryLine.h"

namespace dd::test {

/// The Window subtab, on a table with one late row and one that 5 days miss and 7 catch.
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
        QTRY_COMPARE(listed(), 3);
        DD_CONTAINS(sentence(), "1 older row will be missed; 7 days would catch it");
    }

    void cleanup()
    {
        console.reset();
        rig.reset();
    }

    void draggingIsAWhatIfUntilApplied()
    {
        const PreviewPtr loaded = session().preview();
        drag(timeline(), refreshed - 5 * oneDay, refreshed - 6 * oneDay - 12 * oneHour);
        DD_CONTAINS(sentence(), "would load 3 rows, 2 rescued");
        DD_CONTAINS(sentence(),
                    "6 days 12 h against the saved 5 days: 1 more caught, 1 more read again. Not applied yet.");
        QCOMPARE(console->find<QLineEdit>("whatIfLower")->text(), "6d12h");
        QCOMPARE(timeline()->scene().saved.value().from, refreshed - 5 * oneDay);
        QCOMPARE(session().preview(), loaded);
        QVERIFY(!session().isLoading());
        QVERIFY(!console->window.isWindowModified());

        console->click("applyWhatIf");
        QCOMPARE(console->project().tables[0].lower, Limit{156 * oneHour});
        console->trigger("undo");
        QVERIFY(!console->window.isWindowModified());
        DD_CONTAINS(sentence(), "will be missed");
    }

    void theSuggestionIsALinkAndRunAsksAboutIt()
    {
        QWidget* summary = console->find("summary");
        const int linkStart = summary->fontMetrics().horizontalAdvance(sentence().section("7 days", 0, 0));
        QTest::mouseClick(summary, Qt::LeftButton, {}, {5, 8});
        QVERIFY(!session().whatIf().isWhatIf());
        QTest::mouseClick(summary, Qt::LeftButton, {}, {linkStart + 100, 8});
        QCOMPARE(session().whatIf().lower, Limit::days(7));

        console->trigger("run");
        DD_CONTAINS(console->answer("Run as saved"), "not applied");
        console->settle();
        QCOMPARE(rig->warehouse("SELECT COUNT(*) FROM W_t"), "2");
        console->type("whatIfLower", "20d");
        console->trigger("run");
        console->answer("Apply and run");
        console->settle();
        QCOMPARE(rig->loaded(), rig->wanted());
    }

    void keysAndFieldsMoveBothEdges()
    {
        QTest::keyClick(timeline(), Qt::Key_Left);
        QTest::keyClick(timeline(), Qt::Key_Left);
        QCOMPARE(console->find<QLineEdit>("whatIfLower")->text(), "7d");
        DD_CONTAINS(sentence(), "2 rescued");
        QTest::keyClick(timeline(), Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(!session().window().inputs.upper.isZero());
        console->type("whatIfUpper", "2d");
        QVERIFY(session().preview()->counts(session().window())[Verdict::Held] > 0);
        console->click("resetWhatIf");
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
        console->click("moreWhatIfs");
        console->type("whatIfRefresh", DeltaScale().text(refreshed - 3 * oneDay));
        QTest::keyClick(console->find("whatIfRefresh"), Qt::Key_Return);
        QTRY_VERIFY(sentence().contains("would load 3 rows, 1 rescued"));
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
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Verdict\tid\tv\tver\tts\tWhy\nNew\t"));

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
        console->click("measureCost");
        QTRY_COMPARE(console->cell("pruneCost", 0, 3), "1");
        drag(timeline("pruneTimeline"), refreshed - 5 * oneDay, refreshed - 3 * oneDay);
        QCOMPARE(console->find<QSpinBox>("prune-days")->value(), 3);
        console->type("prune-days", "7");
        DD_CONTAINS(sentence("pruneSummary"), "2 rescued");
    }
};

DD_SUITE(TimelineTest)

} // namespace dd::test

#include "TimelineTest.moc"
