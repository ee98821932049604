#include "models/project/ProjectFile.h"
#include "models/state/SourceCursor.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QJsonArray>

namespace dd::test {
namespace {

constexpr const char* firstNight = "2026-03-20 02:00:00";
constexpr const char* secondNight = "2026-03-21 02:00:00";

/// Without the zeros that one database pads its decimals with.
QString unpadded(QString text)
{
    return text.replace(QRegularExpression(R"((\.\d*[1-9])0+\b|\.0+\b)"), "\\1");
}

void addDeals(Rig& rig, const QStringList& rules)
{
    rig.sql(
        "CREATE TABLE S_EXCH_RATE (FROM_CURCY_CD VARCHAR(20), TO_CURCY_CD VARCHAR(20), EXCH_DT STAMP, EXCH_RATE "
        "DECIMAL(18,7)); "
        "INSERT INTO S_EXCH_RATE VALUES ('EUR', 'USD', '2026-01-01 00:00:00', 1.1), ('EUR', 'USD', '2026-01-10 "
        "00:00:00', 1.2345678), "
        "('USD', 'EUR', '2026-01-01 00:00:00', 0.9), ('GBP', 'USD', '2026-01-01 00:00:00', 1.3); "
        "CREATE TABLE S_LST_OF_VAL (TYPE VARCHAR(30), NAME VARCHAR(30), VAL VARCHAR(60), LANG_ID VARCHAR(9)); "
        "INSERT INTO S_LST_OF_VAL VALUES ('STAGE', 'W', 'Won', 'ENU'), ('STAGE', 'W', 'Gewonnen, ja', 'DEU'), "
        "('STAGE', 'L', 'Lost', 'ENU'), ('OTHER', 'X', 'Wrong', 'ENU'), ('ETL_UNSPEC_STR', 'U', 'Unspecified', 'ENU'); "
        "CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, amt DECIMAL(15,2), cur VARCHAR(3), dt DATE, v VARCHAR(1), ts "
        "STAMP); "
        "INSERT INTO t (id, amt, cur, dt, v) VALUES (1, 0.1, 'EUR', '2026-01-09', 'W'), (2, 100.01, 'EUR', "
        "'2026-01-10', 'L'), "
        "(3, 7, 'USD', '2026-02-28', 'X'), (4, 10, NULL, '2026-02-27', NULL), (5, 3, 'EUR', '2025-12-31', 'W'), "
        "(6, NULL, 'JPY', '2026-03-25', 'w'); UPDATE t SET ts = '2026-01-01 00:00:00'");
    rig.project.preferences.oltpCurrency = "GBP";
    rig.project.preferences.defaultExchangeRate = "0.5";
    rig.add("t", [&](TableDefinition& table) {
        table.deltaColumns = {"ts"};
        table.deltaKind = DeltaKind::Timestamp;
        table.changeLog = true;
        table.deletes = DeleteDetection::Compare;
        table.rules = parseRules(rules);
    });
}

QString derived(Rig& rig, const QString& columns)
{
    return unpadded(rig.warehouse("SELECT " + columns + " FROM W_t ORDER BY id"));
}

} // namespace

/// The expected values are worked out on paper.
class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void moneyTakesTheLatestRateOrADefault()
    {
        Rig rig;
        addDeals(rig, {"money:amt,cur,dt"});
        QCOMPARE(rig.run(firstNight), "full +6");
        QCOMPARE(derived(rig, "amt_DW"), "0.11;123.469125678;7;13;1.5;NULL");
        QCOMPARE(derived(rig, "amt"), "0.1;100.01;7;10;3;NULL");
        QCOMPARE(rig.last.counts.defaultCurrency, 1);
        QCOMPARE(rig.last.counts.defaultRate, 1);
        DD_CONTAINS(rig.last.warnings.texts().join(' '),
                    "for 1 row of the target. The Default Exchange Rate, 0.5, is used");
    }

    void withoutARateTheAmountIsNullAndTheRowStaysCounted()
    {
        Rig rig;
        addDeals(rig, {"money:amt,cur,dt"});
        rig.project.preferences.defaultExchangeRate = Preferences().defaultExchangeRate;
        const auto counted = [&] {
            rig.run(firstNight);
            return Cli({"status", rig.save(), "--json"})
                .json()["tables"]
                .toArray()
                .first()
                .toObject()
                .value("rowsWithoutRate");
        };
        QCOMPARE(counted(), 1);
        QCOMPARE(derived(rig, "amt_DW"), "0.11;123.469125678;7;13;NULL;NULL");
        QCOMPARE(counted(), 1);
        DD_CONTAINS(rig.warnings(), "The converted amount is NULL");
        rig.sql("DELETE FROM t WHERE id = 5");
        QCOMPARE(counted(), 0);
        QCOMPARE(rig.warnings(), "");
    }

