#pragma once

#include "models/db/WarehouseConnection.h"

#include <QRandomGenerator>

namespace dd {

/// How much happens in a stretch of time, per table.
struct Activity {
    qint64 created = 0;
    qint64 changed = 0;
    qint64 deleted = 0;
};

/// Plays the application behind the demo: a Siebel-shaped CRM in a SQLite source. The same seed gives the same rows.
class Crm
{
public:
    enum class Entity { Account, Contact, Opportunity, Revenue };
    static constexpr std::array entities{Entity::Account, Entity::Contact, Entity::Opportunity, Entity::Revenue};
    static QString tableOf(Entity entity);

    /// `source`, opened to be loaded, must outlive it. Call the rest inside a transaction.
    Crm(WarehouseConnection& source, quint32 seed) : m_source(source), m_random(seed) {}

    /// The tables, and the reference data around `today`.
    void install(Position today);
    /// Writes rows with stamps in (from, to], mostly in working hours.
    void work(Entity entity, const Activity& activity, Position from, Position to);
    void logEvents(qint64 count, Position from, Position to);

private:
    void create(Entity entity, const std::vector<Position>& stamps);
    void change(Entity entity, Position stamp);
    void extendOpportunities();
    Row details(Entity entity, Position stamp);
    std::vector<Position> stamps(qint64 count, Position from, Position to);
    QString someId(Entity entity);
    QString pick(const QStringList& choices);

    WarehouseConnection& m_source;
    QRandomGenerator m_random;
    std::array<qint64, 4> m_made{}; ///< By Entity: the highest row number.
};

} // namespace dd
