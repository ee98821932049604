#include "models/db/qtsql/FirebirdDialect.h"

#include "models/db/qtsql/QtSqlStatement.h"

#include <QSqlField>

namespace dd {
namespace {

/// A field as RDB$FIELDS has it. Qt tells neither text blobs from binary ones, nor a text's character set.
struct FirebirdField {
    static constexpr int noCharset = 0;
    static constexpr int octets = 1;

    qint64 type = 0;
    qint64 subType = 0;
    int precision = 0;
    int scale = 0;
    int length = 0;
    qint64 charset = 0;
    bool isArray = false;

    ColumnType columnType() const
    {
        using Family = ColumnType::Family;
        static const QHash<qint64, ColumnType> known{{7, {"SMALLINT", Family::Integer, 5}},
                                                     {8, {"INTEGER", Family::Integer, 10}},
                                                     {16, {"BIGINT", Family::Integer, 19}},
                                                     {26, {"INT128", Family::Decimal, 39}},
                                                     {10, {"FLOAT", Family::Float, 7}},
                                                     {27, {"DOUBLE PRECISION", Family::Float, 15}},
                                                     {24, {"DECFLOAT", Family::Decimal}},
                                                     {25, {"DECFLOAT", Family::Decimal}},
                                                     {23, {"BOOLEAN", Family::Boolean}},
                                                     {12, {"DATE", Family::Date}},
                                                     {13, {"TIME", Family::Other}},
                                                     {35, {"TIMESTAMP", Family::Timestamp, 0, 4}},
                                                     {28, {"TIME WITH TIME ZONE", Family::Other}},
                                                     {29, {"TIMESTAMP WITH TIME ZONE", Family::Instant, 0, 4}},
                                                     {14, {"CHAR", Family::Text}},
                                                     {37, {"VARCHAR", Family::Text}},
                                                     {261, {"BLOB", Family::Binary}}};
        ColumnType result = known.value(type, {"UNKNOWN", Family::Other});
        if (result.family == Family::Text) {
            result.size = length;
            result.declared += QString("(%1)").arg(length);
        } else if (result.family == Family::Binary && subType == 1) {
            result = {"BLOB SUB_TYPE TEXT", Family::Text};
        } else if (result.size > 0 && scale > 0 && result.family != Family::Float) {
            // It heeds the size of the integer beneath, not the declared precision.
            result = {QString("NUMERIC(%1,%2)").arg(precision).arg(scale), Family::Decimal,
                      std::max(result.size, scale), scale};
        }
        if (result.family == Family::Text && charset == octets)
            result.family = Family::Binary;
        result.mayHoldAnyBytes = result.family == Family::Text && charset == noCharset;
        if (isArray)
            result = {.declared = "ARRAY",
                      .family = Family::Other,
                      .caveat = tr("Qt reads an array with its own types, and it travels as JSON")};
        result.engine = firebirdEngine;
        result.isBuiltIn = false;
        return result;
    }
};

class FirebirdDialect final : public QtSqlDialect
{
    using Family = ColumnType::Family;

public:
    FirebirdDialect()
        : Dialect({.engine = firebirdEngine,
                   .name = "Firebird",
                   .longestName = 31,
                   .hasSchemas = false,
                   .isCaseSensitive = true}),
          QtSqlDialect('"', true)
    {
    }

    // For a query's columns. Qt passes on the client library's number for the type, and no more.
    ColumnType typeOf(const QSqlField& field) const override
    {
        static const QHash<int, qint64> inCatalogue{{500, 7},  {496, 8},    {580, 16}, {482, 10},
                                                    {480, 27}, {570, 12},   {560, 13}, {510, 35},
                                                    {452, 14}, {32764, 23}, {448, 37}, {520, 261}};
        constexpr int utf8 = 4;
        ColumnType type = FirebirdField{.type = inCatalogue.value(field.typeID() & ~1), // The last bit allows NULL.
                                        .precision = 18,
                                        .scale = std::abs(field.precision()),
                                        .length = field.length(),
                                        .charset = utf8}
                              .columnType();
        if (type.family == Family::Binary)
            type.caveat = tr("in a query, a BLOB of text is taken for binary");
        return type;
    }

