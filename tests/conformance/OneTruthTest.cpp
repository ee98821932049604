#include "models/health/ProjectStatus.h"
#include "models/verify/Advice.h"
#include "models/verify/RunRows.h"
#include "models/verify/Verify.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

namespace {

constexpr const char* lastNight = "2026-01-20 00:00:00";

/// Returns the project's path.
QString loadThreeRows(Rig& rig, const std::function<void(TableDefinition&)>& adjust = {})
{
    rig.addT(false, [&](TableDefinition& table) {
        leaveToTheWindow(table);
        if (adjust)
            adjust(table);
    });
    rig.fill(3, "2025-07-01 00:00:00");
    rig.run(lastNight);
    return rig.save();
}

QJsonObject firstOf(const QJsonValue& list)
{
    return list.toArray().first().toObject();
}

QString columnsOf(const QJsonObject& row)
{
    return (row["column"].toString() + ": " + row["columns"].toVariant().toStringList().join(' ')).toLower();
}

/// "2 overwritten; 1 as-written".
QString rowsOfRun(const Rig& rig, qint64 run)
{
    QStringList rows;
    for (const RunRows::Entry& entry : RunRows::read(rig.project, run, "t", 10).entries)
        rows << entry.key.join(',') + ' ' + RunRows::stateNames.of(entry.state);
    rows.sort();
    return rows.join("; ");
}

} // namespace

/// Health, status, the preview, the advice and the report agree, and say what they rest on.
class OneTruthTest : public QObject
{
    Q_OBJECT

private slots:
    void takingTheAdviceCatchesWhatThePreviewMisses()
    {
        Rig rig;
        const QString project = loadThreeRows(rig);
        rig.sql("INSERT INTO t VALUES (4, 'lost', 0, '2026-01-13 12:00:00')");
        DD_CONTAINS(Cli({"preview", project, "t"}).out(), "the recommended overlap of 10 days would catch 1 row");
        const TableStatus status = ProjectStatus::read(rig.project).tables[rig.table().name];
        QCOMPARE(status.verdict, "Loaded, not verified");
        const PreviewSummary summary = summariseNextRun(rig.project, "t");
        QCOMPARE(status.judgedAt(status.facts.now, &summary).health, Health::Bad);

        const auto advised = [&] {
            return Cli({"advise", project, "t", "--json"}).json()["recommendedLower"].toString();
        };
        QCOMPARE(advised(), "10d");
        verifyTable(rig.project, "t");
        QCOMPARE(advised(), "10d");
        // The longer nothing is done, the further back the window has to reach.
        rig.run("2026-01-30 00:00:00");
        QCOMPARE(advised(), "17d");
        QCOMPARE(Cli({"preview", project, "t", "--lower", "17d", "--json"}).json()["counts"].toObject()["missed"], 0);
        QCOMPARE(rig.last.wrongRows, 1);
        rig.table().lower = Limit::days(17);
        QCOMPARE(rig.run("2026-01-31 00:00:00"), "+1 late 1");
        QCOMPARE(rig.last.wrongRows, 0);
        QCOMPARE(Advice::read(rig.project, "t").lateRows(), 1);
    }

    void aFarOutlierIsToBeRepaired()
    {
        Rig rig;
        const QString project = loadThreeRows(rig);
        rig.sql("INSERT INTO t VALUES (4, 'old', 0, '2019-01-01 00:00:00')");
        verifyTable(rig.project, "t");
        const QJsonObject advice = Cli({"advise", project, "t", "--json"}).json();
        QCOMPARE(advice["recommendedPruneDays"], 5);
        QCOMPARE(advice["outliers"], 1);
        DD_CONTAINS(advice["advice"].toString(),
                    "no overlap should have to cover. Such rows are a job for the sweep or a repair");
        DD_CONTAINS(Cli({"preview", project, "t", "--look-behind", "3000d"}).out(),
                    "too far back for a window. Repair");
    }

