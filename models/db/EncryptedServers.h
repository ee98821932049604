#pragma once

#include <QStringList>

namespace dd {

/// The databases that a project has reached over TLS without asking for it. From then on they need it. They are listed
/// in a file beside the project's, because that has to be known before a password is sent.
class EncryptedServers
{
public:
    static QString fileBeside(const QString& projectFile) { return projectFile + ".tls"; }

    /// Without a file, nothing is remembered.
    explicit EncryptedServers(QString projectFile);

    bool contains(const QString& location) const { return m_locations.contains(location); }
    /// A folder that cannot be written to is no reason to refuse an encrypted connection, so this never throws.
    void note(const QString& location, bool isEncrypted);

private:
    void read();

    QString m_projectFile;
    QStringList m_locations;
};

} // namespace dd
