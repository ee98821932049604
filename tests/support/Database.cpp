#include "tests/support/Database.h"

#include "models/db/duckdb/SharedDuckDbFile.h"
#include "tests/support/Cluster.h"
#include "tests/support/Firebird.h"

#include <QRegularExpression>

namespace dd::test {

namespace {

QSet<QString> duckFiles;

} // namespace

Database::Database(Backend backend, QString file) : m_backend(backend), m_name(std::move(file))
{
    if (backend == Backend::Firebird)
        m_name = FirebirdServer::shared().newDatabase();
    if (backend == Backend::DuckDb)
        duckFiles << m_name;
    if (backend == Backend::Trino)
        m_repository = std::exchange(m_name, Cluster::shared().newSchema());
    if (engineOf(backend) == sqliteEngine || backend == Backend::Firebird || backend == Backend::DuckDb
        || backend == Backend::Trino)
        return;
    m_server = &Server::shared(nativeOf(backend));
    m_name = m_server->newDatabase();
}

Database::~Database()
{
    duckFiles.remove(m_name);
    if (m_backend == Backend::Trino)
        Cluster::shared().dropSchema(m_name);
    if (m_server)
        m_server->dropDatabase(m_name);
}

void Database::letGoOfFiles()
{
    for (const QString& path : std::as_const(duckFiles))
        SharedDuckDbFile({.address = {.path = path}, .side = Side::None, .access = Access::Read}, [] {}).letGo();
}

Endpoint Database::endpoint(const QString& account) const
{
    if (m_backend == Backend::Sqlite)
        return {{.path = m_name}};
    if (m_backend == Backend::DuckDb)
        return Endpoint::fromUrl("duckdb:" + m_name, {});
    if (m_backend == Backend::Trino)
        return Endpoint::fromUrl(Cluster::shared().url(m_name) + "&repository=sqlite:" + m_repository, {});
    if (m_backend == Backend::Firebird)
        return FirebirdServer::shared().endpoint(m_name);
    QString url = m_server ? m_server->url(m_name, account) : "odbc:Driver=SQLite3;Database=" + m_name;
    if (m_backend == Backend::Odbc || m_backend == Backend::MariaOdbc)
        url = m_server->odbcUrl(m_name, account);
    if (m_backend == Backend::QtPostgres)
        url.replace("postgresql:", "qpsql:");
    Endpoint endpoint = Endpoint::fromUrl(url, {});
    if (isReadThroughQtSql(m_backend))
        endpoint.timeZone = "UTC";
    return endpoint;
}

std::unique_ptr<WarehouseConnection> Database::sessionOf(const QString& account, const QString& password) const
{
    if (m_backend == Backend::Firebird)
        return firebirdSession(endpoint());
    if (m_backend == Backend::DuckDb || m_backend == Backend::Trino)
        return endpoint().openOther(Access::Create);
    const Endpoint native =
        m_server ? Endpoint::fromUrl(m_server->url(m_name, account), {}) : Endpoint{{.path = m_name}};
    auto connection = native.with({.password = password}).openOther(Access::Create);
    if (engineOf(m_backend) == mariaEngine)
        connection->execute(
            "SET sql_mode = 'ANSI_QUOTES,STRICT_ALL_TABLES', collation_connection = utf8mb4_general_ci");
    return connection;
}

QString Database::client(const QString& script, bool careless) const
{
    if (m_backend == Backend::Firebird)
        return FirebirdServer::shared().client(m_name, script);
    if (m_backend == Backend::Trino)
        return Cluster::shared().client(m_name, script);
    letGoOfFiles();
    QProcess client;
    if (m_backend == Backend::DuckDb)
        client.start(programsOf(m_backend) + "duckdb",
                     {"-no-init", "-bail", "-list", "-noheader", "-nullvalue", "", "-cmd",
                      "SET autoinstall_known_extensions = false; SET TimeZone = 'UTC'", m_name});
    else if (!m_server)
        client.start("sqlite3", careless ? QStringList{m_name} : QStringList{"-bail", m_name});
    else if (engineOf(m_backend) == mariaEngine)
        client.start(isMySql(m_backend) ? programsOf(m_backend) + "mysql" : "mariadb",
                     {"--no-defaults", "--default-character-set=utf8mb4", "--host=127.0.0.1",
                      "--port=" + QString::number(m_server->port()), "--user=admin", "--skip-column-names", m_name});
    else
        client.start(programsOf(m_backend) + "psql",
                     {"--no-psqlrc", "--quiet", "--no-align", "--tuples-only",
                      careless ? "--set=ON_ERROR_STOP=0" : "--set=ON_ERROR_STOP=1", m_server->url(m_name)});
    client.write(script.toUtf8());
    client.closeWriteChannel();
    const bool ended = client.waitForFinished(120'000);
    const QString errors = client.readAllStandardError();
    if (!ended || client.exitCode() != 0 || errors.contains("ERROR:"))
        throw Error::failed(errors);
    return QString(client.readAllStandardOutput()).trimmed().replace('\t', '|').replace('\n', ';');
}

void executeAll(Connection& connection, QString statements)
{
    static const QRegularExpression stamp(R"(\bSTAMP\b)");
    statements.replace(stamp, connection.dialect().traits.engine == mariaEngine ? "DATETIME(6)" : "TIMESTAMP");
    for (const QString& statement : statements.split("; "))
        connection.execute(statement);
}

} // namespace dd::test
