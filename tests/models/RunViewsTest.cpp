#include "models/core/Language.h"
#include "models/run/SqlLayout.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

class RunViewsTest : public QObject
{
    Q_OBJECT

    static QString laidOut(const QString& sql)
    {
        QString text;
        for (const SqlToken& token : layOutSql(sql))
            text += token.text;
        return text;
    }

private slots:
    void sqlGetsALineForEachClauseAndKeepsItsTexts()
    {
        QCOMPARE(laidOut("-- source\nDELETE FROM i WHERE a = 'x  FROM y' AND EXISTS (SELECT f(1 AND 2) FROM "
                         "\"where\");\nSELECT 'cut  short"),
                 "-- source\nDELETE FROM i\nWHERE a = 'x  FROM y'\n  AND EXISTS (\n    SELECT f(1 AND 2)\n    FROM "
                 "\"where\");\n\nSELECT 'cut  short");
    }

    void theHistoryKnowsWhenEachTaskBeganAndWhatItWaitedFor()
    {
        Rig rig;
        rig.addT().command = "sleep 0.05";
        rig.project.plans = {
            {.name = "nightly", .tasks = {{.name = "t"}, {.name = "totals", .sql = "SELECT 1", .after = {"t"}}}}};
        rig.run({}, {}, {.plan = "nightly"});
        const std::vector<TableReport> tasks = rig.history().run(1).tables;
        QCOMPARE(tasks.at(1).after, QStringList("t"));
        QVERIFY(tasks.at(1).began >= tasks.at(0).began.value() + 50);
    }
};

DD_SUITE(RunViewsTest)

} // namespace dd::test

#include "RunViewsTest.moc"
