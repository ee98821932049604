#include "models/db/trino/TrinoHttp.h"

#include "models/core/Wording.h"
#include "models/db/DatabaseKind.h"

#include <QDeadlineTimer>
#include <QThread>

namespace dd {

namespace {

constexpr int usualTlsPort = 443;

/// A port speaks TLS or does not, so there is nothing to prefer. Without a word on it, the rest of the address tells.
bool needsTls(const Session& session)
{
    const Address& address = session.address;
    if (session.leastTls() != Tls::Prefer)
        return session.leastTls() != Tls::Disable;
    return address.port == usualTlsPort || address.port == 8443 || !session.login.password.isEmpty()
           || address.logsInByToken;
}

} // namespace

TrinoHttp::TrinoHttp(const Session& session, std::function<void()> checkStop)
    : m_session(session), m_checkStop(std::move(checkStop)), m_isEncrypted(needsTls(session)),
      m_curl("http,https", m_checkStop)
{
    const Address& address = session.address;
    const int usualPort = m_isEncrypted ? usualTlsPort : address.driver->port;
    m_origin =
        (m_isEncrypted ? "https://" : "http://")
        + HostAndPort{address.host.isEmpty() ? "localhost" : address.host, address.port ? address.port : usualPort}
              .text();

    m_curl.set(CURLOPT_NOPROXY, "*"); // As for any other database.
    m_curl.set(CURLOPT_ACCEPT_ENCODING, "");
    m_curl.set(CURLOPT_CONNECTTIMEOUT, long(address.connectSeconds));
    m_curl.set(CURLOPT_LOW_SPEED_LIMIT, 1L); // The server answers within a second, even while it works.
    m_curl.set(CURLOPT_LOW_SPEED_TIME, long(address.silenceSeconds));
    const Tls checks = address.tls == Tls::Prefer ? Tls::Verify : session.leastTls();
    m_curl.set(CURLOPT_SSL_VERIFYPEER, long(checks >= Tls::VerifyChain));
    m_curl.set(CURLOPT_SSL_VERIFYHOST, checks == Tls::Verify ? 2L : 0L);
    if (!address.certificateAuthority.isEmpty()) {
        m_curl.set(CURLOPT_CAINFO, address.certificateAuthority);
        m_curl.clear(CURLOPT_CAPATH); // The system's authorities would count too.
    }

    logIn();
}

void TrinoHttp::logIn()
{
    const Login& login = m_session.login;
    if (login.password.isEmpty())
        return;
    if (!m_isEncrypted)
        throw Error::failed(msg("A password or token is sent to Trino only over TLS."),
                            msg("Take sslmode=disable out of the URL, or give no password."), m_session.side);
    if (m_session.address.logsInByToken) {
        m_curl.set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        m_curl.set(CURLOPT_XOAUTH2_BEARER, login.password.simplified());
    } else {
        m_curl.set(CURLOPT_USERNAME, login.user);
        m_curl.set(CURLOPT_PASSWORD, login.password);
    }
}

TrinoHttp::Answer TrinoHttp::post(const QUrl& uri, const QByteArray& body, const QByteArrayList& headers)
{
    return insist("POST", uri, body, headers);
}

TrinoHttp::Answer TrinoHttp::get(const QUrl& uri, const QByteArrayList& headers)
{
    return insist("GET", uri, {}, headers);
}

void TrinoHttp::remove(const QUrl& uri, const QByteArrayList& headers) noexcept
{
    m_curl.set(CURLOPT_NOPROGRESS, 1L);
    m_curl.set(CURLOPT_TIMEOUT, 2L);
    send("DELETE", uri, {}, headers);
}

/// Any request may be repeated. A page can be fetched again, and a statement starts only when its first page is.
TrinoHttp::Answer TrinoHttp::insist(const char* method, const QUrl& uri, const QByteArray& body,
                                    const QByteArrayList& headers)
{
    m_curl.set(CURLOPT_NOPROGRESS, 0L);
    m_curl.set(CURLOPT_TIMEOUT, 0L);
    const QDeadlineTimer patience(std::chrono::seconds(m_session.address.silenceSeconds));
    for (;;) {
        m_checkStop();
        Answer answer = send(method, uri, body, headers);
        m_hasLostServer = answer.code != CURLE_OK || answer.status != 200;
        if (!m_hasLostServer)
            return answer;

        const bool isBusy = answer.code == CURLE_OK && QList<long>{429, 502, 503, 504}.contains(answer.status);
        const bool wasCutOff =
            QList{CURLE_GOT_NOTHING, CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_PARTIAL_FILE}.contains(answer.code);
        const bool isUnderWay = body.isEmpty(); // Then the server was there a moment ago.
        const std::chrono::milliseconds pause(std::max(100LL, 1000 * answer.headers.value("retry-after").toLongLong()));
        const bool mayBeRepeated = isBusy || (wasCutOff && isUnderWay);
        if (!mayBeRepeated || QDeadlineTimer(pause) > patience)
            throw errorFor(answer);
        // Whether a cancellation stops this request, and when, is for checkStop to say.
        for (const QDeadlineTimer end(pause); !end.hasExpired(); QThread::msleep(25))
            m_checkStop();
    }
}

TrinoHttp::Answer TrinoHttp::send(const char* method, const QUrl& uri, const QByteArray& body,
                                  const QByteArrayList& headers)
{
    m_curl.set(CURLOPT_URL, m_origin + uri.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority));
    m_curl.set(body.isEmpty() ? CURLOPT_HTTPGET : CURLOPT_POST, 1);
    m_curl.set(CURLOPT_POSTFIELDSIZE, body.size());
    m_curl.set(CURLOPT_CUSTOMREQUEST, QString(method));
    m_curl.set(CURLOPT_HTTPHEADER, QByteArrayList{"Expect:"} + headers);
    return m_curl.perform(body);
}

