#include "tests/support/Distance.h"

#include "models/window/Stamp.h"

namespace dd::test {

void addSmallTables(Rig& rig, int count, DeleteDetection deletes)
{
    QStringList rows;
    for (int id = 0; id < 100; ++id)
        rows << QString("(%1, 'v%1', '%2')").arg(id).arg(stampText(systemTime() - (id + 1) * oneDay + oneHour));
    for (int i = 0; i < count; ++i) {
        const QString name = QString("t%1").arg(rig.project.tables.size());
        rig.sql(
            QString(
                "CREATE TABLE %1 (id INTEGER NOT NULL PRIMARY KEY, v VARCHAR(50), ts STAMP); INSERT INTO %1 VALUES %2")
                .arg(name, rows.join(", ")));
        rig.project.tables.push_back({.name = name, .key = {"id"}, .deltaColumns = {"ts"}, .deletes = deletes});
    }
    RunObserver nobody;
    for (int run = 0; run < 2; ++run) // A sweep surveys its table in the second.
        runProject(rig.project, {}, nobody);
}

Distance::Distance(const Rig& rig, std::chrono::milliseconds roundTrip)
    : m_rig(rig), m_relay(rig.sourceDatabase.server()->port(), roundTrip)
{
}

int Distance::runIdle()
{
    Project project = m_rig.project;
    project.source = atPort(project.source, m_relay.port());
    project.warehouse = atPort(project.warehouse, m_relay.port());
    const int before = m_relay.roundTrips();
    RunObserver nobody;
    for (const TableReport& table : runProject(project, {}, nobody).tables) {
        if (table.status != RunStatus::Completed || table.full || table.counts.unchanged != table.counts.extracted)
            qFatal("%s was not idle: %s", qPrintable(table.table), qPrintable(outcome(table)));
    }
    return m_relay.roundTrips() - before;
}

double roundTripsOfIdleTable(Rig& rig, DeleteDetection deletes)
{
    constexpr int more = 10;
    Distance distance(rig);
    addSmallTables(rig, 2, deletes);
    const int few = distance.runIdle();
    addSmallTables(rig, more, deletes);
    return double(distance.runIdle() - few) / more;
}

} // namespace dd::test
