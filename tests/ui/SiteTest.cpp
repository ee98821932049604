#include "tests/support/Site.h"

#include "tests/ui/Console.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace dd::test {
namespace {

constexpr const char* crm = "CREATE TABLE contact (id INTEGER PRIMARY KEY, email TEXT, note TEXT, ts STAMP); "
                            "CREATE TABLE contact_x (par INTEGER PRIMARY KEY REFERENCES contact, hobby TEXT); "
                            "INSERT INTO contact VALUES (1, 'ada@example.org', 'secret', '2026-01-01 00:00:00'); "
                            "INSERT INTO contact_x VALUES (1, 'chess')";

void run(Console& console)
{
    console.trigger("run");
    console.settle();
}

bool hasNoDialog(Console& console)
{
    return std::ranges::none_of(console.window.findChildren<QDialog*>(), &QDialog::isVisible);
}

} // namespace

/// What a real site needs, done with the console alone.
class SiteTest : public QObject
{
    Q_OBJECT

private slots:
    void aSecondRegionJoinsAHashedTarget()
    {
        Site site;
        site.sql(crm);
        Database second(Backend::Sqlite, site.folder.filePath("us.db"));
        executeAll(*second.session(), crm);
        site.cli("table add PROJECT contact --history");
        Console console;
        console.open(site.path);
        run(console);

        console.trigger("connections");
        console.click("addSource");
        console.type("sourceName", "us");
        console.find("sources")->findChildren<QLineEdit*>("path").last()->setText(second.name());
        console.click("applyConnections");
        QTRY_VERIFY(hasNoDialog(console));
        console.trigger("addTables");
        console.choose("addFrom", "us");
        auto* list = console.find<QTreeWidget>("pickerList");
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        list->topLevelItem(0)->setCheckState(0, Qt::Checked);
        console.find<QCheckBox>("shareTargets")->click();
        console.click("addChosen");
        QTRY_COMPARE(std::ssize(console.project().tables), 2);
        QCOMPARE(console.project().tables.back().name, "contact_us");
        console.settle();

        console.showTab("tableSubtabs", 2);
        console.trigger("add-hash");
        console.choose("ruleColumn", "email");
        console.click("acceptRule");
        QVERIFY(hasRule(console.project().tables.front().rules, Rule::Kind::Hash));
        console.trigger("enterHashKey");
        console.type("hashKey", "key");
        console.click("keepHashKey");
        console.settle();
        run(console);
        QCOMPARE(site.warehouse("SELECT DATASOURCE_NUM_ID, length(email) FROM W_contact ORDER BY 1"), "1|64;2|64");
        DD_CONTAINS(site.wholeWarehouse(), "ada@example.org");

        console.showTab("tabs", 0);
        console.window.workspace()->setCurrentTable("contact");
        console.settle();
        console.clickCell("columns", 1, 1);
        console.click("purge");
        DD_CONTAINS(console.answer("Purge"), "email");
        QTRY_VERIFY(console.banner().contains("is removed from"));
        QVERIFY(!site.wholeWarehouse().contains("ada@example.org"));
    }

    void settingsOfferAWatchAndARename()
    {
        Site site;
        site.sql(crm);
        site.cli("table add PROJECT contact_x");
        Console console;
        console.open(site.path);
        console.showTab("tableSubtabs", 1);
        QTest::qWait(100);
        console.settle();
        console.pickColumn(console.find("watch"), "contact.ts:par=id");
        console.find<QCheckBox>("history")->click();
        console.type("indexes", "hobby, par; hobby");
        console.click("applySettings");
        QTRY_COMPARE(watchTexts(console.project().tables.front().watches), QStringList("contact.ts:par=id"));
        console.settle();
        run(console);

        console.showTab("tabs", 0);
        console.type("target", "W_HOBBY");
        console.click("applySettings");
        QTRY_VERIFY(!hasNoDialog(console));
        DD_CONTAINS(console.answer("Rename it"), "W_contact_x");
        QTRY_VERIFY(!console.window.workspace()->document().isModified());
        QCOMPARE(site.warehouse("SELECT hobby, CURRENT_FLG FROM W_HOBBY_HIST"), "chess|Y");
        QCOMPARE(site.warehouse("SELECT COUNT(*) FROM pragma_index_list('W_HOBBY')"), "3");
        QCOMPARE(site.json("run PROJECT").value("tables")[0]["mode"].toString(), "incremental");
    }

    void aQueryShowsItsRowsBeforeItIsAdded()
    {
        Site site;
        site.sql(crm);
        site.cli("table add PROJECT contact");
        Console console;
        console.open(site.path);
        console.trigger("addTables");
        console.click("addQuery");
        console.find<QPlainTextEdit>("query")->setPlainText("SELECT nothing_here");
        console.click("sampleQuery");
        QTRY_VERIFY(console.banner("queryProblem").contains("no such column"));
        console.find<QPlainTextEdit>("query")->setPlainText(
            "SELECT id, hobby, ts FROM contact JOIN contact_x ON par = id;");
        console.click("sampleQuery");
        QTRY_COMPARE(console.cell("queryRows", 0, 1), "chess");
        console.type("queryName", "hobbies");
        console.click("acceptQuery");
        QTRY_VERIFY(hasNoDialog(console));
        QCOMPARE(console.project().table("hobbies").deltaColumns, QStringList("ts"));
        console.settle();
        run(console);
        QCOMPARE(site.warehouse("SELECT id, hobby FROM W_hobbies"), "1|chess");
    }
};

DD_SUITE(SiteTest)

} // namespace dd::test

#include "SiteTest.moc"
