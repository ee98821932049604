#pragma once

#include "models/db/Session.h"

#include <QMultiHash>
#include <QUrl>
#include <curl/curl.h>

namespace dd {

/// Requests to a Trino coordinator, logged in and repeated as its client protocol prescribes.
class TrinoHttp
{
public:
    /// `checkStop` throws if a request should not go on. The constructor throws if a secret would travel in the clear.
    TrinoHttp(const Session& session, std::function<void()> checkStop);

    struct Answer {
        QByteArray body;
        QMultiHash<QByteArray, QByteArray> headers; ///< By their names in lower case.
    };
    /// Only the path of a URI is heeded, so that the login goes to no other host than the address's.
    Answer post(const QUrl& uri, const QByteArray& body, const QByteArrayList& headers);
    Answer get(const QUrl& uri, const QByteArrayList& headers);
    /// One brief try, whatever has become of the work.
    void remove(const QUrl& uri, const QByteArrayList& headers) noexcept;

    bool isEncrypted() const { return m_isEncrypted; }
    /// Whether the last request came to nothing.
    bool hasLostServer() const { return m_hasLostServer; }

private:
    struct Outcome {
        CURLcode code = CURLE_OK;
        long status = 0;
        Answer answer;
    };
    void logIn();
    Answer insist(const char* method, const QUrl& uri, const QByteArray& body, const QByteArrayList& headers);
    Outcome send(const char* method, const QUrl& uri, const QByteArray& body, const QByteArrayList& headers);
    Error errorFor(const Outcome& outcome) const;

    Session m_session;
    std::function<void()> m_checkStop;
    bool m_isEncrypted;
    QString m_origin;
    std::unique_ptr<CURL, void (*)(CURL*)> m_handle;
    std::exception_ptr m_stop; ///< What checkStop threw within libcurl.
    bool m_hasLostServer = false;
};

} // namespace dd
