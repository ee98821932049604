#include "models/alert/Curl.h"

#include "models/core/Error.h"

#include <QBuffer>

namespace dd {

CurlRequest::CurlRequest(const QString& url, const char* protocols, const QString& authority, Cancellation cancellation)
    : m_cancellation(std::move(cancellation))
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_handle.reset(curl_easy_init(), curl_easy_cleanup);
    set(CURLOPT_URL, url);
    set(CURLOPT_PROTOCOLS_STR, QString(protocols));
    set(CURLOPT_NOSIGNAL, 1);
    set(CURLOPT_NOPROGRESS, 0);
    set(CURLOPT_CONNECTTIMEOUT, 5);
    set(CURLOPT_TIMEOUT, 15);
    if (!authority.isEmpty())
        set(CURLOPT_CAINFO, authority);
}

void CurlRequest::set(CURLoption option, const QStringList& texts)
{
    curl_slist* list = nullptr;
    for (const QString& text : texts)
        list = curl_slist_append(list, text.toUtf8().constData());
    m_lists.emplace_back(list, curl_slist_free_all);
    curl_easy_setopt(m_handle.get(), option, list);
}

void CurlRequest::send(const QByteArray& body)
{
    CURL* handle = m_handle.get();
    QBuffer unsent;
    unsent.setData(body);
    unsent.open(QIODevice::ReadOnly);
    const curl_read_callback read = [](char* into, size_t size, size_t count, void* buffer) {
        return size_t(static_cast<QBuffer*>(buffer)->read(into, qint64(size) * qint64(count)));
    };
    const curl_write_callback discard = [](char*, size_t size, size_t count, void*) { return size * count; };
    const curl_xferinfo_callback shouldStop = [](void* cancellation, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return int(static_cast<Cancellation*>(cancellation)->requested());
    };
    curl_easy_setopt(handle, CURLOPT_READFUNCTION, read);
    curl_easy_setopt(handle, CURLOPT_READDATA, &unsent);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, shouldStop);
    curl_easy_setopt(handle, CURLOPT_XFERINFODATA, &m_cancellation);

    const CURLcode result = curl_easy_perform(handle);
    long status = 0;
    const char* scheme = nullptr;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(handle, CURLINFO_SCHEME, &scheme);
    const bool isWeb = QString(scheme).startsWith("http", Qt::CaseInsensitive);
    if (result == CURLE_OK && (!isWeb || status / 100 == 2))
        return;
    m_cancellation.check();

    // Only the code's fixed text is used: libcurl's fuller one can quote the address.
    QStringList words;
    if (result != CURLE_OK)
        words << curl_easy_strerror(result);
    if (status >= (isWeb ? 300 : 400))
        words << tr("the server answered with the status %1").arg(status);
    const bool isBusy = isWeb ? status >= 500 || status == 408 || status == 429 : status / 100 == 4;
    const bool isOutOfReach = QList{CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_CONNECT, CURLE_OPERATION_TIMEDOUT,
                                    CURLE_GOT_NOTHING,          CURLE_RECV_ERROR,      CURLE_SEND_ERROR}
                                  .contains(result)
                              && status < 400;
    const bool mayPass = result != CURLE_LOGIN_DENIED && (isBusy || isOutOfReach);
    throw mayPass ? Error::passing(words.join("; ")) : Error::failed(words.join("; "));
}

} // namespace dd
