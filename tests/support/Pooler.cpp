#include "tests/support/Pooler.h"

#include "tests/support/Cli.h"

#include <QTest>
#include <csignal>

namespace dd::test {

Pooler::Pooler(const Server& server, const QString& mode, int size) : m_port(platform::freeLoopbackPort())
{
    writeFile(m_folder.filePath("users"), "\"admin\" \"\"\n");
    writeFile(m_folder.filePath("pgbouncer.ini"), QString(R"([databases]
* = host=127.0.0.1 port=%1
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %2
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = %3
default_pool_size = %4
)")
                                                      .arg(server.port())
                                                      .arg(m_port)
                                                      .arg(mode)
                                                      .arg(size)
                                                      .toUtf8());
    prepareServerProcess(m_process, m_folder, SIGKILL);
    m_process.start("/usr/sbin/pgbouncer", {"pgbouncer.ini"});
    const auto log = [this] { return contentsOf(m_folder.filePath("log")); };
    if (!QTest::qWaitFor([&] { return log().contains("process up"); }, 30'000))
        qFatal("PgBouncer did not start: %s", log().constData());
}

Pooler::~Pooler()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace dd::test