    void aPreviewSaysHowFarItLooked()
    {
        Rig rig;
        const QString project = loadThreeRows(rig);
        rig.sql("UPDATE t SET v = 'silent'");
        const QJsonObject preview = Cli({"preview", project, "t", "--json"}).json();
        QCOMPARE(preview["counts"].toObject()["missed"], 0);
        DD_CONTAINS(preview["summary"].toString(), "back to 2025-12-16, which is 35 days before the last refresh");
        DD_CONTAINS(preview["summary"].toString(), "A run compared every row with the source");
    }

    void whatVerifyFoundIsToldEverywhere()
    {
        Rig rig;
        const QString project = loadThreeRows(rig);
        rig.sql("UPDATE t SET v = 'silent' WHERE id = 1");
        verifyTable(rig.project, "t");
        for (const QStringList& command :
             {QStringList{"status", project}, {"preview", project}, {"advise", project, "t"}, {"run", project}})
            DD_CONTAINS(Cli(command).out(), "Verify found wrong rows on");
        const auto status = [&] { return firstOf(Cli({"status", project, "--json"}).json()["tables"]); };
        QVERIFY(status()["provenAt"].isNull());
        verifyTable(rig.project, "t", {.repairs = true});
        QCOMPARE(status()["proven"], true);
    }

