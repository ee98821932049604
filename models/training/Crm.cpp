#include "models/training/Crm.h"

#include "models/training/CrmSchema.h"
#include "models/window/Stamp.h"

#include <cmath>

namespace dd {
namespace {

const QStringList& firstNames()
{
    static const QStringList names =
        QString("Amara Björn Camille Daniel Elif Farah Gustavo Hana Ingrid Jamal Kenji Leila Mateo Nadia Olivier Priya "
                "Quentin Rosa Sofía Tomasz Uma Victor Wei Ximena Yusuf Zoë")
            .split(' ');
    return names;
}

const QStringList& lastNames()
{
    static const QStringList names =
        QString("Okafor Lindqvist Tanaka Moreau Silva Novak Müller Haddad O'Brien Kowalski Nguyen Patel García Rossi "
                "Andersen Kim Dubois Yılmaz Fischer Mensah Petrov Jansen Costa Sharma")
            .split(' ');
    return names;
}

QString rowId(Crm::Entity entity, qint64 row)
{
    return QString("%1-%2").arg(int(entity) + 1).arg(QString::number(50'000 + row, 36).toUpper());
}

/// How busy the office is, from 0 to 1. It has no weekends, or the demo would differ from day to day.
double busyness(Position stamp)
{
    const double hour = double(stamp - floorTo(stamp, oneDay)) / double(oneHour);
    return 0.06 + 0.94 * std::exp(-std::pow(hour - 13, 2) / 22);
}

} // namespace

QString Crm::tableOf(Entity entity)
{
    return std::array{"S_ORG_EXT", "S_CONTACT", "S_OPTY", "S_REVN"}.at(std::size_t(entity));
}

void Crm::install(Position today)
{
    installCrmSchema(m_source, today);
}

void Crm::work(Entity entity, const Activity& activity, Position from, Position to)
{
    for (const Entity each : entities)
        m_made.at(std::size_t(each)) = m_source.scalar("SELECT MAX(rowid) FROM " + tableOf(each)).integer();
    for (const Position stamp : stamps(activity.changed, from, to))
        change(entity, stamp);
    // Before the deletes, so that a new row's rowid is the number in its ROW_ID.
    create(entity, stamps(activity.created, from, to));
    for (qint64 i = 0; i < activity.deleted; ++i)
        m_source.execute("DELETE FROM " + tableOf(entity) + " WHERE ROW_ID = ?", {someId(entity)});
    if (entity == Entity::Opportunity)
        extendOpportunities();
}

/// The extension table has no stamp: its rows change with those of their parents. An older demo lacks it.
void Crm::extendOpportunities()
{
    if (!m_source.describe("S_OPTY_X"))
        return;
    m_source.execute("DELETE FROM S_OPTY_X");
    m_source.execute("INSERT INTO S_OPTY_X SELECT ROW_ID, CASE STATUS_CD WHEN 'Lead' THEN 'Call' WHEN 'Qualified' THEN "
                     "'Send an offer' "
                     "WHEN 'Proposal' THEN 'Follow up' END FROM S_OPTY");
}

void Crm::create(Entity entity, const std::vector<Position>& stamps)
{
    const auto writer = m_source.writer({{}, tableOf(entity)}, m_source.describe(tableOf(entity)).value().columns);
    for (const Position stamp : stamps) {
        Row row{rowId(entity, ++m_made.at(std::size_t(entity))), stampText(stamp), stampText(stamp), 0};
        std::ranges::move(details(entity, stamp), std::back_inserter(row));
        writer->write(row);
    }
    writer->finish();
}

void Crm::change(Entity entity, Position stamp)
{
    const Row fresh = details(entity, stamp);
    const std::array edits{"MAIN_PH_NUM = ?", "JOB_TITLE = ?", "STATUS_CD = ?", "REVN_AMT = ?"};
    const QString stage = entity == Entity::Opportunity ? ", STG_START_DT = date(?2)" : "";
    m_source.execute(QString("UPDATE %1 SET %2, LAST_UPD = ?2, MODIFICATION_NUM = MODIFICATION_NUM + 1%3 WHERE ROW_ID "
                             "= ?3 AND LAST_UPD < ?2")
                         .arg(tableOf(entity), edits.at(std::size_t(entity)), stage),
                     {fresh.back(), stampText(stamp), someId(entity)});
}

/// The columns after Siebel's four system columns. The last is the one that users edit.
Row Crm::details(Entity entity, Position stamp)
{
    static const QStringList trades{"Logistics", "Foods",  "Energy", "Instruments",
                                    "Textiles",  "Health", "Marine", "Software"};
    static const QStringList cities{"Lyon",   "Zürich", "Osaka", "São Paulo", "Leeds",
                                    "Austin", "Kraków", "Lagos", "Malmö"};
    static const QStringList titles{"Buyer",   "Controller", "Plant Manager", "Engineer",
                                    "Analyst", "Director",   "Planner"};
    static const QStringList deals{"Renewal", "Expansion", "Pilot", "Support plan", "Migration"};
    static const QStringList stages{"Lead", "Qualified", "Proposal", "Won", "Lost"};
    static const QStringList currencies{"USD", "USD", "USD", "EUR", "EUR", "GBP", "JPY"};
    const QString day = stampText(stamp).left(10);
    const QString last = pick(lastNames());

    switch (entity) {
    case Entity::Account:
        return {last + ' ' + pick(trades), pick(cities), QString("+1 555 01%1").arg(m_random.bounded(10, 100))};
    case Entity::Contact:
        return {pick(firstNames()), last, someId(Entity::Account), pick(titles)};
    case Entity::Opportunity:
        return {last + ' ' + pick(deals), someId(Entity::Account), day, pick(stages)};
    case Entity::Revenue:
        break;
    }
    return {someId(Entity::Opportunity), day, m_random.bounded(25) == 0 ? Value() : Value(pick(currencies)),
            QString::number(m_random.bounded(400, 90'000) * 0.25, 'f', 2)};
}

void Crm::logEvents(qint64 count, Position from, Position to)
{
    static const QStringList kinds{"Login", "Login", "Search", "Search", "Export", "Logout"};
    for (const Position stamp : stamps(count, from, to))
        m_source.execute("INSERT INTO S_EVT_LOG (CREATED, LOGIN, EVT_TYPE) VALUES (?, ?, ?)",
                         {stampText(stamp), pick(lastNames()).toUpper(), pick(kinds)});
}

std::vector<Position> Crm::stamps(qint64 count, Position from, Position to)
{
    const Position first = floorTo(from, oneSecond) + oneSecond;
    const qint64 seconds = std::max<qint64>((to - first) / oneSecond + 1, 1);
    std::vector<Position> stamps;
    while (std::ssize(stamps) < count) {
        const Position stamp = first + m_random.bounded(seconds) * oneSecond;
        if (m_random.generateDouble() < busyness(stamp))
            stamps.push_back(stamp);
    }
    std::ranges::sort(stamps);
    return stamps;
}

QString Crm::someId(Entity entity)
{
    return rowId(entity, 1 + m_random.bounded(std::max<qint64>(m_made.at(std::size_t(entity)), 1)));
}

QString Crm::pick(const QStringList& choices)
{
    return choices[m_random.bounded(choices.size())];
}

} // namespace dd
