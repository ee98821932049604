#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace dd::test {

/// Debian's sshd on loopback, with keys of its own. While it exists, the program's ssh uses those and not the user's.
class SshGateway
{
public:
    SshGateway();
    ~SshGateway();
    Q_DISABLE_COPY_MOVE(SshGateway)

    /// user@host:port.
    QString address() const;
    /// Until then ssh has never seen it. With `isRight` false, it knows another key for it.
    void makeKnown(bool isRight = true) const;
    QString log() const;

private:
    QTemporaryDir m_server;
    QTemporaryDir m_client;
    int m_port;
    QProcess m_process;
};

} // namespace dd::test
