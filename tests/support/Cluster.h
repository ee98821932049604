#pragma once

#include "models/db/Endpoint.h"

#include <QTemporaryDir>

namespace dd::test {

/// A Trino cluster on loopback: the one of `./dev cluster start` if that is up, or else one that ends with this
/// process.
class Cluster
{
public:
    static Cluster& shared();

    QString newSchema();
    void dropSchema(const QString& schema) const;
    /// With staging through Parquet, and no repository.
    QString url(const QString& schema) const;
    /// Feeds `script`, whose statements end with ";\n", to Trino's own Python client. Rows come as "1|a;2|NULL".
    QString client(const QString& schema, const QString& script) const;

    /// One of the files that tests/cluster describes.
    QString path(const QString& name) const { return m_folder + '/' + name; }
    QString setting(const QString& name) const;
    /// 0 is the coordinator.
    void kill(int node) const { command("kill", {QString::number(node)}); }
    /// Brings back the nodes that are down, and waits for them.
    void start() const { command("start"); }

private:
    Cluster();
    void command(const QString& action, const QStringList& more = {}) const;

    QTemporaryDir m_ownFolder;
    QString m_folder;
    int m_schemas = 0;
};

} // namespace dd::test