    void severalRulesOfOneKind()
    {
        Rig rig;
        addDeals(rig, {"money:amt,cur,dt", "money:id,cur,dt", "lov:v,STAGE", "lov:cur,OTHER"});
        QCOMPARE(rig.run(firstNight), "full +6");
        QCOMPARE(derived(rig, "amt_DW, id_DW, v, cur").section(';', 0, 0), "0.11|1.1|Won|EUR");
        rig.project.preferences.dwCurrency = "EUR";
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(derived(rig, "amt_DW, id_DW").section(';', 0, 0), "0.1|1");
    }

    void moneyKeepsMoreDigitsThanADouble()
    {
        Rig rig;
        addDeals(rig, {"money:amt,cur,dt"});
        rig.sql("UPDATE t SET amt = 1000000000000.01 WHERE id = 2");
        rig.run(firstNight);
        QCOMPARE(derived(rig, "amt_DW").section(';', 1, 1), "1234567800000.012345678");
    }

    void aLateRateOrAnotherCurrencyRecomputesOldRows()
    {
        Rig rig;
        addDeals(rig, {"money:amt,cur,dt"});
        rig.run(firstNight);
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(rig.last.counts.recomputed, 0);

        rig.sql("INSERT INTO S_EXCH_RATE VALUES ('EUR', 'USD', '2025-12-01 00:00:00', 2)");
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(rig.last.counts.recomputed, 1);
        QCOMPARE(derived(rig, "amt_DW"), "0.11;123.469125678;7;13;6;NULL");

        rig.project.preferences.dwCurrency = "EUR";
        rig.run(secondNight);
        QCOMPARE(derived(rig, "amt_DW"), "0.1;100.01;6.3;5;3;NULL");
        QCOMPARE(unpadded(rig.warehouse("SELECT ROUND(SUM(CHANGE_SIGN * amt_DW), 6) FROM W_t_CHG")), "114.41");
    }

    void daysInStageStayCurrentWithoutAnExtract()
    {
        Rig rig;
        addDeals(rig, {"stage-days:dt"});
        rig.run(firstNight);
        QCOMPARE(derived(rig, "DAYS_IN_STAGE, STAGE_OVERDUE_FLG"), "20|Y;20|Y;20|N;20|Y;20|Y;0|N");
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(derived(rig, "STAGE_OVERDUE_FLG"), "Y;Y;Y;Y;Y;N");
        rig.project.preferences.maxDaysInStage = 70;
        rig.run(secondNight);
        QCOMPARE(derived(rig, "DAYS_IN_STAGE, STAGE_OVERDUE_FLG"), "70|Y;70|N;21|N;22|N;70|Y;0|N");
    }

    void codesAreShownInTheLanguage()
    {
        Rig rig;
        addDeals(rig, {"lov:v,STAGE"});
        QCOMPARE(rig.run(firstNight), "full +6");
        QCOMPARE(derived(rig, "v, v_I"), "Won|W;Lost|L;X|X;Unspecified|NULL;Won|W;w|w");
        rig.project.preferences.language = "DEU";
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(derived(rig, "v"), "Gewonnen, ja;L;X;NULL;Gewonnen, ja;w");
    }

    void rulesMakeNoRowLookChanged()
    {
        Rig rig;
        addDeals(rig, {"lov:v,STAGE", "money:amt,cur,dt", "stage-days:dt"});
        rig.sql("UPDATE t SET ts = '2026-03-19 00:00:00'");
        rig.run(firstNight);
        rig.project.preferences.language = "DEU";
        const PreviewPtr preview = rig.preview(secondNight);
        QCOMPARE(preview->counts(preview->window)[Verdict::Unchanged], 6);
        QCOMPARE(rig.run(secondNight), "=6");
        rig.sql("UPDATE t SET v = 'W' WHERE id = 2");
        QCOMPARE(rig.run(secondNight), "~1 =5 late 1");
        QCOMPARE(derived(rig, "v, v_I").section(';', 1, 1), "Gewonnen, ja|W");
    }

    void aRuleComesAndGoesWithoutAFullLoad()
    {
        Rig rig;
        addDeals(rig, {});
        rig.run(firstNight);
        rig.table().rules = parseRules({"lov:v,STAGE", "money:amt,cur,dt"});
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(derived(rig, "v, v_I, amt_DW").section(';', 0, 0), "Won|W|0.11");
        QCOMPARE(rig.warehouse("SELECT SUM(CHANGE_SIGN) FROM W_t_CHG WHERE v = 'Won'"), "2");

        rig.table().rules.clear();
        QCOMPARE(rig.run(secondNight), "nothing");
        QCOMPARE(rig.loaded(), rig.wanted());
        QCOMPARE(rig.warehouse("SELECT COUNT(v_I) + COUNT(amt_DW) FROM W_t"), "0");
        QCOMPARE(rig.warehouse("SELECT SUM(CHANGE_SIGN) FROM W_t_CHG WHERE v = 'Won'"), "0");
    }

