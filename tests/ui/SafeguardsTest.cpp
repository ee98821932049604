#include "tests/support/Rig.h"
#include "tests/support/Suite.h"
#include "tests/ui/Console.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace dd::test {

/// The console refuses files and time zones as the command line does.
class SafeguardsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSaveDialogRefusesWhatTheProjectNeeds()
    {
        Rig rig;
        rig.addT();
        Console console;
        console.open(rig.save());
        // It does not exist, so the dialog does not ask whether to replace it.
        const QString journal = rig.project.warehouse.path + "-journal";
        for (const char* action : {"report", "saveAs"}) {
            console.trigger(action);
            console.pickFile(journal);
            DD_CONTAINS(console.answer("Cancel"), "a working file of warehouse.db");
            QVERIFY(!QFile::exists(journal));
        }
    }

    void aProjectWithAWrongZoneOpensAndAsksForIt()
    {
        Rig rig;
        rig.addT();
        rig.project.source.timeZone = "PST";
        Console console;
        console.open(rig.save());
        QTRY_VERIFY(console.banner("connectionFaults").contains("There is no time zone \"PST\""));

        console.trigger("connections");
        auto* zone = console.find("sourceForm")->findChild<QComboBox*>("zone");
        zone->setCurrentText("Berlin");
        const QWidget* report = console.find("sourceForm")->findChild<QWidget*>("connectionReport");
        const auto suggests = [](const QLabel* label) { return label->text().contains("Did you mean Europe/Berlin?"); };
        QTRY_VERIFY(std::ranges::any_of(report->findChildren<QLabel*>(), suggests));
        QVERIFY(!console.find<QPushButton>("applyConnections")->isEnabled());

        zone->setCurrentText("Europe/Berlin");
        console.click("applyConnections");
        QTRY_COMPARE(console.banner("connectionFaults"), "");
        QCOMPARE(console.project().source.timeZone, "Europe/Berlin");
    }
};

DD_SUITE(SafeguardsTest)

} // namespace dd::test

#include "SafeguardsTest.moc"
