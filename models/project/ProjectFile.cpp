#include "models/project/ProjectFile.h"

#include "models/core/Platform.h"
#include "models/project/ProjectJson.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace dd {

namespace {

/// A new warehouse, an export or a report is no more open than the files that its rows come from.
void protectFilesMadeFrom(const Project& project)
{
    for (const Endpoint* source : project.sources())
        platform::createNoMoreOpenThan(source->path);
    platform::createNoMoreOpenThan(project.warehouse.path);
}

QString idFrom(const QString& place, const QString& source)
{
    return QCryptographicHash::hash((place + '\n' + source).toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

} // namespace

ProjectFile::ProjectFile(const QString& path)
{
    // Through a link, relative paths still start where the file really is.
    const QFileInfo info(path);
    m_path = info.isSymLink() && info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

QString ProjectFile::folder() const
{
    return QFileInfo(m_path).absolutePath();
}

QString ProjectFile::newId(const Endpoint& source) const
{
    return idFrom(QDir::cleanPath(m_path), source.location("/"));
}

Project ProjectFile::load()
{
    try {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error::invalid(file.errorString());
        const QByteArray bytes = file.read(maxBytes + 1);
        if (bytes.size() > maxBytes)
            throw Error::invalid(msg("It is larger than %1 MB.").arg(maxBytes >> 20));
        if (bytes.isEmpty())
            throw Error::invalid(msg("It is empty."));
        QJsonParseError fault;
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
        if (fault.error != QJsonParseError::NoError)
            throw Error::invalid(
                msg("It is not valid JSON: %1 on line %2.")
                    .arg(fault.errorString(), numberMsg(bytes.left(fault.offset - 1).count('\n') + 1)));
        Project project = projectFromJson(document.object(), folder());
        project.setFile(m_path);
        project.warehouse.placeRepositoryBeside(m_path);
        if (project.id.isEmpty()) // Format 1 has none. This one stays if the folder moves, and the next save keeps it.
            project.id = idFrom(QFileInfo(m_path).fileName(), project.source.location(folder()));
        m_known = bytes;
        protectFilesMadeFrom(project);
        return project;
    } catch (const Error& error) {
        throw Error::invalid(msg("The project file %1 cannot be opened. %2").names(m_path).arg(error.message()));
    }
}

void ProjectFile::save(const Project& project, bool overwrite)
{
    project.validate();
    if (!overwrite && changedOnDisk())
        throw Error::invalid((m_known ? msg("%1 has been changed by someone else, so it was not overwritten.")
                                      : msg("%1 already exists, so it was not overwritten."))
                                 .arg(m_path));
    Project placed = project;
    placed.folder = folder();
    placed.warehouse.placeRepositoryBeside(m_path);
    const QByteArray bytes = QJsonDocument(projectToJson(placed)).toJson();
    QSaveFile file(m_path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Error::invalid(msg("The project file %1 cannot be saved: %2").names(m_path).arg(file.errorString()));
    m_known = bytes;
    protectFilesMadeFrom(project);
}

bool ProjectFile::changedOnDisk() const
{
    QFile file(m_path);
    return file.exists() && (!file.open(QIODevice::ReadOnly) || file.read(maxBytes + 1) != m_known);
}

} // namespace dd
