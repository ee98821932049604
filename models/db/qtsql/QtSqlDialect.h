#pragma once

#include "models/db/server/ServerDialect.h"

class QSqlField;

namespace dd {

/// That of the types of a database that is known only through its driver.
inline constexpr Engine qtSqlEngine{"qtsql"};

/// What little is assumed of a source that is read through Qt Sql: it answers standard queries.
class QtSqlDialect : public ServerDialect
{
public:
    /// The type of a column, from what Qt knows of it.
    virtual ColumnType typeOf(const QSqlField& field) const = 0;
    /// Adds to what Qt has told of a table.
    virtual void refine(Connection& /*connection*/, TableInfo& /*table*/) const {}
    /// A query for the time on the server's wall clock; empty if there is none.
    virtual QString wallClockQuery() const { return {}; }

    QString quote(const QString& name) const final;
    QString limited(const QString& select, qint64) const override { return select; }
    QString timeLiteral(Position time, const ColumnType& type) const override;
    TableCondition conditionOf(Connection&, const TableInfo&) const override
    {
        return {.reading = TableCondition::Reading::Unknown};
    }
    QStringList caveats() const override;

    ColumnType stored(const ColumnType& type) const final { return type; }
    QString exact(const QString& expression, const ColumnType&) const override { return expression; }
    void classify(ColumnType&, const QString&) const final {}
    QStringList sessionSetup(const Session&) const final { return {}; }

protected:
    QtSqlDialect(QChar quoteMark, bool comparesTimesExactly)
        : ServerDialect({.isOnlyRead = true, .comparesTimesExactly = comparesTimesExactly}, {}), m_quoteMark(quoteMark)
    {
    }

    /// A type that is named after its family, since Qt does not tell the database's own word for it.
    static ColumnType typeNamedByFamily(ColumnType::Family family, const QSqlField& field);

private:
    QChar m_quoteMark;
};

/// For QODBC, with the name that the ODBC driver gives its database, or for another plug-in. It lives for good.
const QtSqlDialect& qtSqlDialectFor(const QString& plugIn, const QString& product, QChar quoteMark);

} // namespace dd
