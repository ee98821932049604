#pragma once

#include "tests/support/Cli.h"
#include "tests/support/Cluster.h"
#include "tests/support/Site.h"

namespace dd::test {

/// A SQLite source with the table t(id, v, ver, ts), and a schema of the cluster behind a gate that can hold
/// statements.
class LakeSite : public Site
{
public:
    LakeSite();
    ~LakeSite();
    Q_DISABLE_COPY_MOVE(LakeSite)

    /// One of the lines that trino_gate.py describes.
    void gate(const QString& order);
    /// Starts a run, and returns once the gate holds it as `order` says.
    std::unique_ptr<Cli> runUntil(const QString& order);
    void killRunAt(const QString& order);
    /// Changes the warehouse's address, and saves the project.
    void reach(const std::function<void(Endpoint&)>& change);

    /// Each is a day after the last. `more` as in runAsOf().
    QString runNext(const QStringList& more = {}) { return runAsOf(nextTime(), more); }
    /// Inserts, updates and deletes a row, as of the next run.
    void changeRows();
    /// "id|v", by Trino's own client.
    QString inLake(const QString& table = "w_t", const QString& condition = "true") const;
    /// Every file of the schema and of the staging folder.
    QStringList files() const;

    const Cluster& cluster = Cluster::shared();

private:
    QString nextTime();
    QString lineFromGate();

    QProcess m_gate;
    QDate m_day{2026, 1, 10};
    int m_changes = 0;
};

} // namespace dd::test
