#include "models/db/qtsql/QtSqlDrivers.h"

#include "models/db/odbc/OdbcLogin.h"
#include "models/db/qtsql/FirebirdDialect.h"
#include "models/db/qtsql/QtSqlConnection.h"

#include <QRegularExpression>
#include <QSqlDatabase>

namespace dd {
namespace {

Driver driverOfPlugIn(const QString& plugIn)
{
    const bool isFirebird = plugIn == "QIBASE";
    Driver driver{.schemes = {plugIn.toLower()},
                  .reach = plugIn == "QSQLITE" ? Driver::Reach::File : Driver::Reach::Host,
                  .port = isFirebird ? 3050 : 0,
                  .title = [=] { return isFirebird ? "Firebird" : tr("Qt's driver %1").arg(plugIn); },
                  .openSource = ServerConnection::openAs<QtSqlConnection, SourceConnection>,
                  .hasSchemas = !isFirebird,
                  .canCapture = false,
                  .databaseIsPath = isFirebird,
                  .isInstalled = QSqlDatabase::isDriverAvailable(plugIn)};
    if (isFirebird)
        driver.schemes.prepend("firebird");
    return driver;
}

/// Qt's own are there even if they are not installed, so that a project opens on any machine.
const std::vector<Driver>& plugInDrivers()
{
    static const std::vector<Driver> drivers = [] {
        QStringList names = QStringList{"QIBASE", "QDB2", "QMARIADB", "QMIMER", "QMYSQL", "QOCI", "QPSQL", "QSQLITE"}
                            + QSqlDatabase::drivers();
        names.removeDuplicates();
        names.removeAll("QODBC");
        std::vector<Driver> all;
        std::ranges::transform(names, std::back_inserter(all), driverOfPlugIn);
        return all;
    }();
    return drivers;
}

/// QODBC puts "DSN=" before a string that names no driver, and takes one that holds ".dsn" for a file's name.
QString forQtOdbc(QString connectionString)
{
    static const QRegularExpression source(R"((?:^|;)\s*(?:FILE)?DSN\s*=([^;]*))",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression whole("(DRIVER|SERVER)=", QRegularExpression::CaseInsensitiveOption);
    const auto named = source.match(connectionString);
    if (!named.hasMatch() || connectionString.contains(whole))
        return connectionString;
    const QString name = named.captured(1);
    connectionString.remove(source);
    return name + (connectionString.startsWith(';') ? "" : ";") + connectionString;
}

/// The URL's slash may or may not be meant as the root. A name without any other is an alias.
QString firebirdPath(const QString& database)
{
    static const QRegularExpression rooted(R"(\A(/|[A-Za-z]:))");
    return database.contains('/') && !database.contains(rooted) ? '/' + database : database;
}

} // namespace

QString plugInOf(const Driver& driver)
{
    return driver.reach == Driver::Reach::ConnectionString ? "QODBC" : driver.schemes.last().toUpper();
}

QtSqlLogin qtSqlLoginFor(const Session& session)
{
    const Address& address = session.address;
    const QString plugIn = plugInOf(*address.driver);
    if (plugIn == "QODBC")
        return {
            .driver = plugIn,
            .database = forQtOdbc(odbcConnectionString(session)),
            .options =
                QString("SQL_ATTR_ODBC_VERSION=SQL_OV_ODBC3;SQL_ATTR_LOGIN_TIMEOUT=%1").arg(address.connectSeconds)};
    if (address.driver->reach == Driver::Reach::File) // So that a mistyped path creates no file.
        return {.driver = plugIn, .database = address.path, .options = "QSQLITE_OPEN_READONLY"};
    return {.driver = plugIn,
            .database = address.driver->databaseIsPath ? firebirdPath(address.database) : address.database,
            .host = address.host,
            .port = address.port,
            .user = session.login.user,
            .password = session.login.password};
}

DatabaseKind qtSqlDatabases()
{
    return {.plugIns = plugInDrivers, .otherEngines = {qtSqlEngine, firebirdEngine}};
}

} // namespace dd
