#include "models/db/qtsql/OtherDialects.h"

#include "models/db/qtsql/QtSqlStatement.h"

#include <QSqlField>
#include <sqlext.h>

namespace dd {
namespace {

/// ODBC itself says how a time is written, and how a driver turns one into text.
class OtherOdbcDialect final : public QtSqlDialect
{
    using Family = ColumnType::Family;

public:
    OtherOdbcDialect(const QString& product, QChar quoteMark)
        : Dialect({.engine = qtSqlEngine, .name = product, .isTested = false}), QtSqlDialect(quoteMark, false)
    {
    }

    ColumnType typeOf(const QSqlField& field) const override
    {
        static const std::vector<std::pair<Family, QList<int>>> known{
            {Family::Integer, {SQL_TINYINT, SQL_SMALLINT, SQL_INTEGER, SQL_BIGINT}},
            {Family::Decimal, {SQL_DECIMAL, SQL_NUMERIC}},
            {Family::Float, {SQL_REAL, SQL_FLOAT, SQL_DOUBLE}},
            {Family::Boolean, {SQL_BIT}},
            {Family::Text,
             {SQL_CHAR, SQL_VARCHAR, SQL_LONGVARCHAR, SQL_WCHAR, SQL_WVARCHAR, SQL_WLONGVARCHAR, SQL_GUID}},
            {Family::Binary, {SQL_BINARY, SQL_VARBINARY, SQL_LONGVARBINARY}},
            {Family::Date, {SQL_DATE, SQL_TYPE_DATE}},
            {Family::Timestamp, {SQL_TIMESTAMP, SQL_TYPE_TIMESTAMP}},
            {Family::Other, {SQL_TIME, SQL_TYPE_TIME}}};
        const auto found =
            std::ranges::find_if(known, [&](const auto& each) { return each.second.contains(field.typeID()); });
        ColumnType type = typeNamedByFamily(found == known.end() ? Family::Other : found->first, field);
        if (field.metaType().id() == QMetaType::ULongLong)
            std::tie(type.family, type.size) = std::pair(Family::Decimal, 20);
        if (found == known.end())
            type.caveat = tr("the type is the driver's own, and travels as the driver's text for it");
        else if (field.typeID() == SQL_REAL)
            type.caveat = tr("some drivers keep only six digits of a single-precision number");
        else if (type.family == Family::Other && field.precision() > 0)
            type.caveat = tr("some drivers drop the fraction of a time of day");
        return type;
    }

    // MariaDB's driver sends a text that Qt has bound with its terminator.
    QString soughtValue(const ColumnType& type) const override
    {
        return name() == "MariaDB" && type.family == Family::Text ? "TRIM(TRAILING CHAR(0 USING utf8mb4) FROM ?)" : "?";
    }

    QString timeLiteral(Position time, const ColumnType& type) const override
    {
        const QString text = stampText(time);
        return type.family == Family::Date ? "{d '" + text.section(' ', 0, 0) + "'}" : "{ts '" + text + "'}";
    }
};

class OtherPlugInDialect final : public QtSqlDialect
{
    using Family = ColumnType::Family;

public:
    OtherPlugInDialect(const QString& plugIn, QChar quoteMark)
        : Dialect({.engine = qtSqlEngine,
                   .name = plugIn,
                   .isTested = plugIn == "QPSQL",
                   .hasDollarQuotes = plugIn == "QPSQL",
                   .hasBackslashEscapes = plugIn == "QMYSQL" || plugIn == "QMARIADB"}),
          QtSqlDialect(quoteMark, false)
    {
    }

    ColumnType typeOf(const QSqlField& field) const override
    {
        ColumnType type = typeNamedByFamily(familyOf(field), field);
        if (field.metaType().id() == QMetaType::ULongLong)
            std::tie(type.size, type.scale) = std::pair(20, 0);
        if (field.metaType().id() == QMetaType::QTime)
            type.declared = "time";
        else if (isPostgres(field, {24, 26, 28, 29})) // regproc, oid, xid and cid.
            type.caveat = tr("Qt takes the type for a signed integer");
        else if (type.family == Family::Other)
            type.caveat = tr("the type is the driver's own, and travels as the driver's text for it");
        else if (type.family == Family::Text)
            type.caveat = tr("Qt drops a byte-order mark from the start of a text");
        else if (type.family == Family::Float && isMySql())
            type.caveat = tr("some drivers keep only six digits of a single-precision number");
        return type;
    }

    // Qt would round a time to the millisecond, and lose one that this machine's clocks have skipped.
    QString readable(const QString& expression, const ColumnType& type) const override
    {
        if (!type.isTemporal() && type.declared != "time")
            return expression;
        QString form = "CAST(%1 AS CHAR(40))";
        if (name() == "QOCI")
            form = "TO_CHAR(CAST(%1 AS TIMESTAMP(9)), 'YYYY-MM-DD HH24:MI:SS.FF9')";
        else if (name() == "QDB2" && type.family == Family::Timestamp)
            form = "VARCHAR_FORMAT(%1, 'YYYY-MM-DD HH24:MI:SS.FF9')";
        return disguised(form.arg(expression), Disguise::Time);
    }

private:
    bool isMySql() const { return name() == "QMYSQL" || name() == "QMARIADB"; }

    bool isPostgres(const QSqlField& field, const QList<int>& types) const
    {
        return name() == "QPSQL" && types.contains(field.typeID());
    }

    /// Qt calls a decimal a double too. Only the driver's own number for the type tells them apart.
    bool isFloat(const QSqlField& field) const
    {
        return isPostgres(field, {700, 701}) || (isMySql() && (field.typeID() == 4 || field.typeID() == 5));
    }

    Family familyOf(const QSqlField& field) const
    {
        static const QHash<int, Family> known{
            {QMetaType::Bool, Family::Boolean},       {QMetaType::Char, Family::Integer},
            {QMetaType::UChar, Family::Integer},      {QMetaType::Short, Family::Integer},
            {QMetaType::UShort, Family::Integer},     {QMetaType::Int, Family::Integer},
            {QMetaType::UInt, Family::Integer},       {QMetaType::LongLong, Family::Integer},
            {QMetaType::ULongLong, Family::Decimal},  {QMetaType::Double, Family::Decimal},
            {QMetaType::Float, Family::Float},        {QMetaType::QString, Family::Text},
            {QMetaType::QByteArray, Family::Binary},  {QMetaType::QDate, Family::Date},
            {QMetaType::QDateTime, Family::Timestamp}};
        constexpr int timestampWithZone = 1184;
        if (isPostgres(field, {timestampWithZone}))
            return Family::Instant;
        return isFloat(field) ? Family::Float : known.value(field.metaType().id(), Family::Other);
    }
};

} // namespace

std::unique_ptr<QtSqlDialect> otherOdbcDialect(const QString& product, QChar quoteMark)
{
    return std::make_unique<OtherOdbcDialect>(product, quoteMark);
}

std::unique_ptr<QtSqlDialect> otherPlugInDialect(const QString& plugIn, QChar quoteMark)
{
    return std::make_unique<OtherPlugInDialect>(plugIn, quoteMark);
}

} // namespace dd
