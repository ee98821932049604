#include "models/db/server/ServerZone.h"

#include <QTimeZone>

namespace dd {
namespace {

/// The server's offsets from UTC at some Unix times, in seconds. `wallTime` is as in ServerQueries.
QList<int> serverOffsets(Connection& connection, const QString& wallTime, const QList<qint64>& times)
{
    QStringList items;
    for (const qint64 time : times)
        items << wallTime.arg(time);
    const Row walls = connection.rows("SELECT " + items.join(", ")).at(0);
    QList<int> offsets;
    for (int i = 0; i < times.size(); ++i)
        offsets << int(DeltaScale().parse(walls[i].text()) / oneSecond - times[i]);
    return offsets;
}

QList<int> zoneOffsets(const QTimeZone& zone, const QList<qint64>& times)
{
    QList<int> offsets;
    for (const qint64 time : times)
        offsets << zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(time, Qt::UTC));
    return offsets;
}

/// The middle of each month of last year, this year and the next, as Unix times.
QList<qint64> monthsAroundNow()
{
    const QDateTime start = QDate(QDate::currentDate().year() - 1, 1, 15).startOfDay(Qt::UTC);
    QList<qint64> months;
    for (int month = 0; month < 36; ++month)
        months << start.addMonths(month).toSecsSinceEpoch();
    return months;
}

/// Those, and the seconds before and after each change of the zone's clocks in these years.
QList<qint64> tellingTimes(const QTimeZone& zone)
{
    QList<qint64> times = monthsAroundNow();
    const QDateTime start = QDateTime::fromSecsSinceEpoch(times.first(), Qt::UTC);
    for (const auto& change : zone.transitions(start, start.addMonths(36)))
        times << change.atUtc.toSecsSinceEpoch() - 1 << change.atUtc.toSecsSinceEpoch();
    return times;
}

QString zoneThatBehavesSo(Connection& connection, const ServerDialect& dialect)
{
    const QList<qint64> months = monthsAroundNow();
    const QList<int> offsets = serverOffsets(connection, dialect.queries.wallTime, months);
    if (offsets.count(offsets.first()) == offsets.size())
        return offsets.first() == 0 ? "UTC" : QString(QTimeZone(offsets.first()).id());

    // Many zones have the same rules, so the best-known ones come first.
    const QList<QByteArray> known{"America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
                                  "Europe/London",    "Europe/Berlin",   "Europe/Athens",  "Australia/Sydney"};
    for (const QByteArray& id : known + QTimeZone::availableTimeZoneIds()) {
        if (zoneOffsets(QTimeZone(id), months) == offsets && keepsTimeAs(connection, dialect.queries.wallTime, id))
            return id;
    }
    return {};
}

} // namespace

bool keepsTimeAs(Connection& connection, const QString& wallTime, const QString& zoneName)
{
    const QTimeZone zone(zoneName.toUtf8());
    const QList<qint64> times = tellingTimes(zone);
    return zoneOffsets(zone, times) == serverOffsets(connection, wallTime, times);
}

SourceZone zoneOfServer(Connection& connection, const ServerDialect& dialect)
{
    QString name = dialect.queries.zone.isEmpty() ? QString() : connection.scalar(dialect.queries.zone).text();
    if (name == "Etc/UTC" || name == "GMT")
        name = "UTC";
    if (name != "UTC" && !(name.contains('/') && QTimeZone::isTimeZoneIdAvailable(name.toUtf8())))
        name = dialect.queries.wallTime.isEmpty() ? QString() : zoneThatBehavesSo(connection, dialect);
    if (name.isEmpty())
        throw Error::invalid(
            msg("This %1 server does not report its time zone.").names(dialect.name()),
            msg("Set the zone in which the application writes its timestamps (--source-time-zone), such as UTC."));
    return SourceZone(name);
}

} // namespace dd
