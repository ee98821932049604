#include "models/core/FileLock.h"

#include "models/core/Error.h"

#include <QCoreApplication>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace dd {
namespace {

/// The two bytes that are locked. The doorway is held for a moment by whoever takes the lock or removes its file, so
/// that nobody ends up holding a file that has gone.
enum class LockByte : off_t { Doorway, Holder };

/// These locks belong to the open file, not the process, so they also keep the threads of one program apart.
struct flock rangeOf(LockByte byte, short type)
{
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = off_t(byte), .l_len = 1};
}

bool setLock(const QFile& file, int command, LockByte byte, short type)
{
    struct flock range = rangeOf(byte, type);
    int result = 0;
    do
        result = fcntl(file.handle(), command, &range);
    while (result != 0 && errno == EINTR);
    return result == 0;
}

bool anotherHolds(const QFile& file)
{
    struct flock range = rangeOf(LockByte::Holder, F_WRLCK);
    return fcntl(file.handle(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

bool hasBeenRemoved(const QFile& file)
{
    struct stat status = {};
    return fstat(file.handle(), &status) != 0 || status.st_nlink == 0;
}

void removeUnlessAnotherHolds(const QFile& file)
{
    if (setLock(file, F_OFD_SETLKW, LockByte::Doorway, F_WRLCK) && !hasBeenRemoved(file) && !anotherHolds(file))
        QFile::remove(file.fileName());
}

/// So that whoever may write to `model` can also take over a file that another account left. Each call fails, to no
/// harm, for an account that may not make it.
void imitate(const QFile& file, const QString& model)
{
    struct stat status = {};
    if (stat(QFile::encodeName(model).constData(), &status) != 0)
        return;
    std::ignore = fchown(file.handle(), geteuid() == 0 ? status.st_uid : uid_t(-1), status.st_gid);
    fchmod(file.handle(), status.st_mode & 0666);
}

} // namespace

std::unique_ptr<FileLock> FileLock::tryToTake(const QString& path, const QString& model)
{
    std::unique_ptr<FileLock> lock(new FileLock(path));
    QFile& file = lock->m_file;
    do {
        file.close();
        if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)
            || !setLock(file, F_OFD_SETLKW, LockByte::Doorway, F_WRLCK))
            throw Error::failed(msg("the lock file %1 cannot be written").names(path),
                                msg("Check the folder's permissions and free space."));
    } while (hasBeenRemoved(file));

    lock->m_held = setLock(file, F_OFD_SETLK, LockByte::Holder, F_WRLCK);
    if (!lock->m_held)
        return nullptr;
    imitate(file, model);
    file.resize(0);
    file.write(QString("%1@%2, pid %3")
                   .arg(QCoreApplication::applicationName(), QSysInfo::machineHostName(),
                        QString::number(QCoreApplication::applicationPid()))
                   .toUtf8());
    setLock(file, F_OFD_SETLK, LockByte::Doorway, F_UNLCK);
    return lock;
}

FileLock::~FileLock()
{
    if (m_held)
        removeUnlessAnotherHolds(m_file);
    // Closing is not enough while a child that has just been forked shares the open file.
    for (const LockByte byte : {LockByte::Holder, LockByte::Doorway})
        setLock(m_file, F_OFD_SETLK, byte, F_UNLCK);
}

bool FileLock::isHeld(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && anotherHolds(file);
}

QString FileLock::holderOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(300)) : QString();
}

void FileLock::removeIfAbandoned(const QString& path)
{
    FileLock lock(path);
    if (lock.m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        removeUnlessAnotherHolds(lock.m_file);
}

void FileLock::touch()
{
    futimens(m_file.handle(), nullptr);
}

} // namespace dd
