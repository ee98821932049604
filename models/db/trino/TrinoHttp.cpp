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

CURL* newCurlHandle()
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    return curl_easy_init();
}

} // namespace

TrinoHttp::TrinoHttp(const Session& session, std::function<void()> checkStop)
    : m_session(session), m_checkStop(std::move(checkStop)), m_isEncrypted(needsTls(session)),
      m_handle(newCurlHandle(), curl_easy_cleanup)
{
    const Address& address = session.address;
    const int usualPort = m_isEncrypted ? usualTlsPort : address.driver->port;
    m_origin =
        (m_isEncrypted ? "https://" : "http://")
        + HostAndPort{address.host.isEmpty() ? "localhost" : address.host, address.port ? address.port : usualPort}
              .text();

    CURL* handle = m_handle.get();
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_NOPROXY, "*"); // As for any other database.
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, long(address.connectSeconds));
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L); // The server answers within a second, even while it works.
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, long(address.silenceSeconds));
    const Tls checks = address.tls == Tls::Prefer ? Tls::Verify : session.leastTls();
    curl_easy_setopt(handle, CURLOPT_SSL_VERIFYPEER, long(checks >= Tls::VerifyChain));
    curl_easy_setopt(handle, CURLOPT_SSL_VERIFYHOST, checks == Tls::Verify ? 2L : 0L);
    if (!address.certificateAuthority.isEmpty()) {
        curl_easy_setopt(handle, CURLOPT_CAINFO, qUtf8Printable(address.certificateAuthority));
        curl_easy_setopt(handle, CURLOPT_CAPATH, nullptr); // The system's authorities would count too.
    }

    const curl_xferinfo_callback shouldStop = [](void* context, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        auto& self = *static_cast<TrinoHttp*>(context);
        try {
            self.m_checkStop();
        } catch (...) {
            self.m_stop = std::current_exception();
        }
        return int(self.m_stop != nullptr);
    };
    curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, shouldStop);
    curl_easy_setopt(handle, CURLOPT_XFERINFODATA, this);
    logIn();
}

void TrinoHttp::logIn()
{
    const Login& login = m_session.login;
    if (login.password.isEmpty())
        return;
    if (!m_isEncrypted)
        throw Error::failed(tr("A password or token is sent to Trino only over TLS."),
                            tr("Take sslmode=disable out of the URL, or give no password."), m_session.side);
    CURL* handle = m_handle.get();
    if (m_session.address.logsInByToken) {
        curl_easy_setopt(handle, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(handle, CURLOPT_XOAUTH2_BEARER, qUtf8Printable(login.password.simplified()));
    } else {
        curl_easy_setopt(handle, CURLOPT_USERNAME, qUtf8Printable(login.user));
        curl_easy_setopt(handle, CURLOPT_PASSWORD, qUtf8Printable(login.password));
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
    curl_easy_setopt(m_handle.get(), CURLOPT_NOPROGRESS, 1L);
    curl_easy_setopt(m_handle.get(), CURLOPT_TIMEOUT, 2L);
    send("DELETE", uri, {}, headers);
}

/// Any request may be repeated. A page can be fetched again, and a statement starts only when its first page is.
TrinoHttp::Answer TrinoHttp::insist(const char* method, const QUrl& uri, const QByteArray& body,
                                    const QByteArrayList& headers)
{
    curl_easy_setopt(m_handle.get(), CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(m_handle.get(), CURLOPT_TIMEOUT, 0L);
    const QDeadlineTimer patience(std::chrono::seconds(m_session.address.silenceSeconds));
    for (;;) {
        m_checkStop();
        Outcome outcome = send(method, uri, body, headers);
        if (m_stop)
            std::rethrow_exception(std::exchange(m_stop, nullptr));
        m_hasLostServer = outcome.code != CURLE_OK || outcome.status != 200;
        if (!m_hasLostServer)
            return std::move(outcome.answer);

        const bool isBusy = outcome.code == CURLE_OK && QList<long>{429, 502, 503, 504}.contains(outcome.status);
        const bool wasCutOff =
            QList{CURLE_GOT_NOTHING, CURLE_RECV_ERROR, CURLE_SEND_ERROR, CURLE_PARTIAL_FILE}.contains(outcome.code);
        const bool isUnderWay = body.isEmpty(); // Then the server was there a moment ago.
        const QDeadlineTimer pause(std::max(100LL, 1000 * outcome.answer.headers.value("retry-after").toLongLong()));
        if (!(isBusy || (wasCutOff && isUnderWay)) || pause > patience)
            throw errorFor(outcome);
        for (; !pause.hasExpired(); QThread::msleep(25))
            m_checkStop();
    }
}

TrinoHttp::Outcome TrinoHttp::send(const char* method, const QUrl& uri, const QByteArray& body,
                                   const QByteArrayList& headers)
{
    CURL* handle = m_handle.get();
    curl_slist* lines = curl_slist_append(nullptr, "Expect:");
    for (const QByteArray& header : headers)
        lines = curl_slist_append(lines, header.constData());
    const auto release = qScopeGuard([&] { curl_slist_free_all(lines); });

    Outcome outcome;
    const curl_write_callback keep = [](char* bytes, size_t, size_t count, void* into) {
        static_cast<QByteArray*>(into)->append(bytes, qsizetype(count));
        return count;
    };
    curl_easy_setopt(handle, CURLOPT_URL,
                     (m_origin.toUtf8() + uri.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority)).constData());
    curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(body.size()));
    curl_easy_setopt(handle, CURLOPT_POSTFIELDS, body.constData());
    if (body.isEmpty())
        curl_easy_setopt(handle, CURLOPT_HTTPGET, 1L);
    curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, lines);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, keep);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &outcome.answer.body);
    outcome.code = curl_easy_perform(handle);
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &outcome.status);
    for (curl_header* header = nullptr; (header = curl_easy_nextheader(handle, CURLH_HEADER, -1, header));)
        outcome.answer.headers.insert(QByteArray(header->name).toLower(), header->value);
    return outcome;
}

