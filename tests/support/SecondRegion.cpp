#include "tests/support/SecondRegion.h"

#include "models/window/Stamp.h"

#include <QMessageAuthenticationCode>
#include <QScopeGuard>

namespace dd::test {
namespace {

constexpr const char* regionsKey = "the model's key";

/// "1|hash;2|hash", as the warehouse should have them.
QString hashedRows(Connection& source, const QString& filter)
{
    std::vector<Row> rows =
        source.rows("SELECT id, v FROM t WHERE " + (filter.isEmpty() ? "1 = 1" : filter) + " ORDER BY id");
    for (Row& row : rows)
        row[1] = QString(
            QMessageAuthenticationCode::hash(row[1].text().toUtf8(), regionsKey, QCryptographicHash::Sha256).toHex());
    return textOf(rows);
}

} // namespace

SecondRegion::SecondRegion(Rig& rig, Dice dice)
    : m_rig(rig), m_roll(std::move(dice)), m_database(backendUnderTest(), rig.folder.filePath("second.db")),
      m_application(m_database.session())
{
    if (rig.sourceEngine() == sqliteEngine)
        m_application->execute("PRAGMA journal_mode = WAL");
    executeAll(*m_application,
               "CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(90), ver INTEGER, ts STAMP)");
    Project& project = rig.project;
    project.addSource({m_database.endpoint(), {}, "us"});
    project.setKeyring(std::make_shared<Keyring>());
    project.source.keyring->set(project.hashKeyIdentity(), {.password = regionsKey});

    TableDefinition& first = rig.table();
    first.target = "W_T";
    first.datasource = 1;
    first.history.emplace();
    first.rules = parseRules({"hash:v"});
    TableDefinition second{.name = "us_t",
                           .target = first.target,
                           .deltaColumns = first.deltaColumns,
                           .deletes = DeleteDetection::Compare,
                           .source = "us",
                           .from = first.name,
                           .datasource = 2};
    second.takeTargetSettings(first);
    project.add(second);
    project.validate();
}

void SecondRegion::write(Position now)
{
    const QString id = QString::number(m_roll(1, 5));
    const QString value = QString("%1@example.org").arg(++m_writes);
    const QString stamp = stampText(now - m_roll(0, 4) * 6 * oneHour);
    if (m_application->execute("DELETE FROM t WHERE id = " + id) == 0 || m_roll(0, 2) > 0)
        m_application->execute(QString("INSERT INTO t VALUES (%1, '%2', 0, '%3')").arg(id, value, stamp));
}

void SecondRegion::editWarehouse()
{
    const QString row = QString(" WHERE id = %1 AND DATASOURCE_NUM_ID = %2").arg(m_roll(1, 5)).arg(m_roll(1, 2));
    m_rig.warehouseSql((m_roll(0, 1) == 0 ? "UPDATE W_T SET v = 'edited'" : "UPDATE W_T SET ver = 77") + row);
}

QString SecondRegion::run(RunOptions options, const Rig::Hook& hook)
{
    std::vector<TableDefinition>& tables = m_rig.project.tables; // The Rig runs its first.
    std::swap(tables.front(), tables.back());
    const auto restore = qScopeGuard([&] { std::swap(tables.front(), tables.back()); });
    const QString result = m_rig.run({}, hook, std::move(options));
    return result.startsWith("failed") ? result : QString();
}

QString SecondRegion::fault(bool logMustSum) const
{
    const TableDefinition& first = m_rig.table();
    QStringList queries{QString("W_T WHERE %1 AND ")
                            + (first.onDelete == DeleteAction::Flag ? "DELETE_FLG = 'N'" : "1 = 1"),
                        "W_T_HIST WHERE %1 AND CURRENT_FLG = 'Y'"};
    if (first.changeLog && logMustSum)
        queries << "W_T_CHG WHERE %1 GROUP BY id, v HAVING SUM(CHANGE_SIGN) <> 0";
    for (const auto& [datasource, wanted] :
         {std::pair(1, hashedRows(*m_rig.application, first.filter)), {2, hashedRows(*m_application, {})}}) {
        for (const QString& from : std::as_const(queries)) {
            const QString query =
                "SELECT id, v FROM " + from.arg("DATASOURCE_NUM_ID = " + QString::number(datasource)) + " ORDER BY id";
            if (m_rig.warehouse(query) != wanted)
                return QString("%1 gives %2 for %3").arg(query, m_rig.warehouse(query), wanted);
        }
    }
    return faultOfHistory();
}

QString SecondRegion::faultOfHistory() const
{
    enum { Source, Id, From, To, Current, Deleted, Content };
    const std::vector<Row> versions =
        m_rig.analyst->rows("SELECT DATASOURCE_NUM_ID, id, VALID_FROM, VALID_TO, CURRENT_FLG, DELETE_FLG, v, ver, ts "
                            "FROM W_T_HIST ORDER BY 1, 2, 3");
    for (std::size_t i = 0; i < versions.size(); ++i) {
        const Row& version = versions[i];
        const bool isSound = version[To].isNull() == (version[Current].text() == "Y")
                             && (version[To].isNull() || version[From].text() < version[To].text())
                             && version[Content].text() != "edited";
        const bool hasNext =
            i + 1 < versions.size() && std::equal(version.begin(), version.begin() + From, versions[i + 1].begin());
        const bool joinsNext =
            !hasNext
            || (version[To] == versions[i + 1][From]
                && !std::equal(version.begin() + Deleted, version.end(), versions[i + 1].begin() + Deleted));
        if (!isSound || !joinsNext)
            return "the history is " + textOf(versions);
    }
    return {};
}

} // namespace dd::test
