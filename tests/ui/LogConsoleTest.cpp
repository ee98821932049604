#include "tests/support/Following.h"
#include "tests/support/LogRig.h"
#include "tests/ui/Console.h"

#include <QPlainTextEdit>

namespace dd::test {

class LogConsoleTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableIsSwitchedToTheLogAndFollowed()
    {
        LogRig rig;
        rig.addT();
        rig.fill(10, "2020-01-01 00:00:00");
        QCOMPARE(rig.run({}), "full +10");
        const auto unlimited = rig.setting("max_slot_wal_keep_size", "-1");
        Console console;
        console.open(rig.save());
        console.showTab("tabs", 2);
        QVERIFY(!console.find("follow")->isVisible());
        console.openSettings("t");
        console.click("by-log");
        QTRY_VERIFY(console.project().tables.front().usesLog());

        console.click("installImages");
        QTRY_VERIFY(console.find<QPlainTextEdit>("script")->toPlainText().contains("CREATE PUBLICATION"));
        DD_CONTAINS(console.banner("scriptBanner"), "max_slot_wal_keep_size is unlimited");
        QVERIFY(!console.find("applyScript")->isEnabled());
        console.click("allowUnlimitedLog");
        console.click("applyScript");
        DD_CONTAINS(console.answer("Install"), "keeps its log for t");
        QTRY_VERIFY(console.banner("scriptBanner").contains("slot is in place"));
        console.click("close");

        console.showTab("tabs", 2);
        console.click("follow");
        rig.sql("DELETE FROM t WHERE id = 1");
        QTRY_COMPARE_WITH_TIMEOUT(rig.loaded(), rig.wanted(), 30'000);
        QTRY_VERIFY(console.text("followLag").contains("s behind"));
        console.click("follow");
        QTRY_VERIFY_WITH_TIMEOUT(console.find("followLag")->isHidden(), 30'000);

        useLog(rig.table());
        const Following elsewhere(rig);
        QTRY_VERIFY_WITH_TIMEOUT(
            console.text("followLag").startsWith("Following") && console.find("follow")->isHidden(), 30'000);
    }
};

DD_SUITE(LogConsoleTest)

} // namespace dd::test

#include "LogConsoleTest.moc"