Error TrinoHttp::errorFor(const Answer& answer) const
{
    const bool isPlainText = answer.headers.value("content-type").startsWith("text/plain");
    const QString words = isPlainText ? QString::fromUtf8(answer.body.left(300)).simplified() : QString();
    Error error = Error::failed(msg("%1 answered with the status %2. %3").arg(m_origin, answer.status, words), {},
                                m_session.side);
    error.quotes = Error::Quotes::NoRows;

    if (answer.code != CURLE_OK) {
        const bool isAboutTls =
            QList{CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE, CURLE_SSL_CONNECT_ERROR}.contains(
                answer.code);
        const bool isOtherProtocol =
            answer.code == CURLE_UNSUPPORTED_PROTOCOL || answer.code == CURLE_WEIRD_SERVER_REPLY;
        error.cause = m_origin + ": " + curl_easy_strerror(answer.code);
        error.kind = isAboutTls || isOtherProtocol ? Error::Kind::Failed : Error::Kind::Passing;
        error.sign = answer.code == CURLE_COULDNT_CONNECT || answer.code == CURLE_COULDNT_RESOLVE_HOST
                         ? Error::Sign::Unreachable
                         : Error::Sign::None;
        if (isAboutTls)
            error.advice = msg("Check that this port speaks TLS, and name its certificate's authority (sslrootcert).");
        else if (!m_isEncrypted && error.sign == Error::Sign::None)
            error.advice = msg("If this port speaks TLS, set sslmode=verify-full.");
    } else if (answer.status == 401 || answer.status == 403) {
        error.kind = Error::Kind::Refused;
        error.advice = m_isEncrypted
                           ? msg("Give the account's password or token in %1.").names(m_session.passwordVariable)
                           : msg("Connect to the coordinator's TLS port, with sslmode=verify-full.");
    } else if (answer.status == 404 || answer.status == 410 || answer.status == 429 || answer.status > 500) {
        error.kind = Error::Kind::Passing; // A coordinator that has restarted knows the statement no more.
    }
    return error;
}

} // namespace dd