    void refine(Connection& connection, TableInfo& table) const override
    {
        table.columns.clear();
        for (
            const Row& row : connection.rows(
                R"(SELECT TRIM(TRAILING FROM c.RDB$FIELD_NAME), f.RDB$FIELD_TYPE, f.RDB$FIELD_SUB_TYPE, f.RDB$FIELD_PRECISION,
    -f.RDB$FIELD_SCALE, COALESCE(f.RDB$CHARACTER_LENGTH, f.RDB$FIELD_LENGTH), f.RDB$CHARACTER_SET_ID, f.RDB$DIMENSIONS, c.RDB$FIELD_ID
FROM RDB$RELATION_FIELDS c JOIN RDB$FIELDS f ON f.RDB$FIELD_NAME = c.RDB$FIELD_SOURCE
WHERE c.RDB$RELATION_NAME = ? ORDER BY c.RDB$FIELD_POSITION)",
                {table.place.name})) {
            const FirebirdField field{.type = row[1].integer(),
                                      .subType = row[2].integer(),
                                      .precision = int(row[3].integer()),
                                      .scale = int(row[4].integer()),
                                      .length = int(row[5].integer()),
                                      .charset = row[6].integer(),
                                      .isArray = row[7].integer() > 0};
            table.columns.push_back({row[0].text(), field.columnType(), row[8].text()});
        }
        for (const Row& row : connection.rows(R"(SELECT TRIM(TRAILING FROM s.RDB$FIELD_NAME) FROM RDB$INDICES i
JOIN RDB$INDEX_SEGMENTS s ON s.RDB$INDEX_NAME = i.RDB$INDEX_NAME
WHERE i.RDB$RELATION_NAME = ? AND s.RDB$FIELD_POSITION = 0 AND COALESCE(i.RDB$INDEX_INACTIVE, 0) = 0)",
                                              {table.place.name}))
            table.indexed << row[0].text();
        table.knowsIndexes = true;
        if (table.isView)
            table.viewDefinition = connection
                                       .scalar("SELECT " + disguised("RDB$VIEW_SOURCE", Disguise::TextAsBytes)
                                                   + " FROM RDB$RELATIONS WHERE RDB$RELATION_NAME = ?",
                                               {table.place.name})
                                       .text();
    }

    QString readable(const QString& expression, const ColumnType& type) const override
    {
        switch (type.family) {
        case Family::Text:
        case Family::Binary:
            return readableString(expression, type);
        case Family::Decimal:
            return "CAST(" + expression + " AS VARCHAR(60))";
        case Family::Float:
            return type.declared == "FLOAT" ? disguised(expression, Disguise::Float) : expression;
        case Family::Instant:
            return disguised("CAST(" + expression + " AT TIME ZONE 'UTC' AS VARCHAR(60))", Disguise::Time);
        default:
            const bool isTime = type.isTemporal() || type.declared.startsWith("TIME");
            return isTime ? disguised("CAST(" + expression + " AS VARCHAR(60))", Disguise::Time) : expression;
        }
    }

    // Qt would turn the value into the column's type first: cut short, or by way of a double.
    QString soughtValue(const ColumnType& type) const override
    {
        return type.family == Family::Binary ? "CAST(? AS BLOB)" : "CAST(? AS VARCHAR(2000) CHARACTER SET UTF8)";
    }

    // It counts in ten-thousandths of a second.
    QString timeLiteral(Position time, const ColumnType& type) const override
    {
        return QString(type.family == Family::Instant ? "TIMESTAMP '%1 UTC'" : "TIMESTAMP '%1'")
            .arg(stampText(floorTo(time, 100)));
    }

    QString limited(const QString& select, qint64 rows) const override
    {
        return select + " ROWS " + QString::number(rows);
    }
    QString wallClockQuery() const override
    {
        return "SELECT CAST(CAST('NOW' AS TIMESTAMP) AS VARCHAR(40)) FROM RDB$DATABASE";
    }
    QStringList caveats() const override { return {}; }

    DatabaseIdentity identity(Connection& connection) const override
    {
        return {
            .marks = {
                connection.scalar("SELECT MON$DATABASE_NAME || ' ' || MON$CREATION_DATE FROM MON$DATABASE").text()}};
    }

    // Its default transaction, which Qt asks for, reads one snapshot.
    TableCondition conditionOf(Connection& connection, const TableInfo& table) const override
    {
        if (table.isView)
            return {};
        return {.incarnation = connection
                                   .scalar("SELECT RDB$RELATION_ID || ' ' || RDB$SECURITY_CLASS FROM RDB$RELATIONS "
                                           "WHERE RDB$RELATION_NAME = ?",
                                           {table.place.name})
                                   .text()
                                   .trimmed()};
    }

private:
    /// Qt takes every string for UTF-8, drops a byte-order mark from its start, and pads a CHAR to four times its
    /// length.
    static QString readableString(const QString& expression, const ColumnType& type)
    {
        constexpr int longestInUtf8 = 8000;
        const bool isText = type.family == Family::Text;
        const bool isJustBytes = !isText || type.mayHoldAnyBytes;
        if (type.size == 0 || type.size > longestInUtf8) {
            const QString blob =
                type.size == 0
                    ? expression
                    : "CAST(" + expression + (isJustBytes ? " AS BLOB)" : " AS BLOB SUB_TYPE TEXT CHARACTER SET UTF8)");
            return isText ? disguised(blob, Disguise::TextAsBytes) : blob;
        }
        if (!isJustBytes) // A mark for Qt to drop.
            return "_UTF8 x'EFBBBF' || " + expression;
        return disguised(
            QString("CAST(CAST(%1 AS VARCHAR(%2) CHARACTER SET OCTETS) AS VARCHAR(%2) CHARACTER SET ISO8859_1)")
                .arg(expression, QString::number(type.size)),
            isText ? Disguise::TextAsLatin1 : Disguise::BytesAsLatin1);
    }
};

} // namespace

const QtSqlDialect& firebirdDialect()
{
    static const FirebirdDialect dialect;
    return dialect;
}

} // namespace dd
