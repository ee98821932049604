#include "models/admin/WarehouseObjects.h"
#include "models/core/Decimal.h"
#include "models/project/LocalForms.h"
#include "models/project/PreferenceUse.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Server.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {

class PreferencesTest : public QObject
{
    Q_OBJECT

private slots:
    void checkDoubtsAnUnknownLanguage()
    {
        Rig rig;
        rig.project.preferences.language = "klingon";
        DD_CONTAINS(rig.findings(), "warning: The Default Language, klingon, does not look like");
        rig.project.preferences.language = "DEU";
        QVERIFY(!rig.findings().contains("Language"));
        rig.sql("CREATE TABLE S_LST_OF_VAL (TYPE TEXT, NAME TEXT, LANG_ID TEXT, VAL TEXT); INSERT INTO S_LST_OF_VAL "
                "VALUES ('ETL_UNSPEC_STR', 'x', 'FRA', 'y')");
        DD_CONTAINS(rig.findings(), "lacks the Default Language, DEU. It has FRA.");
    }

    void decimalsMultiplyExactly()
    {
        const auto product = [](const char* a, const char* b) {
            return QString::fromStdString((Decimal::parse(a).value() * Decimal::parse(b).value()).text());
        };
        QCOMPARE(product("0.1", "3"), "0.3");
        QCOMPARE(product("-2.50", "4e2"), "-1000");
        QCOMPARE(product("-0.001", "0"), "0");
        QCOMPARE(product("99999999999999999999", "9.9999999999999999999"), "999999999999999999980.0000000000000000001");
        for (const char* text : {"", ".", "1,5", "1e", "NaN", "1e999999999"})
            QVERIFY2(!Decimal::parse(text), text);
    }

    void valuesAreTypedAsTheLocaleWritesThem()
    {
        const QLocale german(QLocale::German, QLocale::Germany);
        const QLocale american(QLocale::English, QLocale::UnitedStates);
        const Preference rate = Preference::DefaultExchangeRate;
        QCOMPARE(fromLocalForm(rate, "1.234,5", german), "1234.5");
        QCOMPARE(fromLocalForm(rate, "1,234.5", american), "1234.5");
        QCOMPARE(fromLocalForm(rate, "1 234,5", QLocale(QLocale::French)), "1234.5");
        QCOMPARE(fromLocalForm(rate, "0.5", german), "0.5");
        DD_CONTAINS(refusal([&] { fromLocalForm(rate, "1.234", german); }), "could mean 1234 or 1,234");
        DD_CONTAINS(refusal([&] { Preferences().enter(rate, fromLocalForm(rate, "1,5", american)); }), "cannot be");
        QCOMPARE(fromLocalForm(Preference::AnalysisEnd, "3.2.2027", german), "2027-02-03");
        QCOMPARE(fromLocalForm(Preference::AnalysisEnd, "3/2/2027", american), "2027-03-02");
        QCOMPARE(fromLocalForm(Preference::AnalysisEnd, "2027-02-03", american), "2027-02-03");
    }

    void eachPreferenceNamesWhatUsesIt()
    {
        Rig rig;
        rig.addT();
        QCOMPARE(useOf(rig.project, Preference::Language), "Nothing uses this preference yet.");
        rig.table().rules = parseRules({"lov:v,STAGE"});
        QCOMPARE(useOf(rig.project, Preference::Language), "Used by t.");
        QCOMPARE(useOf(rig.project, Preference::DwCurrency), "Nothing uses this preference yet.");
        DD_CONTAINS(indexSpaceObstacle(rig.project), "SQLite has no tablespaces");
    }

    void indexesMoveOnlyWhenRebuilt()
    {
        Rig rig(Backend::Sqlite, Backend::Postgres);
        rig.analyst->execute("SET allow_in_place_tablespaces = on");
        for (const QString name : {"Fast disk", "slow"})
            rig.analyst->execute(QString("CREATE TABLESPACE \"%1\" LOCATION ''").arg(name));
        const auto space = [&] { return rig.warehouse("SELECT tablespace FROM pg_indexes WHERE tablename = 'w_t'"); };
        rig.addT();
        rig.fill(2, "2026-01-10 00:00:00");
        rig.project.preferences.indexSpace = "nowhere";
        DD_CONTAINS(rig.run("2026-01-11 00:00:00"), "nowhere");
        rig.project.preferences.indexSpace = "Fast disk";
        QCOMPARE(rig.run("2026-01-11 00:00:00"), "full +2");
        QCOMPARE(space(), "Fast disk");

        rig.project.preferences.indexSpace = "slow";
        rig.run("2026-01-12 00:00:00", {}, {.full = true});
        QCOMPARE(space(), "Fast disk");
        QCOMPARE(Cli({"rebuild-indexes", rig.save()}).status(), 0);
        QCOMPARE(space(), "slow");
        rig.project.preferences.indexSpace = "nowhere";
        DD_CONTAINS(refusal([&] { rebuildIndexes(rig.project); }), "nowhere");
        QCOMPARE(space(), "slow");
    }

    void oraclesDdlNamesTheIndexSpace()
    {
        Rig rig;
        rig.addT();
        rig.project.preferences.indexSpace = "DW_INDX";
        Cli printed({"scripts", rig.save(), "--warehouse", "--dialect", "oracle"});
        QVERIFY2(printed.out().contains(QRegularExpression("CREATE UNIQUE INDEX .* TABLESPACE .?DW_INDX")),
                 qPrintable(printed.out() + printed.err()));
        QVERIFY(!warehouseDdl(rig.project, {}).contains("TABLESPACE"));
    }

    void theCommandLineSetsRulesMappingsAndTheLanguage()
    {
        Rig rig;
        rig.addT();
        rig.fill(1, "2026-01-10 00:00:00");
        rig.sql("CREATE TABLE words (list TEXT, code TEXT, shown TEXT, lang TEXT); "
                "INSERT INTO words VALUES ('ETL_UNSPEC_STR', 'U', 'Inconnu', 'FRA'), ('V', 'v1', 'un', 'FRA')");
        const QString path = rig.save();
        QCOMPARE(Cli({"table", "set", path, "t", "--rule", "lov:nothing,V"}).status(), 2);
        QCOMPARE(Cli({"table", "set", path, "t", "--rule", "lov:v,V"}).status(), 0);
        QCOMPARE(Cli({"reference", path, "lov", "words", "list,code,shown,nothing"}).status(), 2);
        QCOMPARE(Cli({"reference", path, "lov", "words", "list,code,shown,lang"}).status(), 0);
        QCOMPARE(Cli({"prefs", path, "--detect-language"}).status(), 0);
        QCOMPARE(Cli({"prefs", path, "analysis-start=2026-01-01", "analysis-end=2026-01-31"}).status(), 0);
        const QJsonObject run = Cli({"run", path, "--json"}).json();
        QCOMPARE(run["tables"].toArray().size(), 1);
        QCOMPARE(run["tasks"].toArray().size(), 1);
        QCOMPARE(rig.loaded(), "1|un");
    }
};

DD_SUITE(PreferencesTest)

} // namespace dd::test

#include "PreferencesTest.moc"
