#include "models/db/odbc/OdbcLogin.h"

#include "models/core/Platform.h"
#include "models/db/odbc/OdbcHandles.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString attributeOf(const QString& connectionString, const QString& name)
{
    const QRegularExpression form(R"((?:^|;)\s*)" + name + R"(\s*=\s*\{?([^;}]*))",
                                  QRegularExpression::CaseInsensitiveOption);
    return form.match(connectionString).captured(1).trimmed();
}

/// Oracle's own driver, whose library is libsqora.
bool leadsToOraclesDriver(const QString& connectionString)
{
    const OdbcSession manager;
    QString driver = attributeOf(connectionString, "Driver");
    if (driver.isEmpty())
        driver = manager.dataSources().value(attributeOf(connectionString, "DSN"));
    return driver.contains("sqora") || manager.installedDrivers().value(driver).contains("sqora");
}

QString braced(QString text)
{
    return text.contains(QRegularExpression("[^\\w]")) ? '{' + text.replace('}', "}}") + '}' : text;
}

/// It would take braces for part of the value.
QString forOracle(QString text)
{
    if (text.contains(';'))
        throw Error::invalid(msg("Oracle's ODBC driver cannot be given a login with a semicolon."),
                             msg("Choose another password, or keep it in an Oracle wallet."));
    return text;
}

} // namespace

QString odbcConnectionString(const Session& session)
{
    QString text = session.address.odbc;
    const bool isOracle = leadsToOraclesDriver(text);
    if (isOracle) // Else it takes this program's text for ASCII, and sends "?" for all other letters.
        platform::setDefaultForLibraries("NLS_LANG", ".AL32UTF8");
    const auto asValue = isOracle ? forOracle : braced;
    text.remove(QRegularExpression(";+\\s*$"));
    if (!session.login.user.isEmpty())
        text.remove(
                QRegularExpression(R"((^|;)\s*(UID|User(name)?)\s*=[^;]*)", QRegularExpression::CaseInsensitiveOption))
            .append(";UID=" + asValue(session.login.user));
    if (!session.login.password.isEmpty())
        text += ";PWD=" + asValue(session.login.password);
    // psqlODBC would hold a whole result in memory, and turn LF into CRLF. SQLite's driver would hold one too, and
    // create a mistyped file. Each driver ignores what it does not know.
    return text + ";UseDeclareFetch=1;Fetch=2000;LFConversion=0;StepAPI=1;NoCreat=1";
}

QStringList odbcConnectionStarts()
{
    const OdbcSession manager;
    QStringList starts;
    for (const QString& name : manager.dataSources().keys())
        starts << "DSN=" + name;
    for (const QString& name : manager.installedDrivers().keys())
        starts << "Driver={" + name + "};";
    return starts;
}

} // namespace dd
