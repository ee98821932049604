#include "models/db/mariadb/MariaLogin.h"

#include "models/core/Platform.h"

namespace dd {
namespace {

constexpr my_bool optionOn = 1;
constexpr my_bool optionOff = 0;

/// They are read for the password in ~/.my.cnf. The library does that as it connects, and lets them override all that
/// was set before. So we have it read them now, by connecting to an empty list of hosts.
void readOptionFiles(MYSQL* handle)
{
    mysql_options(handle, MYSQL_READ_DEFAULT_GROUP, "client");
    mysql_real_connect(handle, ",", nullptr, nullptr, nullptr, 0, nullptr, CLIENT_REMEMBER_OPTIONS);
}

void trustOnly(MYSQL* handle, const QString& authority)
{
    mysql_options(handle, MYSQL_OPT_SSL_CA, authority.isEmpty() ? nullptr : authority.toUtf8().constData());
    mysql_options(handle, MYSQL_OPT_SSL_CAPATH, nullptr);
}

void turnTlsOff(MYSQL* handle)
{
    for (const mysql_option option : {MYSQL_OPT_SSL_CA, MYSQL_OPT_SSL_CAPATH, MYSQL_OPT_SSL_CERT, MYSQL_OPT_SSL_KEY,
                                      MYSQL_OPT_SSL_CIPHER, MARIADB_OPT_TLS_PEER_FP, MARIADB_OPT_TLS_PEER_FP_LIST})
        mysql_options(handle, option, nullptr);
    mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &optionOff);
    mysql_options(handle, MYSQL_OPT_SSL_ENFORCE, &optionOff);
}

/// The library logs in to a server that offers no TLS, unless it is to check the server's name or its fingerprint. An
/// empty fingerprint counts for that, and accepts any certificate.
void requireTlsBeforeLogin(MYSQL* handle)
{
    const char* fingerprint = nullptr;
    mysql_get_option(handle, MARIADB_OPT_TLS_PEER_FP, static_cast<void*>(&fingerprint));
    if (!fingerprint)
        mysql_options(handle, MARIADB_OPT_TLS_PEER_FP, "");
}

/// Where the URL has no sslmode, the option files may ask for more than it does.
void setTls(MYSQL* handle, const Session& session)
{
    const Address& address = session.address;
    if (address.tls == Tls::Disable)
        return turnTlsOff(handle);
    mysql_options(handle, MYSQL_OPT_SSL_ENFORCE, &optionOn); // Despite its name, this only prefers.
    if (session.leastTls() >= Tls::Require)
        requireTlsBeforeLogin(handle);
    if (address.tls != Tls::Prefer)
        mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, address.tls == Tls::Verify ? &optionOn : &optionOff);
    if (!address.certificateAuthority.isEmpty())
        trustOnly(handle, address.certificateAuthority);
    else if (address.tls == Tls::VerifyChain && !handle->options.ssl_ca && !handle->options.ssl_capath)
        trustOnly(handle, platform::systemAuthorities());
    if (!address.clientCertificate.isEmpty()) {
        const QString key = address.clientKey.isEmpty() ? address.clientCertificate : address.clientKey;
        mysql_options(handle, MYSQL_OPT_SSL_CERT, address.clientCertificate.toUtf8().constData());
        mysql_options(handle, MYSQL_OPT_SSL_KEY, key.toUtf8().constData());
    }
    if (!session.keyPassword.isEmpty())
        mysql_options(handle, MARIADB_OPT_TLS_PASSPHRASE, session.keyPassword.toUtf8().constData());
}

} // namespace

std::shared_ptr<MYSQL> openMaria(const Session& session)
{
    [[maybe_unused]] static const int initialised = mysql_library_init(0, nullptr, nullptr);
    Address address = session.address;
    if (session.tunnelPort != 0)
        std::tie(address.host, address.port) = std::pair("127.0.0.1", session.tunnelPort);
    std::shared_ptr<MYSQL> handle(mysql_init(nullptr), mysql_close);
    readOptionFiles(handle.get());

    const auto set = [&](mysql_option option, const void* value) { mysql_options(handle.get(), option, value); };
    const unsigned timeout = address.connectSeconds;
    const unsigned off = 0;
    set(MYSQL_SET_CHARSET_NAME, "utf8mb4");
    set(MYSQL_OPT_CONNECT_TIMEOUT, &timeout);
    set(MYSQL_OPT_LOCAL_INFILE, &off);
    set(MYSQL_OPT_RECONNECT, &optionOff); // A new session would lack our locks, our transaction and our settings.
    setTls(handle.get(), session);
    const bool isSocket = address.host.startsWith('/');
    // "localhost" would mean the default socket.
    if (const unsigned tcp = MYSQL_PROTOCOL_TCP; !isSocket && address.port != 0)
        set(MYSQL_OPT_PROTOCOL, &tcp);
    const auto orNull = [](const QByteArray& text) { return text.isEmpty() ? nullptr : text.constData(); };
    const QByteArray host = address.host.toUtf8();
    mysql_real_connect(handle.get(), isSocket ? nullptr : orNull(host), orNull(session.login.user.toUtf8()),
                       orNull(session.login.password.toUtf8()), address.database.toUtf8().constData(), address.port,
                       isSocket ? host.constData() : nullptr, CLIENT_FOUND_ROWS);
    return handle;
}

} // namespace dd
