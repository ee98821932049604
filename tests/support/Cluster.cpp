#include "tests/support/Cluster.h"

#include "models/core/Result.h"
#include "models/db/WarehouseConnection.h"
#include "tests/support/Backend.h"
#include "tests/support/Cli.h"

#include <QCoreApplication>
#include <QDir>

namespace dd::test {

namespace {

QString outputOfClusterTool(QProcess& process, const QString& input = {})
{
    process.write(input.toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(600'000) || process.exitCode() != 0)
        throw Error::failed(process.program() + ": " + process.errorString() + ' '
                            + process.readAllStandardError().right(1500));
    return QString(process.readAllStandardOutput()).trimmed();
}

} // namespace

Cluster& Cluster::shared()
{
    static Cluster cluster;
    return cluster;
}

Cluster::Cluster() : m_folder(cacheFolder() + "cluster")
{
    const bool isUp = contentsOf("/proc/" + setting("0.pid") + "/cmdline").contains("TrinoServer");
    if (!isUp)
        m_folder = m_ownFolder.path();
    start();
}

void Cluster::command(const QString& action, const QStringList& more) const
{
    QProcess script;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (m_folder == m_ownFolder.path())
        environment.insert("CLUSTER_OWNER", QString::number(QCoreApplication::applicationPid()));
    script.setProcessEnvironment(environment);
    script.start(DELTADESK_ROOT "/tests/cluster", QStringList{action, cacheFolder() + "trino", m_folder} + more);
    outputOfClusterTool(script);
}

QString Cluster::setting(const QString& name) const
{
    return contentsOf(path(name)).trimmed();
}

QString Cluster::url(const QString& schema) const
{
    return QString("trino://etl@127.0.0.1:%1/lake/%2?staging=%3&staging_schema=files.staging")
        .arg(setting("port"), schema, path("staging"));
}

QString Cluster::newSchema()
{
    QString schema = QString("test_%1_%2").arg(QCoreApplication::applicationPid()).arg(++m_schemas);
    Endpoint::fromUrl(url("dw"), {}).openOther(Access::Read)->execute("CREATE SCHEMA " + schema);
    return schema;
}

/// That catalog is no more than its folders.
void Cluster::dropSchema(const QString& schema) const
{
    QDir(path("lake/" + schema)).removeRecursively();
    QFile::remove(path("lake/." + schema + ".trinoSchema"));
}

QString Cluster::client(const QString& schema, const QString& script) const
{
    QProcess python;
    python.start(programsOf(Backend::Trino) + "python",
                 {DELTADESK_ROOT "/tests/support/trino_client.py", setting("port"), "lake", schema});
    return outputOfClusterTool(python, script).replace('\n', ';');
}

} // namespace dd::test
