#include "models/alert/Memory.h"

#include "models/core/Result.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QThread>

namespace dd {

AlertMemory::AlertMemory(const QString& projectFile, const Cancellation& cancellation) : m_path(projectFile + ".alerts")
{
    // Without the lock, at worst something is told twice.
    errorOf([&] {
        const QDeadlineTimer deadline(std::chrono::minutes(1));
        const auto take = [&] { return FileLock::tryToTake(m_path + ".lock", projectFile); };
        for (m_lock = take(); !m_lock && !deadline.hasExpired(); m_lock = take()) {
            cancellation.check();
            QThread::msleep(50);
        }
    });
    QFile file(m_path);
    const QJsonArray entries =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    for (const auto& each : entries) {
        const QJsonObject entry = each.toObject();
        Told& told = alerts[entry["alert"].toString()];
        const QString identity = entry["of"].toString();
        const QDateTime at = QDateTime::fromString(entry["at"].toString(), Qt::ISODateWithMs);
        if (entry.contains("warnings"))
            told.warnings[identity] = entry["warnings"].toVariant().toStringList();
        else if (entry.contains("wrongRows"))
            told.wrongRows[identity] = {entry["task"].toString(), entry["wrongRows"].toString(), at};
        else
            told.failures[identity] = {entry["task"].toString(), entry["failure"].toString(), at};
    }
}

void AlertMemory::save() const
{
    QJsonArray entries;
    for (auto told = alerts.cbegin(); told != alerts.cend(); ++told) {
        for (auto failure = told->failures.cbegin(); failure != told->failures.cend(); ++failure)
            entries << QJsonObject{{"alert", told.key()},
                                   {"of", failure.key()},
                                   {"task", failure->task},
                                   {"failure", failure->digest},
                                   {"at", failure->at.toString(Qt::ISODateWithMs)}};
        for (auto rows = told->wrongRows.cbegin(); rows != told->wrongRows.cend(); ++rows)
            entries << QJsonObject{{"alert", told.key()},
                                   {"of", rows.key()},
                                   {"task", rows->table},
                                   {"wrongRows", rows->text},
                                   {"at", rows->at.toString(Qt::ISODateWithMs)}};
        for (auto digests = told->warnings.cbegin(); digests != told->warnings.cend(); ++digests)
            entries << QJsonObject{
                {"alert", told.key()}, {"of", digests.key()}, {"warnings", QJsonArray::fromStringList(*digests)}};
    }
    QSaveFile file(m_path);
    const auto permissions = QFile::exists(m_path) ? QFile::permissions(m_path) : QFile::ReadOwner | QFile::WriteOwner;
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(permissions)
        || file.write(QJsonDocument(entries).toJson()) < 0 || !file.commit())
        throw Error::failed(tr("%1 cannot be written: %2").arg(m_path, file.errorString()),
                            tr("Until it can, alerts repeat their warnings and tell of no recovery."));
}

} // namespace dd