    void alignmentAmendsOrOpensAVersion()
    {
        Rig rig;
        rig.addT(false, [](TableDefinition& table) { table.rules = parseRules({"alignment"}); });
        rig.fill(2, "2026-03-19 00:00:00");
        const auto versions = [&] { return rig.warehouse("SELECT ALIGN_VERSION, v FROM W_t_VER ORDER BY 1, id"); };
        rig.run(firstNight);
        QCOMPARE(versions(), "1|v1;1|v2");
        rig.sql("UPDATE t SET v = 'north' WHERE id = 1");
        rig.run(secondNight);
        QCOMPARE(versions(), "1|north;1|v2");

        rig.project.preferences.alignmentVersion = true;
        rig.run(secondNight);
        QCOMPARE(versions(), "1|north;1|v2");
        rig.sql("UPDATE t SET v = 'south' WHERE id = 2");
        rig.run(secondNight);
        QCOMPARE(versions(), "1|north;1|v2;2|north;2|south");
    }

    void referenceDataThatARuleLacksFailsItsTable()
    {
        Rig rig;
        addDeals(rig, {"money:amt,cur,dt"});
        rig.sql("DROP TABLE S_EXCH_RATE");
        DD_CONTAINS(rig.run(firstNight), "no table S_EXCH_RATE");
        rig.table().rules.clear();
        QCOMPARE(rig.run(firstNight), "full +6");
    }

    void theCalendarHasOneRowADayAndIsBuiltOnce()
    {
        Rig rig;
        rig.project.preferences.analysisStart = {2024, 1, 1};
        rig.project.preferences.analysisEnd = {2026, 6, 18};
        QCOMPARE(rig.run("2026-03-19 12:00:00").left(4), "full");
        QVERIFY(rig.last.warnings.isEmpty());
        QCOMPARE(rig.warehouse("SELECT COUNT(DISTINCT CALENDAR_DATE), COUNT(*), MAX(ROW_WID) FROM W_DAY_D"),
                 "900|900|20260618");
        QCOMPARE(
            rig.warehouse("SELECT CALENDAR_DATE, CAL_QTR, CAL_WEEK, CAL_WEEK_YEAR, DAY_OF_YEAR, DAY_NAME FROM W_DAY_D "
                          "WHERE ROW_WID IN (20240229, 20241230) ORDER BY 1"),
            "2024-02-29|1|9|2024|60|Thursday;2024-12-30|4|1|2025|365|Monday");
        QCOMPARE(rig.run(firstNight), "nothing");
        DD_CONTAINS(rig.last.warnings.texts().join(' '), "90 days away");
        rig.project.preferences.analysisStart = {2026, 6, 1};
        rig.run(firstNight);
        QCOMPARE(rig.warehouse("SELECT COUNT(*) FROM W_DAY_D"), "18");
    }

    void projectsThatShareAWarehouseKeepEachOthersDates_data()
    {
        QTest::addColumn<bool>("ownersAreRecorded");
        QTest::newRow("recorded") << true;
        QTest::newRow("as in format 2") << false;
    }
    void projectsThatShareAWarehouseKeepEachOthersDates()
    {
        QFETCH(bool, ownersAreRecorded);
        Rig rig;
        rig.addT();
        rig.sql("CREATE TABLE fx (a CHAR(3), b CHAR(3), since DATE, rate DECIMAL(9,4), other DECIMAL(9,4)); INSERT "
                "INTO fx VALUES ('USD', 'EUR', '2025-06-01', 2, 3)");
        rig.save();
        const auto mapRates = [&](const QString& column) {
            QCOMPARE(Cli({"reference", rig.save(), "rates", "fx", "a,b,since," + column}).status(), 0);
            rig.project = ProjectFile(rig.project.file).load();
        };
        const auto runWith = [&](const QString& project, int firstDay, int lastDay) {
            rig.project.id = project;
            rig.project.preferences.analysisStart = {2026, 1, firstDay};
            rig.project.preferences.analysisEnd = {2026, 1, lastDay};
            rig.run(firstNight);
            return rig.warehouseDatabase.client("SELECT MIN(DAY_OF_MONTH), MAX(DAY_OF_MONTH), COUNT(*), (SELECT "
                                                "COUNT(*) FROM W_EXCH_RATE_G WHERE EXCH_RATE * 1 = 2) FROM W_DAY_D;");
        };
        const QString first = randomToken();
        const QString second = randomToken();
        mapRates("rate");
        QCOMPARE(runWith(first, 1, 20), "1|20|20|20");
        if (!ownersAreRecorded)
            rig.warehouseSql("UPDATE W_ETL_REFRESH_DT SET SETTINGS = REPLACE(SETTINGS, 'analysisDates', 'unknown')");
        QCOMPARE(runWith(second, 5, 10), "1|20|20|20");
        QCOMPARE(runWith(second, 5, 25), "1|25|25|25");
        QCOMPARE(runWith(first, 3, 4), "3|25|23|23");
        QCOMPARE(runWith(second, 4, 6), "3|6|4|4");

        mapRates("other");
        QCOMPARE(runWith(second, 4, 6), "3|6|4|4");
        DD_CONTAINS(rig.history().runs(1).at(0).tables.back().error.text(), "other reference data");

        rig.warehouseSql("DROP TABLE W_DAY_D; DROP TABLE W_EXCH_RATE_G");
        QCOMPARE(runWith(second, 4, 6), "4|6|3|0");
    }

