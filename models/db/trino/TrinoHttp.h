#pragma once

#include "models/core/Curl.h"
#include "models/db/Session.h"

#include <QMultiHash>
#include <QUrl>

namespace dd {

/// Requests to a Trino coordinator, logged in and repeated as its client protocol prescribes.
class TrinoHttp
{
public:
    /// `checkStop` throws if a request should not go on. The constructor throws if a secret would travel in the clear.
    TrinoHttp(const Session& session, std::function<void()> checkStop);

    using Answer = Curl::Response;
    /// Only the path of a URI is heeded, so that the login goes to no other host than the address's.
    Answer post(const QUrl& uri, const QByteArray& body, const QByteArrayList& headers);
    Answer get(const QUrl& uri, const QByteArrayList& headers);
    /// One brief try, whatever has become of the work.
    void remove(const QUrl& uri, const QByteArrayList& headers) noexcept;

    bool isEncrypted() const { return m_isEncrypted; }
    /// Whether the last request came to nothing.
    bool hasLostServer() const { return m_hasLostServer; }

private:
    void logIn();
    Answer insist(const char* method, const QUrl& uri, const QByteArray& body, const QByteArrayList& headers);
    Answer send(const char* method, const QUrl& uri, const QByteArray& body, const QByteArrayList& headers);
    Error errorFor(const Answer& answer) const;

    Session m_session;
    std::function<void()> m_checkStop;
    bool m_isEncrypted;
    QString m_origin;
    Curl m_curl;
    bool m_hasLostServer = false;
};

} // namespace dd
