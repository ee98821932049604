#pragma once

#include "models/db/WarehouseConnection.h"

namespace dd {

/// The locks of a warehouse in a file. Each is a small file beside it.
class FileLocks
{
public:
    FileLocks(QString database, Side side) : m_database(std::move(database)), m_side(side) {}

    // As in WarehouseConnection.
    std::unique_ptr<Lock> tryLock(const QString& name);
    bool isLocked(const QString& name) const;
    QString holder(const QString& name) const;
    QDateTime touched(const QString& name) const;

    /// Whether any run is under way, in this process or another.
    bool isAnyHeld() const;

private:
    QString pathOf(const QString& name) const;
    QStringList files() const;

    QString m_database;
    Side m_side;
    bool m_hasTidied = false;
};

} // namespace dd
