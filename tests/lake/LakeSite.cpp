#include "tests/lake/LakeSite.h"

#include <QDirIterator>

namespace dd::test {

LakeSite::LakeSite() : Site(Backend::Sqlite, Backend::Trino)
{
    m_gate.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_gate.start(programsOf(Backend::Trino) + "python",
                 {DELTADESK_ROOT "/tests/support/trino_gate.py", cluster.setting("port")});
    reach([port = lineFromGate().toInt()](Endpoint& lake) { lake.port = port; });
    sql("CREATE TABLE t (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ver INTEGER, ts STAMP)");
    fill(30, "2026-01-09 00:00:00");
}

LakeSite::~LakeSite()
{
    m_gate.kill();
    m_gate.waitForFinished();
}

QString LakeSite::lineFromGate()
{
    while (!m_gate.canReadLine()) {
        if (!m_gate.waitForReadyRead(120'000))
            throw Error::failed("The gate says nothing");
    }
    return m_gate.readLine().trimmed();
}

void LakeSite::gate(const QString& order)
{
    m_gate.write(order.toUtf8() + '\n');
    lineFromGate();
}

std::unique_ptr<Cli> LakeSite::runUntil(const QString& order)
{
    gate(order);
    auto run = std::make_unique<Cli>(QStringList{"run", path, "--as-of", nextTime()});
    while (!m_gate.canReadLine() && !m_gate.waitForReadyRead(100)) {
        if (run->process.waitForFinished(0))
            throw Error::failed("The run did not come to " + order + ": " + run->out() + run->err());
    }
    lineFromGate();
    return run;
}

void LakeSite::killRunAt(const QString& order)
{
    const auto run = runUntil(order);
    run->process.kill();
    run->status();
}

void LakeSite::reach(const std::function<void(Endpoint&)>& change)
{
    change(project.warehouse);
    save();
}

QString LakeSite::nextTime()
{
    m_day = m_day.addDays(1);
    return m_day.toString(Qt::ISODate) + " 00:00:00";
}

void LakeSite::changeRows()
{
    ++m_changes;
    sql(QString("INSERT INTO t (id, v, ver, ts) VALUES (100000 + %1, 'new', 0, '%2'); UPDATE t SET v = 'change %1', ts "
                "= '%2' WHERE id = 30; "
                "DELETE FROM t WHERE id = %1")
            .arg(QString::number(m_changes), m_day.toString(Qt::ISODate) + " 12:00:00"));
}

QString LakeSite::inLake(const QString& table, const QString& condition) const
{
    return seen(QString("SELECT id, v FROM %1 WHERE %2 ORDER BY id, v").arg(table, condition));
}

QStringList LakeSite::files() const
{
    QStringList paths;
    for (const QString& top : {cluster.path("lake/" + warehouseDatabase.name()), cluster.path("staging")}) {
        for (QDirIterator each(top, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
            paths << each.next();
    }
    paths.sort();
    return paths;
}

} // namespace dd::test
