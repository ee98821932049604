#include "models/core/Platform.h"

#include "models/core/Error.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>
#include <csignal>
#include <fcntl.h>
#include <linux/tcp.h>
#include <mutex>
#include <netinet/in.h>
#include <poll.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

namespace dd::platform {

namespace {

/// The process groups of the external programs that are running; 0 in a free place.
std::array<std::atomic<pid_t>, 64> runningGroups;

/// The umask that the process began with. It can be read only by setting it.
mode_t usualMask()
{
    static const mode_t usual = [] {
        const mode_t mask = umask(0077);
        umask(mask);
        return mask;
    }();
    return usual;
}

void replaceGroup(pid_t was, pid_t is)
{
    for (std::atomic<pid_t>& place : runningGroups) {
        if (pid_t expected = was; place.compare_exchange_strong(expected, is))
            return;
    }
}

[[noreturn]] void exitAtOnce(int /*signal*/)
{
    for (const pid_t group : runningGroups) {
        if (group > 0)
            kill(-group, SIGKILL);
    }
    _exit(130);
}

} // namespace

const Cancellation& interruption()
{
    static const auto* const cancellation = new Cancellation; // Never destroyed: a signal may come during the exit.
    struct sigaction action = {};
    action.sa_flags = SA_RESTART;
    action.sa_handler = [](int signal) {
        static std::atomic_int first = 0;
        if (int earlier = 0; !first.compare_exchange_strong(earlier, signal)) {
            // timeout(1) sends its one signal twice: to the process, and then to its group.
            if (earlier != signal || cancellation->requestedBefore(std::chrono::milliseconds(20)))
                exitAtOnce(signal);
            return;
        }
        cancellation->request();
        std::signal(SIGALRM, exitAtOnce);
        const itimerval deadline{.it_value = {.tv_sec = 4, .tv_usec = 500'000}};
        setitimer(ITIMER_REAL, &deadline, nullptr);
    };
    for (const int signal : {SIGINT, SIGTERM})
        sigaction(signal, &action, nullptr);
    return *cancellation;
}

Socket::Socket(int descriptor) : m_descriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, 0)) {}

Socket::~Socket()
{
    close(m_descriptor);
}

quint64 Socket::bytesMoved() const
{
    tcp_info info{};
    socklen_t size = sizeof info;
    getsockopt(m_descriptor, IPPROTO_TCP, TCP_INFO, &info, &size);
    return info.tcpi_bytes_received + info.tcpi_bytes_acked;
}

bool Socket::waitUntilReady(bool forWriting, const QDeadlineTimer& deadline) const
{
    pollfd request{.fd = m_descriptor, .events = short(forWriting ? POLLOUT : POLLIN)};
    int ready = 0;
    do
        ready = poll(&request, 1, int(deadline.remainingTime()));
    while (ready < 0 && errno == EINTR);
    return ready > 0;
}

void Socket::cut() const
{
    shutdown(m_descriptor, SHUT_RDWR);
}

bool isLoopback(const QString& host)
{
    return host == "localhost" || host == "127.0.0.1" || host == "::1";
}

int freeLoopbackPort()
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    const bool isFound = bind(probe, generic, size) == 0 && getsockname(probe, generic, &size) == 0;
    close(probe);
    if (!isFound)
        throw Error::passing(msg("No port is free on this machine."));
    return ntohs(address.sin_port);
}

QString fileIdentity(const QString& path)
{
    // An inode's number is used again, and a device's changes from one boot to the next.
    struct statx status = {};
    statx(AT_FDCWD, QFile::encodeName(path).constData(), 0, STATX_INO | STATX_BTIME, &status);
    return QString("%1 %2.%3").arg(status.stx_ino).arg(status.stx_btime.tv_sec).arg(status.stx_btime.tv_nsec);
}

void createNoMoreOpenThan(const QString& path)
{
    struct stat status = {};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return;
    // To a file of another group, the members of ours may be just anybody.
    const mode_t others = status.st_mode & 0006;
    const mode_t allowed = others | (status.st_gid == getegid() ? status.st_mode & 0060 : others << 3);
    const mode_t enterFolders = (allowed & 0044) >> 2;

    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static mode_t mask = usualMask();
    mask |= ~(allowed | enterFolders) & 0077;
    umask(mask);
}

void giveUsualPermissions(const QString& path)
{
    chmod(QFile::encodeName(path).constData(), (QFileInfo(path).isDir() ? 0777 : 0666) & ~usualMask());
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

std::optional<QString> askPassword(const QString& prompt)
{
    return isTerminal(stdin) ? std::optional(QString::fromLocal8Bit(getpass(qPrintable(prompt)))) : std::nullopt;
}

QString accountName()
{
    const passwd* account = getpwuid(geteuid());
    return account ? QString::fromLocal8Bit(account->pw_name) : QString::number(geteuid());
}

QString systemAuthorities()
{
    return "/etc/ssl/certs/ca-certificates.crt";
}

void keepChildrenTogether(QProcess& process)
{
    process.setChildProcessModifier([mask = usualMask()] {
        setpgid(0, 0);
        umask(mask);
    });
    QObject::connect(&process, &QProcess::started, [&process] {
        const auto group = pid_t(process.processId());
        replaceGroup(0, group);
        QObject::connect(&process, &QObject::destroyed, [group] { replaceGroup(group, 0); });
    });
}

void endWithThisThread(QProcess& process)
{
    process.setChildProcessModifier([] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void stopWithChildren(QProcess& process)
{
    const auto group = pid_t(process.processId());
    if (group <= 0)
        return;
    kill(-group, SIGTERM);
    process.waitForFinished(700);
    kill(-group, SIGKILL);
    process.waitForFinished();
}

namespace {

std::mutex libraryDefaultsMutex;
QStringList libraryDefaults;

} // namespace

void setDefaultForLibraries(const char* name, const char* value)
{
    const std::lock_guard lock(libraryDefaultsMutex);
    if (qEnvironmentVariableIsSet(name))
        return;
    qputenv(name, value);
    libraryDefaults << name;
}

QProcessEnvironment environmentForChildren()
{
    const std::lock_guard lock(libraryDefaultsMutex);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : std::as_const(libraryDefaults))
        environment.remove(name);
    return environment;
}

} // namespace dd::platform
