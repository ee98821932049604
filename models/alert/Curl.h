#pragma once

#include "models/core/Cancellation.h"

#include <QStringList>
#include <curl/curl.h>
#include <vector>

namespace dd {

/// One request through libcurl, to a mail or web server.
class CurlRequest
{
public:
    /// `protocols` are those that `url` may have, as "http,https". `authority` is a file, or empty for the system's.
    CurlRequest(const QString& url, const char* protocols, const QString& authority, Cancellation cancellation);
    Q_DISABLE_COPY_MOVE(CurlRequest)

    void set(CURLoption option, long value) { curl_easy_setopt(m_handle.get(), option, value); }
    void set(CURLoption option, const QString& text)
    {
        curl_easy_setopt(m_handle.get(), option, text.toUtf8().constData());
    }
    void set(CURLoption option, const QStringList& texts);
    /// Throws unless the server has taken it. The Error is Passing if it may yet do so.
    void send(const QByteArray& body);

private:
    Cancellation m_cancellation;
    std::vector<std::shared_ptr<curl_slist>> m_lists;
    std::shared_ptr<CURL> m_handle;
};

} // namespace dd
