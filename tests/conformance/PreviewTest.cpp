#include "models/preview/Explanation.h"
#include "models/preview/Histogram.h"
#include "models/preview/MissedRows.h"
#include "models/preview/PreviewExport.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

class PreviewTest : public QObject
{
    Q_OBJECT

    /// "1 late;2 missed", by key.
    static QString verdicts(const Preview& preview, const Window& window,
                            const RowQuery& query = RowQuery::allReported())
    {
        QStringList found;
        for (const quint32 index : selectRows(preview, window, query)) {
            const PreviewEntry& entry = preview.entries[index];
            found << preview.row(entry).values[0].text() + ' '
                         + verdictNames.of(verdictOf(entry.facts, entry.position, window));
        }
        if (!query.sortColumn)
            found.sort();
        return found.join(';');
    }

private slots:
    void everyVerdict_data() { bothMechanisms(); }
    void everyVerdict()
    {
        QFETCH(bool, images);
        Rig rig;
        rig.addT(images, [&](TableDefinition& table) {
            table.lower = Limit::days(2);
            table.upper = Limit{oneHour};
            table.deletes = images ? DeleteDetection::Trigger : DeleteDetection::Compare;
        });
        rig.fill(4, "2026-01-19 12:00:00");
        rig.sql("INSERT INTO t VALUES (7, 'old', 0, '2026-01-02 00:00:00')");
        rig.run("2026-01-20 01:00:00");
        rig.sql("DELETE FROM t WHERE id = 1; UPDATE t SET v = 'x', ver = 1, ts = '2026-01-20 09:00:00' WHERE id = 2; "
                "UPDATE t SET v = 'unstamped' WHERE id = 4; "
                "UPDATE t SET v = 'm', ver = 1, ts = '2026-01-11 00:00:00' WHERE id = 7; "
                "INSERT INTO t VALUES (5, 'n', 0, '2026-01-20 10:00:00'), (6, 'l', 0, '2026-01-19 00:00:00'), (8, 'h', "
                "0, '2026-01-20 23:30:00')");
        const PreviewPtr preview = rig.preview("2026-01-21 00:00:00");
        const Window& window = preview->window;
        QCOMPARE(verdicts(*preview, window),
                 QString("1 deleted;2 changed;3 unchanged;4 %1;5 new;6 late;7 missed;8 held")
                     .arg(images ? "missed" : "late"));
        for (const PreviewEntry& entry : preview->entries)
            QVERIFY(!reasonFor(*preview, window, entry, preview->row(entry)).isEmpty());
        DD_CONTAINS(plainText(summaryOf(*preview, window)),
                    images ? "loads 3 rows, 1 caught by the overlap" : "loads 4 rows, 2 caught by the overlap");
        QCOMPARE(MissedRows::of(*preview, window).limit, Limit::days(10));
        DD_CONTAINS(verdicts(*preview, preview->whatIf(Limit::days(10), {})), "7 late;8 new");

        qint64 barred = 0;
        for (const Bar& bar : Histogram::of(*preview, window, window.inputs.scale.parse("2026-01-01"),
                                            window.inputs.scale.parse("2026-02-01"), 100)
                                  .bars)
            barred += std::accumulate(bar.counts.begin(), bar.counts.end(), qint64(0));
        QCOMPARE(barred, 7); // A deleted row has no stamp.

        const PreviewPtr earlier = rig.preview("2026-01-21 00:00:00", {.refresh = "2026-01-12 00:00:00"});
        DD_CONTAINS(verdicts(*earlier, earlier->window), "6 new;7 late");
    }

    void itWritesNothing()
    {
        DD_NEEDS_IMAGES();
        Rig rig;
        rig.addT(true);
        rig.fill(2, "2026-01-10 00:00:00");
        const PreviewPtr preview = rig.preview("2026-01-11 00:00:00");
        QCOMPARE(verdicts(*preview, preview->window), "1 new;2 new");
        QCOMPARE(tablesOf(*rig.analyst), QStringList());
        QCOMPARE(rig.source("SELECT WAREHOUSE_ID, FILLED_BY FROM S_ETL_T_IMG_C1"), "NULL|NULL");
    }

    void filtersSortsAndExports()
    {
        Rig rig;
        rig.addT();
        rig.sql("INSERT INTO t VALUES (9, '=1+1', -5, '2026-01-10 00:00:00'), (10, 'Zoë, \"Z\"', NULL, '2026-01-10 "
                "00:00:00')");
        const PreviewPtr preview = rig.preview("2026-01-11 00:00:00");
        const Window& window = preview->window;
        RowQuery query = RowQuery::allReported();
        query.sortColumn = 0;
        QCOMPARE(verdicts(*preview, window, query), "9 new;10 new");
        const QString path = rig.folder.filePath("rows.csv");
        exportPreview(path, rig.project, *preview, window, selectRows(*preview, window, query));
        const QByteArray csv = contentsOf(path);
        QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
        DD_CONTAINS(csv, ",9,'=1+1,-5,2026-01-10 00:00:00,");
        DD_CONTAINS(csv, ",10,\"Zoë, \"\"Z\"\"\",,");
        query.text = "ZOË";
        QCOMPARE(verdicts(*preview, window, query), "10 new");
        query.textColumn = 0;
        QCOMPARE(verdicts(*preview, window, query), "");
    }
};

DD_SUITE(PreviewTest)

} // namespace dd::test

#include "PreviewTest.moc"
