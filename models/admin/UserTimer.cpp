#include "models/admin/UserTimer.h"

#include "models/core/Platform.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSaveFile>
#include <QStandardPaths>

namespace dd {
namespace {

QByteArray askProgram(const QString& program, const QStringList& arguments)
{
    QProcess systemctl;
    systemctl.start(program, arguments);
    if (systemctl.waitForFinished() && systemctl.exitStatus() == QProcess::NormalExit && systemctl.exitCode() == 0)
        return systemctl.readAllStandardOutput();
    const QString words = QString::fromLocal8Bit(systemctl.readAllStandardError()).simplified();
    throw Error::failed(tr("%1 reports: %2").arg(program, words.isEmpty() ? systemctl.errorString() : words),
                        tr("If this account has no systemd session, use cron."));
}

QByteArray askSystemd(const QStringList& arguments)
{
    return askProgram("systemctl", QStringList("--user") + arguments);
}

void writeUnit(const QString& path, const QString& text)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit())
        throw Error::failed(tr("%1 cannot be written: %2").arg(path, file.errorString()));
}

} // namespace

QString UserTimer::pathOf(const QString& ending) const
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/systemd/user/"
           + m_schedule.unitName() + ending;
}

bool UserTimer::isInstalled() const
{
    QFile service(pathOf(".service"));
    return service.open(QIODevice::ReadOnly)
           && QString::fromUtf8(service.readAll())
                  .simplified()
                  .append(' ')
                  .contains(' ' + m_schedule.projectInService().simplified() + ' ');
}

void UserTimer::install() const
{
    if (QFile::exists(pathOf(".service")) && !isInstalled())
        throw Error::invalid(tr("%1 belongs to another project.").arg(pathOf(".service")),
                             tr("Rename this project's file, or its plan."));
    askSystemd({"daemon-reload"}); // So that no file is left behind where there is no systemd.
    writeUnit(pathOf(".service"), m_schedule.service());
    if (!m_schedule.follows)
        writeUnit(pathOf(".timer"), m_schedule.timer());
    askSystemd({"enable", m_schedule.mainUnit()});
    askSystemd({"restart", m_schedule.mainUnit()});
}

void UserTimer::remove() const
{
    if (!isInstalled())
        throw Error::invalid(tr("No timer is installed for this."));
    askSystemd({"disable", "--now", m_schedule.mainUnit()});
    for (const char* ending : {".timer", ".service"}) {
        if (QFile file(pathOf(ending)); file.exists() && !file.remove())
            throw Error::failed(tr("%1 cannot be written: %2").arg(file.fileName(), file.errorString()));
    }
    askSystemd({"daemon-reload"});
}

QDateTime UserTimer::nextRun() const
{
    const QJsonDocument timers = QJsonDocument::fromJson(
        askSystemd({"list-timers", "--all", "--output=json", m_schedule.unitName() + ".timer"}));
    const qint64 microseconds = timers[0]["next"].toInteger();
    return microseconds > 0 ? QDateTime::fromMSecsSinceEpoch(microseconds / 1000) : QDateTime();
}

void UserTimer::letOutlastLogin()
{
    askProgram("loginctl", {"enable-linger"});
}

bool UserTimer::outlastsLogin()
{
    return QFile::exists("/var/lib/systemd/linger/" + platform::accountName());
}

} // namespace dd
