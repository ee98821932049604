#pragma once

#include "models/core/Cancellation.h"

#include <QString>
#include <cstdio>
#include <optional>

class QDeadlineTimer;
class QProcess;
class QProcessEnvironment;

// All that the programs ask of the operating system directly. A port to one without POSIX replaces Platform.cpp.
namespace dd::platform {

/// Raised by SIGINT and SIGTERM, from the first call on. The process then has 4.5 s to end by itself. After that, or at
/// a second signal, it exits with status 130.
const Cancellation& interruption();

/// A second handle on a socket that a client library owns. It stays valid when the library closes its own.
class Socket
{
public:
    explicit Socket(int descriptor);
    ~Socket();
    Q_DISABLE_COPY_MOVE(Socket)

    /// Received, plus sent and acknowledged. Always 0 for a socket that is not TCP.
    quint64 bytesMoved() const;
    /// False if the deadline has passed before it could be read from, or written to.
    bool waitUntilReady(bool forWriting, const QDeadlineTimer& deadline) const;
    /// Makes every call that waits on it fail, now and later.
    void cut() const;

private:
    int m_descriptor;
};

/// Whether it is one of the usual names for this machine.
bool isLoopback(const QString& host);
/// One on which nothing listens just now.
int freeLoopbackPort();

/// Tells a file from any other, also from one that later takes its name. It stays when the file moves within its disk.
QString fileIdentity(const QString& path);

/// From now on, whoever may not read or write the file at `path` may not do that to any file that this process
/// creates. That includes the files which libraries create, such as a database's journal. A missing file is ignored.
void createNoMoreOpenThan(const QString& path);
/// Gives a file or a folder the permissions that it would have had without that.
void giveUsualPermissions(const QString& path);

bool isTerminal(std::FILE* stream);
/// Without echo. Nothing if there is no terminal to ask at.
std::optional<QString> askPassword(const QString& prompt);

/// The name of the account that this process runs as, also where the environment does not say.
QString accountName();
/// The file with the certificate authorities that the system trusts.
QString systemAuthorities();

/// For a client library that reads its settings from the environment. It does nothing if the user has set `name`.
void setDefaultForLibraries(const char* name, const char* value);
/// This process's, without those.
QProcessEnvironment environmentForChildren();

/// Call it before the process starts, so that stopWithChildren() and a second signal can reach them.
void keepChildrenTogether(QProcess& process);
void stopWithChildren(QProcess& process);
/// Call it before the process starts. It is then deaf to the terminal's Ctrl+C, and killed when this thread ends.
void endWithThisThread(QProcess& process);

} // namespace dd::platform