    void everyDifferingColumnIsNamed()
    {
        Rig rig;
        QStringList wide;
        for (int i = 1; i <= 70; ++i)
            wide << QString("c%1 INTEGER").arg(i);
        rig.sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, updated_at STAMP, " + wide.join(", ")
                + "); INSERT INTO t (id, updated_at) VALUES (1, '2026-01-01 00:00:00')");
        rig.add("t");
        rig.run(lastNight);
        rig.sql("UPDATE t SET c1 = 1, c28 = 1, c29 = 1, c70 = 1");
        const QString project = rig.save();
        const QString expected = "c1: c1 c28 c29 c70";
        QCOMPARE(columnsOf(firstOf(Cli({"preview", project, "t", "--json"}).json()["rows"])), expected);
        QCOMPARE(columnsOf(firstOf(Cli({"trace", project, "t", "id=1", "--json"}).json()["rows"])), expected);
        QCOMPARE(columnsOf(firstOf(firstOf(Cli({"verify", project, "--json"}).json()["tables"])["rows"])), expected);
        QCOMPARE(recordedFindings(rig.project, "t").rows.at(0).columns.size(), 4);
    }

    void theWholeProjectAtOnce()
    {
        Rig rig;
        loadThreeRows(rig);
        rig.sql("CREATE TABLE u (id INTEGER NOT NULL PRIMARY KEY, updated_at STAMP); CREATE TABLE w (id INTEGER NOT "
                "NULL PRIMARY KEY)");
        rig.add("u", leaveToTheWindow);
        rig.add("w");
        rig.run(lastNight);
        rig.sql("INSERT INTO t VALUES (4, 'lost', 0, '2026-01-01 00:00:00'); INSERT INTO u VALUES (7, '2026-01-01 "
                "00:00:00'); DROP TABLE w");
        const QString project = rig.save();

        Cli preview({"preview", project, "--json"});
        QCOMPARE(preview.status(), 1);
        QCOMPARE(preview.json()["summary"], "The next run of 2 tables loads 0 rows. It misses 2 rows, in 2 tables. No "
                                            "preview could be made of 1 table.");
        DD_CONTAINS(preview.json()["tables"].toArray().at(2).toObject()["error"].toString(), "no table or view");
        DD_CONTAINS(Cli({"preview", project, "--lower", "20d"}).out(), "loads 2 rows. It misses none");

        const QString csv = rig.folder.filePath("findings.csv");
        QCOMPARE(Cli({"verify", project, "t", "u", "--repair", "--csv", csv}).status(), 0);
        const QString findings = QString(contentsOf(csv)).toLower();
        DD_CONTAINS(findings, "\nt,missing,4,2026-01-01 00:00:00,before-window,,yes");
        DD_CONTAINS(findings, "\nu,missing,7,");
    }

    void aPastRunCanBeOpened()
    {
        DD_NOT_IN_A_LAKE();
        Rig rig;
        const QString project = loadThreeRows(rig, [](TableDefinition& table) {
            table.deletes = DeleteDetection::Compare;
            table.onDelete = DeleteAction::Remove;
            table.keepChanges = Period{Limit::days(36500)};
        });
        QCOMPARE(rowsOfRun(rig, 1), "1 as-written; 2 as-written; 3 as-written");
        rig.sql("UPDATE t SET v = 'new', ts = '2026-01-20 12:00:00' WHERE id = 2; DELETE FROM t WHERE id = 3");
        rig.run("2026-01-21 00:00:00");
        QCOMPARE(rowsOfRun(rig, 1), "1 as-written; 2 overwritten; 3 removed-since");
        QCOMPARE(rowsOfRun(rig, 2), "2 as-written; 3 removed");
        rig.sql("UPDATE t SET v = 'silent' WHERE id = 1");
        verifyTable(rig.project, "t", {.repairs = true});
        QCOMPARE(rowsOfRun(rig, 3), "1 as-written");

        const QJsonObject first = Cli({"history", project, "--run", "1", "--rows", "t", "--json"}).json();
        QCOMPARE(first["written"], 3);
        QCOMPARE(first["overwritten"], 3);
        QVERIFY(std::ranges::any_of(first["rows"].toArray(),
                                    [](const QJsonValue& row) { return row["overwrittenBy"] == 3; }));
        DD_CONTAINS(Cli({"history", project, "--run", "2", "--rows", "t"}).out(), "Window: 2026-01-15 00:00:00");
        QCOMPARE(Cli({"history", project, "--run", "9", "--rows", "t"}).status(), 2);
        QCOMPARE(Cli({"history", project, "--rows", "t"}).status(), 2);
    }

    void withoutKeptChangesOverwrittenRowsAreCounted()
    {
        Rig rig;
        rig.project.settings.keepChanges = {};
        rig.addT();
        rig.fill(5, "2026-01-01 00:00:00");
        rig.run(lastNight);
        rig.sql("UPDATE t SET ts = '2026-01-20 12:00:00' WHERE id > 2");
        rig.run("2026-01-21 00:00:00");
        DD_CONTAINS(RunRows::read(rig.project, 1, "t", 9).summary(), "since: 3 rows. Those cannot be listed");
        DD_CONTAINS(RunRows::read(rig.project, 2, "t", 9).summary(), "Its changes are not kept");
    }

    void theReportStandsAlone()
    {
        Rig rig;
        const QString project = loadThreeRows(rig, [](TableDefinition& table) { table.target = "W_<b>"; });
        rig.sql("INSERT INTO t VALUES (4, 'secret', 0, '2026-01-13 12:00:00')");
        const QString file = rig.folder.filePath("report.html");
        QCOMPARE(Cli({"report", project, file}).status(), 0);
        const QString html = contentsOf(file);
        for (const char* part : {"W_&lt;b&gt;", "1 row will be missed", "A run compared every row with the source",
                                 "<td>5 days</td><td>10 days</td>", "data:image/svg+xml"})
            DD_CONTAINS(html, part);
        QVERIFY(!html.contains(QRegularExpression("secret|<script|<link|src=\"(?!data:)|href=")));
        QCOMPARE(Cli({"report", project, project}).status(), 2);
        QCOMPARE(Cli({"report", project, rig.folder.filePath("nowhere/report.html")}).status(), 1);
    }
};

DD_SUITE(OneTruthTest)

} // namespace dd::test

#include "OneTruthTest.moc"
