#include "models/alert/LastSettings.h"

#include "models/core/Platform.h"
#include "models/project/ProjectFile.h"
#include "models/project/ProjectJson.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace dd {
namespace {

QString alertSettingsPath(const QString& projectFile)
{
    return projectFile + ".alert-settings";
}

bool onlyThisAccountCanWrite(const QString& path)
{
    const QFileInfo file(path);
    const QString owner = file.owner().isEmpty() ? QString::number(file.ownerId()) : file.owner();
    return !file.isSymLink() && file.isFile() && owner == platform::accountName()
           && !file.permissions().testAnyFlags(QFile::WriteGroup | QFile::WriteOther);
}

} // namespace

void keepAlertSettings(const Project& project)
{
    const QString path = alertSettingsPath(project.file);
    if (project.alerts.empty()) {
        QFile::remove(path);
        return;
    }
    const Project settings{.folder = project.folder,
                           .id = project.id,
                           .source = project.source,
                           .warehouse = project.warehouse,
                           .alerts = project.alerts};
    const QByteArray bytes = QJsonDocument(projectToJson(settings)).toJson();
    if (!onlyThisAccountCanWrite(path))
        QFile::remove(path); // Saving would follow a link.
    else if (QFile kept(path); kept.open(QIODevice::ReadOnly) && kept.readAll() == bytes)
        return;

    const auto failure = [&](const QString& reason) {
        return Error::failed(tr("%1 cannot be written: %2").arg(path, reason),
                             tr("Until that works, no alert is sent if the project file cannot be opened."));
    };
    if (QFileInfo(path).isSymLink())
        throw failure(tr("It is a link."));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(bytes) != bytes.size() || !file.commit())
        throw failure(file.errorString());
}

std::optional<Project> lastAlertSettings(const QString& projectFile)
{
    const QString path = alertSettingsPath(projectFile);
    if (!QFileInfo::exists(path))
        return std::nullopt;
    if (!onlyThisAccountCanWrite(path))
        throw Error::failed(tr("No alert was sent, because another account could have changed %1.").arg(path),
                            tr("The next run that can open the project file writes it again."));
    Project project = ProjectFile(path).load();
    project.file = projectFile;
    return project;
}

} // namespace dd
