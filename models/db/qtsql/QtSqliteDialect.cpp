#include "models/db/qtsql/QtSqliteDialect.h"

#include "models/core/Platform.h"
#include "models/db/qtsql/QtSqlStatement.h"
#include "models/db/sqlite/SqliteCatalogue.h"
#include "models/db/sqlite/SqliteDialect.h"

#include <QSqlField>

namespace dd {
namespace {

class QtSqliteDialect final : public QtSqlDialect
{
public:
    QtSqliteDialect()
        : Dialect({.engine = sqliteEngine, .name = "SQLite", .hasSchemas = false}), QtSqlDialect('"', false)
    {
    }

    // For a query's columns.
    ColumnType typeOf(const QSqlField& field) const override
    {
        static const QHash<int, QString> declared{{QMetaType::Int, "INTEGER"},
                                                  {QMetaType::LongLong, "INTEGER"},
                                                  {QMetaType::Double, "REAL"},
                                                  {QMetaType::QDate, "DATE"},
                                                  {QMetaType::QDateTime, "TIMESTAMP"}};
        return sqliteType(declared.value(field.metaType().id()));
    }

    void refine(Connection& connection, TableInfo& table) const override
    {
        table = sqliteDescribe(connection, table.place.name).value_or(table);
        if (connection.scalar("SELECT encoding FROM pragma_encoding").text() != "UTF-8") // See readable().
            throw Error::failed(msg("A SQLite file in UTF-16 cannot be read through a driver."),
                                msg("Use sqlite:PATH."));
    }

    QString readable(const QString& expression, const ColumnType&) const override
    {
        return disguised(QString("CASE typeof(%1) WHEN 'text' THEN 't' || hex(%1) ELSE quote(%1) END").arg(expression),
                         Disguise::Quoted);
    }

    // Its times are texts or numbers in any form. Those that SQLite itself can read, it may leave out.
    QString inRange(const QString& alias, const Columns& delta, const DeltaScale& scale,
                    const DeltaRange& range) const override
    {
        if (scale.kind == DeltaKind::Pointer)
            return QtSqlDialect::inRange(alias, delta, scale, range);
        if (delta.empty() || !range.after)
            return "1 = 1";
        return QString("NOT coalesce(julianday(%1) BETWEEN %2 AND %3, 0)")
            .arg(column(alias, delta.front().name), QString::number(julianDays.lowest),
                 QString::number(julianDayOf(*range.after) - 3));
    }

    TableCondition conditionOf(Connection& connection, const TableInfo& table) const override
    {
        TableCondition condition = QtSqlDialect::conditionOf(connection, table);
        condition.incarnation = platform::fileIdentity(fileOf(connection));
        return condition;
    }

    DatabaseIdentity identity(Connection& connection) const override { return {.marks = {fileOf(connection)}}; }
    QString exact(const QString& expression, const ColumnType&) const override
    {
        return expression + " COLLATE BINARY";
    }
    QString limited(const QString& select, qint64 rows) const override
    {
        return select + " LIMIT " + QString::number(rows);
    }

private:
    static QString fileOf(Connection& connection)
    {
        return connection.scalar("SELECT file FROM pragma_database_list WHERE name = 'main'").text();
    }
};

} // namespace

const QtSqlDialect& qtSqliteDialect()
{
    static const QtSqliteDialect dialect;
    return dialect;
}

} // namespace dd
