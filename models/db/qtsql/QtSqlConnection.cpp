#include "models/db/qtsql/QtSqlConnection.h"

#include "models/core/Result.h"
#include "models/db/qtsql/QtSqlDrivers.h"
#include "models/db/qtsql/QtSqlStatement.h"

#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlField>
#include <QSqlIndex>
#include <QSqlQuery>
#include <QSqlRecord>

namespace dd {

QtSqlConnection::QtSqlConnection(const Session& session)
    : Connection(session.side, session.cancellation), DriverConnection(session, factoryOf<QtSqlConnection>),
      m_dialect(&qtSqlDialectFor(plugInOf(*session.address.driver), {}, '"')),
      m_version(session.address.driver->title())
{
}

QtSqlConnection::~QtSqlConnection()
{
    release(std::move(m_driver));
}

void QtSqlConnection::setProduct(const QString& name, const QString& version)
{
    m_product = name;
    m_version = tr("%1 %2 through ODBC").arg(name, version);
}

template <typename Result>
Result QtSqlConnection::ask(std::function<Result(QSqlDatabase&)> ask)
{
    const auto result = std::make_shared<Result>();
    call([result, driver = m_driver, ask = std::move(ask)] {
        driver->run([&](QSqlDatabase& database) { *result = ask(database); });
    });
    return *result;
}

void QtSqlConnection::connect()
{
    release(std::move(m_driver));
    m_driver = std::make_shared<QtSqlSession>();
    m_watchdog.watch({.timeToLogIn = std::chrono::seconds(m_session.address.connectSeconds)});
    const QtSqlLogin login = qtSqlLoginFor(m_session);
    call([driver = m_driver, login] { driver->open(login); });
    const auto quoted = ask<QString>(
        [](QSqlDatabase& database) { return database.driver()->escapeIdentifier("x", QSqlDriver::FieldName); });
    m_dialect = &qtSqlDialectFor(login.driver, m_product, quoted == "x" ? QChar('"') : quoted.front());
}

/// Qt's plug-ins share no codes.
QtSqlConnection::Fault QtSqlConnection::faultOf(const DriverFailure& failure) const
{
    const auto says = [&](const char* words) {
        return failure.words.contains(QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
    };
    if (says("user ?name and password|password authentication|no password supplied|access denied for user|logon "
             "denied|login failed"))
        return Fault::Login;
    if (says(R"(\bconnection\b|network request|communication link|gone away|can't connect)"))
        return Fault::Lost;
    return says(R"(\bdeadlock\b)") ? Fault::Passing : Fault::Plain;
}

std::pair<Position, Position> QtSqlConnection::readWallClock()
{
    constexpr Position step = 15 * oneMinute; // Of every zone's offset.
    const Position wall = DeltaScale().parse(scalar(m_dialect->wallClockQuery()).text());
    return {wall, floorTo(wall - systemTime() + step / 2, step)};
}

Position QtSqlConnection::clock()
{
    if (m_dialect->wallClockQuery().isEmpty())
        return systemTime();
    const auto [wall, offset] = readWallClock();
    return wall - offset;
}

SourceZone QtSqlConnection::findZone()
{
    const Position offset = m_dialect->wallClockQuery().isEmpty() ? 0 : readWallClock().second;
    if (offset == 0)
        return {};
    if (std::abs(offset) > 14 * oneHour)
        throw Error::invalid(
            msg("This %1 server does not report its time zone.").names(m_dialect->name()),
            msg("Set the zone in which the application writes its timestamps (--source-time-zone), such as UTC."));
    return SourceZone((offset < 0 ? "UTC-" : "UTC+") + wallDateTime(std::abs(offset)).toString("HH:mm"));
}

bool QtSqlConnection::zoneIsAssumed() const
{
    return m_session.address.timeZone.isEmpty() && m_dialect->wallClockQuery().isEmpty();
}

QStringList QtSqlConnection::caveats()
{
    QStringList caveats = m_dialect->caveats();
    const bool hasClock = !m_dialect->wallClockQuery().isEmpty();
    if (!hasClock)
        caveats << tr(
            "The source's clock cannot be read, so runs use this machine's clock. Keep the two synchronised.");
    if (m_session.address.timeZone.isEmpty()) {
        caveats << (hasClock
                        ? tr("The source does not report its time zone. Judging by its clock, the zone is %1 today, "
                             "and a change of that offset causes a full load. Set the zone (--source-time-zone).")
                              .arg(zone().name())
                        : tr("The source does not report its time zone, so its timestamps are assumed to be in UTC. "
                             "Set the zone (--source-time-zone)."));
    } else if (hasClock) {
        if (const auto [wall, offset] = readWallClock(); zone().toWall(wall - offset) != wall)
            caveats << tr("The source's clock reads %1, which is not the time in %2. Is that really the zone of its "
                          "timestamps?")
                           .arg(stampText(floorTo(wall, oneSecond)), zone().name());
    }
    return caveats;
}

qint64 QtSqlConnection::run(const QString& sql, const Row& values)
{
    const auto changed = std::make_shared<qint64>();
    call([changed, driver = m_driver, sql, values] { *changed = QtSqlStatement(driver, sql, values).changed(); });
    return *changed;
}

std::unique_ptr<RowStream> QtSqlConnection::open(const QString& sql, const Row& values)
{
    return rowsOf([driver = m_driver, sql, values] { return std::make_unique<QtSqlStatement>(driver, sql, values); });
}

void QtSqlConnection::turn(QtSqlSession::Turn turn)
{
    call([driver = m_driver, turn] { driver->turnTransaction(turn); });
}

std::vector<Row> QtSqlConnection::firstRows(const QString& select, qint64 most, const Row& values)
{
    std::vector<Row> first;
    const auto result = open(m_dialect->limited(select, most), values);
    for (Row row; std::ssize(first) < most && result->next(row);)
        first.push_back(row);
    return first;
}

/// QODBC lists the tables of every schema by their bare names, so a name may be there twice.
std::vector<CatalogueEntry> QtSqlConnection::listed()
{
    return ask<std::vector<CatalogueEntry>>([](QSqlDatabase& database) {
        std::vector<CatalogueEntry> entries;
        for (const QSql::TableType kind : {QSql::Tables, QSql::Views}) {
            for (const QString& name : database.tables(kind))
                entries.push_back({name, kind == QSql::Views});
        }
        return entries;
    });
}

std::vector<CatalogueEntry> QtSqlConnection::catalogue()
{
    std::vector<CatalogueEntry> entries = listed();
    std::ranges::stable_sort(entries, {}, &CatalogueEntry::name);
    const auto isRepeat = [](const CatalogueEntry& a, const CatalogueEntry& b) { return a.name == b.name; };
    entries.erase(std::unique(entries.begin(), entries.end(), isRepeat), entries.end());
    const QString schema = m_session.address.schema;
    if (schema.isEmpty())
        return entries;
    for (CatalogueEntry& entry : entries) {
        if (entry.name.startsWith(schema + '.'))
            entry.name.remove(0, schema.size() + 1);
    }
    std::erase_if(entries, [&](const CatalogueEntry& entry) {
        const auto error = errorOf([&] { rows(m_dialect->selectNothing(m_dialect->table({schema, entry.name}))); });
        if (error && error->kind != Error::Kind::Failed)
            throw Error(*error);
        return error.has_value();
    });
    return entries;
}

std::optional<TableInfo> QtSqlConnection::find(const TableName& table)
{
    if (!table.schema.isEmpty() && !m_dialect->traits.hasSchemas)
        return std::nullopt;
    const std::vector<CatalogueEntry> entries = listed();
    const CatalogueEntry* entry = findNamed(entries, table.name);
    const TableName place{table.schema.isEmpty() ? m_session.address.schema : table.schema,
                          entry ? entry->name : table.name};
    const bool isUnambiguous =
        !place.schema.isEmpty() || std::ranges::count(entries, place.name, &CatalogueEntry::name) < 2;

    // Some plug-ins leave tables out of their lists, or put a schema into a name. So only a query can tell.
    TableInfo info;
    if (const auto error = errorOf([&] { info = inspect(place, isUnambiguous); })) {
        const bool isSurelyThere = entry && place.schema.isEmpty() && !entry->name.contains('.');
        if (isSurelyThere || error->kind != Error::Kind::Failed)
            throw Error(*error);
        return std::nullopt;
    }
    info.name = place.schema == m_session.address.schema ? place.name : place.text();
    info.isView = entry && entry->isView;
    m_dialect->refine(*this, info);
    return info;
}

Columns QtSqlConnection::columnsOf(const QString& select)
{
    return columnsIn("(\n" + select + "\n) b");
}

Columns QtSqlConnection::columnsIn(const QString& from)
{
    return ask<Columns>([from, sql = m_dialect](QSqlDatabase& database) {
        QSqlQuery query(database);
        query.setForwardOnly(true);
        query.exec("SELECT * FROM " + from + " WHERE 1 = 0");
        throwIfError(query.lastError());
        const QSqlRecord shape = query.record();
        Columns columns;
        for (int i = 0; i < shape.count(); ++i)
            columns.push_back({shape.fieldName(i), sql->typeOf(shape.field(i)), QString()});
        return columns;
    });
}

TableInfo QtSqlConnection::inspect(const TableName& place, bool trustsKey)
{
    const Columns columns = columnsIn(m_dialect->table(place));
    return ask<TableInfo>([place, columns, trustsKey, sql = m_dialect](QSqlDatabase& database) {
        TableInfo info{.place = place, .columns = columns, .knowsIndexes = false};
        const QSqlIndex primary = trustsKey ? database.primaryIndex(sql->table(place)) : QSqlIndex();
        UniqueKey key{.primary = true};
        for (int i = 0; i < primary.count(); ++i)
            key.columns << primary.fieldName(i);
        if (!key.columns.isEmpty() && !key.columns.contains(QString()))
            info.uniqueKeys.push_back(key);
        return info;
    });
}

std::unique_ptr<SourceConnection> openThroughQtOdbc(const Session& session, const QString& product,
                                                    const QString& version)
{
    auto connection = std::make_unique<QtSqlConnection>(session);
    connection->setProduct(product, version);
    connection->start();
    return connection;
}

} // namespace dd