Error TrinoHttp::errorFor(const Outcome& outcome) const
{
    const bool isPlainText = outcome.answer.headers.value("content-type").startsWith("text/plain");
    const QString words = isPlainText ? QString::fromUtf8(outcome.answer.body.left(300)).simplified() : QString();
    Error error = Error::failed(
        tr("%1 answered with the status %2. %3").arg(m_origin, QString::number(outcome.status), words).trimmed(), {},
        m_session.side);
    error.quotes = Error::Quotes::NoRows;

    if (outcome.code != CURLE_OK) {
        const bool isAboutTls =
            QList{CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE, CURLE_SSL_CONNECT_ERROR}.contains(
                outcome.code);
        const bool isOtherProtocol =
            outcome.code == CURLE_UNSUPPORTED_PROTOCOL || outcome.code == CURLE_WEIRD_SERVER_REPLY;
        error.cause = m_origin + ": " + curl_easy_strerror(outcome.code);
        error.kind = isAboutTls || isOtherProtocol ? Error::Kind::Failed : Error::Kind::Passing;
        error.sign = outcome.code == CURLE_COULDNT_CONNECT || outcome.code == CURLE_COULDNT_RESOLVE_HOST
                         ? Error::Sign::Unreachable
                         : Error::Sign::None;
        if (isAboutTls)
            error.advice = tr("Check that this port speaks TLS, and name its certificate's authority (sslrootcert).");
        else if (!m_isEncrypted && error.sign == Error::Sign::None)
            error.advice = tr("If this port speaks TLS, set sslmode=verify-full.");
    } else if (outcome.status == 401 || outcome.status == 403) {
        error.kind = Error::Kind::Refused;
        error.advice = m_isEncrypted ? tr("Give the account's password or token in %1.").arg(m_session.passwordVariable)
                                     : tr("Connect to the coordinator's TLS port, with sslmode=verify-full.");
    } else if (outcome.status == 404 || outcome.status == 410 || outcome.status == 429 || outcome.status > 500) {
        error.kind = Error::Kind::Passing; // A coordinator that has restarted knows the statement no more.
    }
    return error;
}

} // namespace dd
