#include "models/db/FileLocks.h"

#include "models/core/FileLock.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace dd {
namespace {

class HeldFile final : public Lock
{
public:
    explicit HeldFile(std::unique_ptr<FileLock> file) : m_file(std::move(file)) {}
    void touch() override { m_file->touch(); }

private:
    std::unique_ptr<FileLock> m_file;
};

} // namespace

std::unique_ptr<Lock> FileLocks::tryLock(const QString& name)
{
    if (!std::exchange(m_hasTidied, true))
        std::ranges::for_each(files(), FileLock::removeIfAbandoned);
    try {
        auto file = FileLock::tryToTake(pathOf(name), m_database);
        return file ? std::make_unique<HeldFile>(std::move(file)) : nullptr;
    } catch (Error& error) {
        error.side = m_side;
        throw;
    }
}

bool FileLocks::isLocked(const QString& name) const
{
    return FileLock::isHeld(pathOf(name));
}

QString FileLocks::holder(const QString& name) const
{
    return FileLock::holderOf(pathOf(name));
}

QDateTime FileLocks::touched(const QString& name) const
{
    return QFileInfo(pathOf(name)).lastModified();
}

bool FileLocks::isAnyHeld() const
{
    return std::ranges::any_of(files(), FileLock::isHeld);
}

QString FileLocks::pathOf(const QString& name) const
{
    const QString digest = QCryptographicHash::hash(name.toUpper().toUtf8(), QCryptographicHash::Sha256).toHex();
    return QString("%1.%2.lock").arg(QFileInfo(m_database).canonicalFilePath(), digest.left(12));
}

QStringList FileLocks::files() const
{
    const QFileInfo database(QFileInfo(m_database).canonicalFilePath());
    const QRegularExpression ours(QRegularExpression::anchoredPattern(QRegularExpression::escape(database.fileName())
                                                                      + R"(\.[0-9a-f]{12}\.lock)"));
    QStringList paths;
    for (const QFileInfo& file : database.dir().entryInfoList({"*.lock"}, QDir::Files | QDir::Hidden)) {
        if (file.fileName().contains(ours))
            paths << file.filePath();
    }
    return paths;
}

} // namespace dd
