#include "tests/support/Rig.h"
#include "tests/ui/Console.h"

#include <QPlainTextEdit>
#include <QTabBar>

namespace dd::test {

class ScriptsDialogTest : public QObject
{
    Q_OBJECT

    static void showScripts(Console& console, Rig& rig)
    {
        console.open(rig.save());
        console.showTab("tabs", 0);
        console.find<Grid>("tables")->selectAll();
        console.trigger("showScripts");
    }

private slots:
    void anotherWarehousesImageTablesAreTakenOverOnlyOnRequest()
    {
        Rig rig;
        rig.addT(true);
        QCOMPARE(rig.run("2026-01-10 00:00:00"), "full");
        rig.project.warehouse = Endpoint::fromUrl("sqlite:second.db", rig.folder.path());
        Console console;
        showScripts(console, rig);
        QTRY_VERIFY(console.banner("scriptBanner").contains("belongs to another warehouse"));

        console.click("takeOver");
        console.click("applyScript");
        DD_CONTAINS(console.answer("Install"), "its runs will fail");
        QTRY_VERIFY(console.banner("scriptBanner").contains("installed"));
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "full");
    }

    void theImageTablesOfAnEarlierSuffixCanBeRemoved()
    {
        Rig rig;
        rig.addT(true);
        QCOMPARE(rig.run("2026-01-10 00:00:00"), "full");
        rig.table().suffix.clear();
        Console console;
        showScripts(console, rig);
        console.find<QTabBar>("scriptChoice")->setCurrentIndex(2);
        QTRY_VERIFY(console.find<QPlainTextEdit>("script")->toPlainText().contains("S_ETL_T_IMG_C1"));
        console.click("applyScript");
        DD_CONTAINS(console.answer("Remove"), "no table of this project uses them");
        QTRY_VERIFY(console.banner("scriptBanner").contains("removed"));
        QCOMPARE(rig.sourceDatabase.client("SELECT name FROM sqlite_master WHERE name LIKE '%ETL%';"), "");
    }
};

DD_SUITE(ScriptsDialogTest)

} // namespace dd::test

#include "ScriptsDialogTest.moc"
