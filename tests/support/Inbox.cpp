#include "tests/support/Inbox.h"

#include "tests/support/Cli.h"
#include "tests/support/Server.h"

#include <QFile>
#include <QJsonDocument>
#include <csignal>

namespace dd::test {

Inbox::Inbox() : m_mailPort(platform::freeLoopbackPort()), m_webPort(m_mailPort)
{
    while (m_webPort == m_mailPort)
        m_webPort = platform::freeLoopbackPort();
    qputenv("no_proxy", "127.0.0.1");
    writeFile(m_folder.filePath("inbox.py"), contentsOf(DELTADESK_ROOT "/tests/support/inbox.py"));
    prepareServerProcess(m_process, m_folder, SIGKILL);
    m_process.start("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
                                "subjectAltName=IP:127.0.0.1", "-keyout", "server.key", "-out", "server.crt"});
    m_process.waitForFinished();
    m_process.start("/usr/bin/python3", {"inbox.py", QString::number(m_mailPort), QString::number(m_webPort)});
    while (!QFile::exists(m_folder.filePath("ready"))) {
        if (m_process.waitForFinished(20) || m_process.state() == QProcess::NotRunning)
            qFatal("The inbox did not start: %s", contentsOf(m_folder.filePath("log")).constData());
    }
}

Inbox::~Inbox()
{
    m_process.kill();
    m_process.waitForFinished();
}

QList<QJsonObject> Inbox::take()
{
    const QString path = m_folder.filePath("inbox");
    QList<QJsonObject> messages;
    for (const QByteArray& line : (QFile::exists(path) ? contentsOf(path) : QByteArray()).split('\n').mid(m_taken)) {
        if (!line.isEmpty())
            messages << QJsonDocument::fromJson(line).object();
    }
    m_taken += messages.size();
    return messages;
}

QString Inbox::takeEvents()
{
    QStringList events;
    for (const QJsonObject& message : take())
        events << message["event"].toString();
    return events.join(' ');
}

} // namespace dd::test
