#include "models/window/Stamp.h"
#include "tests/bench/Bench.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "ui/shell/MainWindow.h"
#include "ui/tables/PruneDaysRuler.h"
#include "ui/timeline/Timeline.h"
#include "ui/widgets/Grid.h"
#include "ui/widgets/TabPages.h"

#include <QTest>

namespace dd::test {
namespace {

/// Notes the longest time for which the event loop did not turn.
class StallWatch
{
public:
    StallWatch()
    {
        QObject::connect(&m_tick, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_since.restart()); });
        m_since.start();
        m_tick.start(1);
    }
    QString figure() const { return QString("%1 ms").arg(m_longest); }

private:
    QTimer m_tick;
    QElapsedTimer m_since;
    qint64 m_longest = 0;
};

void waitUntil(const std::function<bool()>& condition)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] { loop.exit(condition() ? 0 : 1); });
    poll.start(2);
    while (loop.exec() != 0) {
    }
}

/// Drags from `point`, a frame for each step, and prints how long the frames took.
void benchDrag(QWidget* widget, QPoint point, int step)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, point);
    std::vector<double> frames;
    for (int frame = 0; frame < 80; ++frame) {
        point.rx() += frame / 20 % 2 == 0 ? step : -step;
        frames.push_back(1000 * secondsOf([&] {
                             QTest::mouseMove(widget, point);
                             for (int turn = 0; turn < 3; ++turn) // The move, the replot, the paint.
                                 QCoreApplication::processEvents();
                         }));
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, point);
    std::ranges::sort(frames);
    printFigure("A frame of a drag, median and worst",
                QString::asprintf("%.1f ms, %.1f ms", frames[frames.size() / 2], frames.back()));
}

/// Ten columns, all within the last 20 days and loaded; then one row in a hundred changes.
QString prepareConsoleBench(Rig& rig, int rows)
{
    rig.project.preferences.pruneDays = 20;
    const Position refresh = floorTo(systemTime(), oneDay) - oneDay;
    rig.sql(QString("CREATE TABLE t (id TEXT PRIMARY KEY, ts STAMP, ver INTEGER, a TEXT, b TEXT, c TEXT, d TEXT, e "
                    "TEXT, amount DECIMAL(14,2), n INTEGER); "
                    "WITH RECURSIVE s(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM s WHERE i < %1) INSERT INTO t SELECT "
                    "printf('1-%07X', i), "
                    "datetime(%2 - (%1 - i) * 1700000 / %1, 'unixepoch'), 0, 'First ' || i, 'Last ' || (i % 9973), "
                    "'Street ' || (i % 977), 'City ' || (i % 97), "
                    "hex(randomblob(8)), i % 100000 / 100.0, i FROM s; CREATE INDEX t_ts ON t (ts)")
                .arg(rows)
                .arg(refresh / oneSecond));
    rig.add("t");
    const QString path = rig.save();
    if (Cli({"run", path, "--as-of", stampText(refresh)}).status() != 0)
        qFatal("The first load failed");
    rig.sql("UPDATE t SET ver = 1 WHERE n % 100 = 0");
    return path;
}

} // namespace

void benchConsoleRun(int rows)
{
    Rig rig(Backend::Postgres, Backend::Postgres);
    std::optional<MainWindow> window;
    printFigure("Start to the drawn overview of a new demo",
                QString::asprintf("%.2f s", secondsOf([&] {
                                      window.emplace(ConsolePlaces{rig.folder.filePath("console.ini"),
                                                                   rig.folder.filePath("demo"), rig.folder.path()});
                                      window->openDemo();
                                      window->show();
                                      waitUntil([&] {
                                          const auto* ruler = window->findChild<PruneDaysRuler*>();
                                          return ruler && ruler->hasHandle();
                                      });
                                      window->repaint();
                                  })));

    generateTable(rig, rows);
    rig.add("t");
    window->openProject(rig.save());
    Workspace& workspace = *window->workspace();
    waitUntil([&] { return workspace.status().has_value(); });
    qint64 extracted = 0;
    const auto counting =
        QObject::connect(&workspace.run(), &RunJob::extracted,
                         [&](const QString&, const Progress& progress) { extracted = progress.rows; });
    workspace.startRun({});
    waitUntil([&] { return extracted > rows / 2 || !workspace.isWriting(); });
    printFigure("Stop, halfway through " + rowsText(rows),
                QString::asprintf("%.2f s", secondsOf([&] {
                                      workspace.stop();
                                      waitUntil([&] { return !workspace.isWriting(); });
                                  })));
    const StallWatch stalls;
    workspace.startRun({});
    waitUntil([&] { return !workspace.isWriting(); });
    printFigure("Longest stall during the whole run", stalls.figure());
    QObject::disconnect(counting);
    if (rig.warehouse("SELECT COUNT(*) FROM W_t").toInt() != rows)
        qFatal("The rows did not arrive");
}