    void mappedRatesAndCostsHaveOneValueADay()
    {
        Rig rig;
        rig.sql("CREATE TABLE fx (a CHAR(3), b CHAR(3), since STAMP, rate DECIMAL(18,4)); "
                "INSERT INTO fx VALUES ('USD', 'EUR', '2025-06-01 00:00:00', 0.9), ('USD', 'EUR', '2026-01-03 "
                "08:00:00', 0.8), "
                "('USD', 'EUR', '2026-01-03 17:00:00', 0.7), ('USD', 'JPY', '2026-01-04 00:00:00', 150); "
                "CREATE TABLE price (item INTEGER, since DATE, till DATE, cost DECIMAL(18,4)); "
                "INSERT INTO price VALUES (1, '2025-01-01', NULL, 10), (1, '2026-01-02', '2026-01-03', 12.5), (2, "
                "'2026-01-01', '2026-01-01', 3)");
        rig.project.references[Reference::Rates] = {"fx", {"a", "b", "since", "rate"}};
        rig.project.references[Reference::Costs] = {"price", {"item", "since", "till", "cost"}};
        rig.project.preferences.analysisStart = {2026, 1, 1};
        rig.project.preferences.analysisEnd = {2026, 1, 4};
        rig.run(firstNight);
        const auto rates = [&] {
            return unpadded(rig.warehouse(
                "SELECT DAY_WID % 100, EXCH_RATE, ETL_PROC_WID FROM W_EXCH_RATE_G ORDER BY TO_CURCY_CD, 1"));
        };
        QCOMPARE(rates(), "1|0.9|1;2|0.9|1;3|0.7|1;4|0.7|1;4|150|1");
        DD_CONTAINS(rig.log.join('\n'), "overlap an earlier one (1), such as for 1 from 2026-01-02");

        Rig other;
        other.sql("CREATE TABLE fx (a CHAR(3), b CHAR(3), since STAMP, rate DECIMAL(18,4))");
        other.project.warehouse = rig.project.warehouse;
        other.project.preferences = rig.project.preferences;
        other.project.references[Reference::Rates] = rig.project.references[Reference::Rates];
        other.run(firstNight);
        DD_CONTAINS(other.log.join('\n'), "W_EXCH_RATE_G belongs to another project");
        QCOMPARE(rates(), "1|0.9|1;2|0.9|1;3|0.7|1;4|0.7|1;4|150|1");

        rig.sql("DELETE FROM fx WHERE rate > 0.85");
        rig.run(secondNight);
        QCOMPARE(rates(), "3|0.7|3;4|0.7|3");
        QCOMPARE(
            unpadded(rig.warehouse("SELECT PROD_ID, DAY_WID % 100, COST, ETL_PROC_WID FROM W_COSTLST_G ORDER BY 1, 2")),
            "1|1|10|1;1|2|12.5|1;1|3|12.5|1;1|4|10|1;2|1|3|1");
    }

    void aCalendarThatIsNotOursIsLeftAlone()
    {
        Rig rig;
        rig.warehouseSql("CREATE TABLE W_DAY_D (x INTEGER); INSERT INTO W_DAY_D VALUES (1)");
        rig.project.preferences.analysisStart = {2026, 1, 1};
        rig.project.preferences.analysisEnd = {2026, 1, 4};
        DD_CONTAINS(rig.run(firstNight), "Rename that table");
        QCOMPARE(rig.warehouse("SELECT x FROM W_DAY_D"), "1");
    }
};

DD_SUITE(RulesTest)

} // namespace dd::test

#include "RulesTest.moc"
