#pragma once

#include "tests/support/Rig.h"

#include <QJsonObject>

namespace dd::test {

/// Midnight on this day of February 2026.
inline QString february(int day)
{
    return QString("2026-02-%1 00:00:00").arg(day, 2, 10, QChar('0'));
}

/// A saved project over a Rig's databases, which is worked on through the real command line, as a script would.
class Site : public Rig
{
public:
    using Rig::Rig;

    /// PROJECT stands for its path. Returns "exit N: " and what it told, unless it ends with 0; then only its warnings.
    QString cli(const QStringList& arguments);
    /// The words of `line`, parted at its spaces.
    QString cli(const QString& line) { return cli(line.split(' ')); }
    /// The same with --json, for its output.
    QJsonObject json(const QString& line);
    /// Runs all tables, or as `more` says. Returns each one's outcome(), joined by "; ".
    QString runAsOf(const QString& time, const QStringList& more = {});
    /// The rows of a query, as the warehouse's own client prints them.
    QString seen(const QString& query) const { return warehouseDatabase.client(query + ';'); }
    /// All values of all its tables.
    QString wholeWarehouse();

    /// Adds the source `us`, a second database of the same kind.
    void addSecondSource(Backend backend = backendUnderTest());
    void secondSql(const QString& statements) { executeAll(*secondApplication, statements); }

    QStringList environment{"DELTADESK_HASH_KEY=key"};
    QString path = save();
    std::optional<Database> secondDatabase;
    std::unique_ptr<WarehouseConnection> secondApplication;

private:
    QStringList withPath(QStringList arguments) const;
};

} // namespace dd::test
