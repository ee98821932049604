#include "models/health/ConnectionReport.h"

namespace dd {

ConnectionReport ConnectionReport::test(const Endpoint& endpoint, Side side, const Cancellation& cancellation)
{
    const auto reportOn = [&](Connection& connection, const SourceZone& zone) {
        const bool knowsItsCipher = endpoint.driver->hasTls;
        return ConnectionReport{.exists = true,
                                .version = connection.version(),
                                .clock =
                                    DeltaScale{DeltaKind::Timestamp, zone}.text(floorTo(connection.clock(), oneSecond)),
                                .zone = zone.name(),
                                .cipher = knowsItsCipher ? std::optional(connection.encryption()) : std::nullopt,
                                .caveat = connection.dialect().supportNote(),
                                .writable = connection.isWritable(),
                                .tables = std::ssize(connection.catalogue())};
    };
    if (side == Side::Source) {
        const auto source = endpoint.openSource(Access::Read, cancellation);
        ConnectionReport report = reportOn(*source, source->zone());
        report.isOnlyRead = source->dialect().capture.isOnlyRead;
        return report;
    }
    if (!endpoint.exists())
        return {};
    const auto warehouse = endpoint.openWarehouse(Access::Read, cancellation);
    ConnectionReport report = reportOn(*warehouse, SourceZone());
    if (warehouse->sharesSession())
        report.caveat = sharedWarehouseError().text();
    return report;
}

QString ConnectionReport::text() const
{
    if (!exists)
        return tr("The file does not exist yet, and will be created.");
    QString rights = writable ? tr("You may read, and create tables.") : tr("You may not create tables.");
    if (isOnlyRead)
        rights = tr("It is read through Qt Sql, without image tables.");
    return tr("%1, with %2. Its clock reads %3 (%4). %5")
               .arg(version, counted(tables, "%1 table or view", "%1 tables and views"), clock, zone, rights)
           + (!cipher ? QString()
                      : ' '
                            + (cipher->isEmpty() ? tr("It is not encrypted.")
                                                 : tr("It is encrypted with %1.").arg(*cipher)))
           + (caveat.isEmpty() ? QString() : ' ' + caveat);
}

} // namespace dd
