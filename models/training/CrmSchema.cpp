#include "models/training/CrmSchema.h"

#include "models/window/Stamp.h"

#include <cmath>

namespace dd {
namespace {

void createCrmTables(WarehouseConnection& source)
{
    const std::vector<std::pair<QString, QString>> tables{
        {"S_ORG_EXT", "NAME VARCHAR(100), LOC VARCHAR(50), MAIN_PH_NUM VARCHAR(40)"},
        {"S_CONTACT", "FST_NAME VARCHAR(50), LAST_NAME VARCHAR(50), PR_DEPT_OU_ID VARCHAR(15), JOB_TITLE VARCHAR(75)"},
        {"S_OPTY", "NAME VARCHAR(100), PR_DEPT_OU_ID VARCHAR(15), STG_START_DT DATE, STATUS_CD VARCHAR(30)"},
        {"S_REVN", "OPTY_ID VARCHAR(15), REVN_DT DATE, REVN_AMT_CURCY_CD VARCHAR(20), REVN_AMT DECIMAL(14,2)"}};
    for (const auto& [name, columns] : tables) {
        source.execute(QString("CREATE TABLE %1 (ROW_ID VARCHAR(15) NOT NULL PRIMARY KEY, CREATED DATETIME NOT NULL, "
                               "LAST_UPD DATETIME NOT NULL, MODIFICATION_NUM INTEGER NOT NULL, %2)")
                           .arg(name, columns));
        source.execute(QString("CREATE INDEX %1_W1 ON %1 (LAST_UPD)").arg(name));
    }
    for (const char* table :
         {"S_EVT_LOG (EVT_NUM INTEGER PRIMARY KEY AUTOINCREMENT, CREATED DATETIME NOT NULL, LOGIN "
          "VARCHAR(50), EVT_TYPE VARCHAR(30))",
          "S_OPTY_X (PAR_ROW_ID VARCHAR(15) NOT NULL PRIMARY KEY REFERENCES S_OPTY (ROW_ID), NEXT_STEP VARCHAR(50))",
          "S_EXCH_RATE (FROM_CURCY_CD VARCHAR(20), TO_CURCY_CD VARCHAR(20), EXCH_DT DATE, "
          "EXCH_RATE DECIMAL(14,7), PRIMARY KEY (FROM_CURCY_CD, TO_CURCY_CD, EXCH_DT))",
          "S_LST_OF_VAL (TYPE VARCHAR(30), NAME VARCHAR(50), LANG_ID VARCHAR(15), VAL VARCHAR(50), "
          "PRIMARY KEY (TYPE, NAME, LANG_ID))",
          "S_PRI_LST_ITEM (PROD_ID VARCHAR(15), EFF_START_DT DATE, EFF_END_DT DATE, STD_PRI_UNIT "
          "DECIMAL(14,2), PRIMARY KEY (PROD_ID, EFF_START_DT))"})
        source.execute(QString("CREATE TABLE ") + table);
}

void fillListOfValues(WarehouseConnection& source)
{
    const QStringList languages{"ENU", "DEU", "FRA"};
    const std::vector<QStringList> lists{{"ETL_UNSPEC_STR", "Unspecified", "Nicht angegeben", "Non précisé"},
                                         {"OPTY_STATUS", "Lead", "Interessent", "Piste"},
                                         {"OPTY_STATUS", "Qualified", "Qualifiziert", "Qualifiée"},
                                         {"OPTY_STATUS", "Proposal", "Angebot", "Proposition"},
                                         {"OPTY_STATUS", "Won", "Gewonnen", "Gagnée"},
                                         {"OPTY_STATUS", "Lost", "Verloren", "Perdue"}};
    for (const QStringList& entry : lists) {
        for (int i = 0; i < languages.size(); ++i)
            source.execute("INSERT INTO S_LST_OF_VAL VALUES (?, ?, ?, ?)",
                           {entry[0], entry[1], languages[i], entry[i + 1]});
    }
}

} // namespace

void installCrmSchema(WarehouseConnection& source, Position today)
{
    createCrmTables(source);
    fillListOfValues(source);

    const auto daysAgo = [&](int days) { return stampText(today - days * oneDay).left(10); };
    for (const auto& [currency, rate] : {std::pair("EUR", 1.08), std::pair("GBP", 1.27), std::pair("JPY", 0.0067)}) {
        for (int week = 0; week < 14; ++week)
            source.execute(
                "INSERT INTO S_EXCH_RATE VALUES (?, 'USD', ?, ?)",
                {QString(currency), daysAgo(7 * week + 5), QString::number(rate * (1 + std::sin(week) / 50), 'f', 6)});
    }
    for (int product = 1; product <= 6; ++product)
        source.execute("INSERT INTO S_PRI_LST_ITEM VALUES (?1, ?2, ?3, ?5), (?1, ?4, NULL, ?5 + 2.5)",
                       {QString("P-%1").arg(product), daysAgo(120), daysAgo(31), daysAgo(30), 15 * product});
}

} // namespace dd
