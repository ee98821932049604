#include "models/db/Endpoint.h"

#include "models/core/Platform.h"
#include "models/core/SecretFile.h"
#include "models/db/EncryptedServers.h"
#include "models/db/Registry.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace dd {
namespace {

template <typename Role>
std::unique_ptr<Role> openIn(std::unique_ptr<Role> (*open)(const Session&), const Endpoint& endpoint, Side side,
                             Access access, const Cancellation& cancellation)
{
    endpoint.checkRole(side);
    const QString prefix = endpoint.variablePrefix(side);
    if (endpoint.tls == Tls::Disable && !endpoint.certificateAuthority.isEmpty())
        throw Error::invalid(msg("The URL names a certificate authority (sslrootcert), but turns TLS off."),
                             msg("Remove one of the two."));
    if (side != Side::None && !endpoint.isServer())
        platform::createNoMoreOpenThan(endpoint.path);
    EncryptedServers encrypted(endpoint.driver->hasTls ? endpoint.projectFile : QString());
    const QString location = endpoint.location({});
    std::unique_ptr<Role> connection;
    const auto connect = [&](const Login& login) {
        connection = open({endpoint,
                           {login.user.isEmpty() ? endpoint.user : login.user, login.password},
                           side,
                           access,
                           cancellation,
                           prefix + "PASSWORD",
                           endpoint.clientCertificate.isEmpty() ? QString() : secretIn(prefix + "KEY_PASSWORD"),
                           0,
                           encrypted.contains(location)});
    };
    Login fromEnvironment;
    if (side != Side::None && endpoint.isServer())
        fromEnvironment = {qEnvironmentVariable(qPrintable(prefix + "USER")), secretIn(prefix + "PASSWORD")};
    if (endpoint.keyring && endpoint.isServer())
        endpoint.keyring->logIn(endpoint.identity(), fromEnvironment, connect);
    else
        connect(fromEnvironment);
    encrypted.note(location, !connection->encryption().isEmpty());
    return connection;
}

std::unique_ptr<WarehouseConnection> openRepository(const Endpoint& repository, Side side, Access access,
                                                    const Cancellation& cancellation)
{
    if (!repository.exists() && access == Access::Read) // An empty one stands in.
        return Endpoint().openOther(Access::Create, cancellation);
    if (!repository.isServer() && repository.path.isEmpty())
        throw Error::invalid(msg("The warehouse's URL names no repository."));
    try {
        const bool makesFile = !repository.exists();
        return openIn(repository.driver->openWarehouse, repository, side, makesFile ? Access::Create : access,
                      cancellation);
    } catch (Error& error) {
        error.source = repository.name;
        error.cause = msg("Its repository cannot be opened: %1").arg(error.cause);
        throw;
    }
}

std::unique_ptr<WarehouseConnection> openWithRepository(const Endpoint& endpoint, Side side, Access access,
                                                        const Cancellation& cancellation)
{
    auto connection = openIn(endpoint.driver->openWarehouse, endpoint, side, access, cancellation);
    if (endpoint.driver->needsRepository())
        connection->useRepository(openRepository(endpoint.repositoryEndpoint(), side, access, cancellation));
    return connection;
}

} // namespace

QString Endpoint::variablePrefix(Side side) const
{
    const QString role = side == Side::Warehouse ? "WAREHOUSE" : "SOURCE";
    return "DELTADESK_" + (name.isEmpty() ? role : name.toUpper().replace('-', '_')) + '_';
}

QString Endpoint::label() const
{
    if (!isServer())
        return QFileInfo(path).fileName();
    QString base = driver->databaseIsPath ? database.section('/', -1) : database;
    if (driver->hasCatalogs)
        base += '.' + schema;
    if (driver->reach == Driver::Reach::Host)
        return host.isEmpty() || host.startsWith('/') ? base : base + '@' + host;
    static const QRegularExpression named(R"((?:^|;)\s*(?:DSN|Database|DBQ)\s*=([^;]+))",
                                          QRegularExpression::CaseInsensitiveOption);
    return (named.match(odbc).captured(1).trimmed() + " (ODBC)").trimmed();
}

QString Endpoint::identity() const
{
    return Endpoint{{.driver = driver,
                     .odbc = odbc,
                     .host = host,
                     .port = port,
                     .otherHosts = otherHosts,
                     .database = database,
                     .user = user,
                     .ssh = ssh}}
        .url({});
}

QString Endpoint::location(const QString& folder) const
{
    static const QRegularExpression account(R"((^|;)\s*(UID|User(name)?)\s*=[^;]*)",
                                            QRegularExpression::CaseInsensitiveOption);
    return Endpoint{{.driver = driver,
                     .path = path,
                     .odbc = QString(odbc).remove(account),
                     .host = host,
                     .port = port,
                     .database = database}}
        .url(folder);
}

Endpoint Endpoint::with(const Login& login) const
{
    Endpoint copy{*this, std::make_shared<Keyring>(), name, projectFile};
    copy.keyring->set(identity(), login);
    return copy;
}

Endpoint Endpoint::repositoryEndpoint() const
{
    if (!driver->needsRepository())
        return *this;
    return {repository.isEmpty() ? Endpoint() : fromUrl(repository, {}), keyring, repositoryName, projectFile};
}

void Endpoint::placeRepositoryBeside(const QString& projectFile)
{
    const QFileInfo project(projectFile);
    if (driver->needsRepository() && repository.isEmpty())
        repository =
            Endpoint{{.path = project.absoluteDir().filePath(project.completeBaseName() + ".repository.db")}}.url({});
}

bool Endpoint::isOnThisMachine() const
{
    return !isServer() || (ssh.isEmpty() && (host.startsWith('/') || platform::isLoopback(host)));
}

bool Endpoint::exists() const
{
    return isServer() || QFileInfo::exists(path);
}

void Endpoint::checkRole(Side side) const
{
    if (driver->canBe(side))
        return;
    QStringList others;
    for (const Driver* other : driversFor(side))
        others << other->title();
    const QString form = side == Side::Source ? tr("%1 is for warehouses only.") : tr("%1 is for sources only.");
    throw Error::invalid(form.arg(driver->title().section(':', 0, 0).trimmed()),
                         msg("Use one of: %1.").arg(others.join(", ")));
}

std::unique_ptr<SourceConnection> Endpoint::openSource(Access access, const Cancellation& cancellation) const
{
    try {
        return openIn(driver->openSource, *this, Side::Source, access, cancellation);
    } catch (Error& error) {
        error.source = name;
        throw;
    }
}

std::unique_ptr<WarehouseConnection> Endpoint::openWarehouse(Access access, const Cancellation& cancellation) const
{
    return openWithRepository(*this, Side::Warehouse, access, cancellation);
}

std::unique_ptr<WarehouseConnection> Endpoint::openOther(Access access, const Cancellation& cancellation) const
{
    return openWithRepository(*this, Side::None, access, cancellation);
}

} // namespace dd
