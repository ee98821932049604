#include "models/db/Address.h"

#include <QUrl>

namespace dd {

std::vector<HostAndPort> HostAndPort::parseList(const QString& text)
{
    std::vector<HostAndPort> hosts;
    for (const QString& each : splitNames(text)) {
        QUrl url;
        url.setAuthority(each, QUrl::StrictMode);
        if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty())
            throw Error::invalid(msg("The list of hosts is malformed."),
                                 msg("Write it as %1.").names("db1:5432,db2:5432"));
        hosts.push_back({url.host(), url.port(0)});
    }
    return hosts;
}

QString HostAndPort::listText(const std::vector<HostAndPort>& hosts)
{
    QStringList texts;
    for (const HostAndPort& each : hosts)
        texts << each.text();
    return texts.join(',');
}

QString HostAndPort::text() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + (port == 0 ? QString() : ':' + QString::number(port));
}

} // namespace dd