void benchManyTables(int tables)
{
    Rig rig(Backend::Sqlite, Backend::Sqlite);
    rig.project.preferences.pruneDays = 30;
    const QString yesterday = stampText(systemTime() - oneDay);
    Transaction creation(*rig.application, TransactionKind::Write);
    for (int i = 0; i < tables; ++i) {
        rig.sql(QString("CREATE TABLE t%1 (id INTEGER PRIMARY KEY, ts STAMP); WITH RECURSIVE s(i) AS (SELECT 1 UNION "
                        "ALL SELECT i + 1 FROM s WHERE i < 150) INSERT INTO t%1 SELECT i, datetime('%2', -7 * i || ' "
                        "hours') FROM s")
                    .arg(i)
                    .arg(yesterday));
        rig.project.tables.push_back({.name = QString("t%1").arg(i), .key = {"id"}, .deltaColumns = {"ts"}});
    }
    creation.commit();
    const QString path = rig.save();
    QProcess run;
    run.setStandardOutputFile(QProcess::nullDevice());
    run.setStandardErrorFile(QProcess::nullDevice());
    run.start(DELTADESK_CLI, {"run", path});
    if (!run.waitForFinished(-1) || run.exitCode() != 0)
        qFatal("The first load failed");

    MainWindow window({rig.folder.filePath("console.ini"), rig.folder.path(), rig.folder.path()});
    window.resize(1280, 720);
    window.show();
    printFigure(QString("Opening a project of %1 tables").arg(tables), QString::asprintf("%.2f s", secondsOf([&] {
                                                                                             window.openProject(path);
                                                                                             QTest::qWait(1);
                                                                                         })));
    const Workspace& workspace = *window.workspace();
    const StallWatch stalls;
    QScrollBar* bar = window.findChild<Grid*>("tables")->verticalScrollBar();
    printFigure("Their health", QString::asprintf("%.1f s", secondsOf([&] {
                                                      waitUntil([&] { return workspace.status().has_value(); });
                                                  })));
    printFigure("Their first 200 previews", QString::asprintf("%.1f s", secondsOf([&] {
                                                                  waitUntil([&] {
                                                                      bar->setValue((bar->value() + 7) % 200);
                                                                      return workspace.previewSummaries().of("t199")
                                                                             != nullptr;
                                                                  });
                                                              })));
    printFigure("The rest", QString::asprintf("%.1f s", secondsOf([&] {
                                                  waitUntil([&] { return !workspace.previewSummaries().isReading(); });
                                              })));
    printFigure("Longest stall while the list fills and scrolls", stalls.figure());

    auto* ruler = window.findChild<PruneDaysRuler*>();
    QTest::qWait(200);
    const int pixelsOfADay = qCeil(ruler->pixelOfDays(1) - ruler->pixelOfDays(2));
    benchDrag(ruler, {qRound(ruler->pixelOfDays(workspace.shownPruneDays())), 10}, pixelsOfADay);
    const auto stallOf = [&](const QString& what, const std::function<void()>& act) {
        const StallWatch watch;
        QTest::qWait(5);
        act();
        QTest::qWait(400);
        waitUntil([&] { return workspace.hasFreshStatus(); });
        QTest::qWait(200);
        printFigure("Longest stall after " + what, watch.figure());
    };
    stallOf("an edit of Prune Days", [&] { QTest::keyClick(ruler, Qt::Key_Left); });
    stallOf("opening a table", [&] { emit window.workspace()->tableWanted("t7"); });
    for (const int tab : {1, 2})
        stallOf(QString("opening tab %1").arg(tab + 1),
                [&] { window.findChild<TabPages*>("tabs")->setCurrentIndex(tab); });
}

void benchConsole(int rows)
{
    Rig rig(Backend::Sqlite, Backend::Sqlite);
    const QString path = prepareConsoleBench(rig, rows);
    const double scan = secondsOf([&] {
        const auto stream = rig.application->stream("SELECT * FROM t");
        for (Row row; stream->next(row);) {
        }
    });
    const auto withRatio = [&](double seconds) {
        return QString::asprintf("%.2f s, %.1fx the baseline", seconds, seconds / scan);
    };
    printFigure("Baseline: read every row once", QString::asprintf("%.2f s", scan));

    MainWindow window({rig.folder.filePath("console.ini"), rig.folder.path(), rig.folder.path()});
    window.resize(1280, 720);
    window.show();
    window.openProject(path);
    emit window.workspace()->tableWanted("t");
    const PreviewSession& session = window.workspace()->preview();
    auto* timeline = window.findChild<Timeline*>("timeline");
    auto* grid = window.findChild<Grid*>("previewGrid");
    {
        const StallWatch stalls;
        const double bars = secondsOf([&] { waitUntil([&] { return !timeline->histogram().bars.empty(); }); });
        printFigure("First bars", withRatio(bars));
        const double allBars =
            bars + secondsOf([&] { waitUntil([&] { return std::ssize(session.preview()->entries) == rows; }); });
        printFigure("All bars", withRatio(allBars));
        printFigure("All verdicts, listed", withRatio(allBars + secondsOf([&] {
                                                          waitUntil([&] { return grid->model()->rowCount() == rows; });
                                                      })));
        QTest::qWait(100);
        printFigure("Longest stall while loading", stalls.figure());
    }
    const StallWatch stalls;
    benchDrag(timeline,
              {qRound(timeline->pixelOf(session.window().from.value_or(0))), timeline->axisRect()->center().y()}, 10);
    window.workspace()->discardChanges();
    grid->sortByColumn(4, Qt::DescendingOrder);
    const auto* model = window.findChild<Grid*>("previewGrid")->model();
    waitUntil([&] { return model->index(0, 4).data().toString().startsWith("First 99"); });
    for (int step = 0; step <= 50; ++step) {
        grid->verticalScrollBar()->setValue(grid->verticalScrollBar()->maximum() / 50 * step);
        QTest::qWait(1);
    }
    printFigure("Longest stall while dragging, sorting, scrolling", stalls.figure());
    printFigure("Peak memory", QString::asprintf("%.0f MB", peakMegabytes()));
}

} // namespace dd::test
