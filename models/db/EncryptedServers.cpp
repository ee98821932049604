#include "models/db/EncryptedServers.h"

#include <QFile>
#include <QSaveFile>
#include <mutex>

namespace dd {

EncryptedServers::EncryptedServers(QString projectFile) : m_projectFile(std::move(projectFile))
{
    read();
}

void EncryptedServers::read()
{
    if (QFile file(fileBeside(m_projectFile)); !m_projectFile.isEmpty() && file.open(QIODevice::ReadOnly))
        m_locations = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
}

void EncryptedServers::note(const QString& location, bool isEncrypted)
{
    if (m_projectFile.isEmpty() || contains(location) == isEncrypted)
        return;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    read();
    m_locations.removeAll(location);
    if (isEncrypted)
        m_locations << location;
    // Whoever may run the project has to be able to read it.
    QSaveFile file(fileBeside(m_projectFile));
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::permissions(m_projectFile) | QFile::WriteOwner)
        && file.write(m_locations.join('\n').toUtf8() + '\n') > 0)
        file.commit();
}

} // namespace dd
