#include "models/db/sqlite/SqliteDialect.h"

#include "models/db/LargeValues.h"
#include "models/db/sqlite/SqliteDelta.h"

#include <QRegularExpression>

namespace dd {
namespace {

class SqliteDialect final : public SqliteRoles
{
public:
    SqliteDialect()
        : Dialect({.engine = sqliteEngine, .name = "SQLite", .hasSchemas = false, .joinsNeedIndexes = true}),
          SqliteRoles({.readsKeyRanges = true, .placesAnyValue = true})
    {
    }

    ColumnType stored(const ColumnType& type) const override
    {
        using Family = ColumnType::Family;
        // The same declared type has the same affinity, so a value arrives as it left.
        static const QRegularExpression plain(R"(\A\w*(\(\d+(, ?\d+)?\))?\z)");
        if (type.isLoose())
            return own(type, plain.match(type.declared).hasMatch() ? type.declared : quote(type.declared));
        // A double holds any 15 digits, and NUMERIC affinity would round more.
        if (type.family == Family::Decimal)
            return type.size > 0 && type.size <= 15
                       ? own(type, QString("DECIMAL(%1,%2)").arg(type.size).arg(type.scale))
                       : sqliteType("TEXT");
        const std::array declared{"",        "INTEGER", "",          "REAL",      "TEXT", "BLOB",
                                  "BOOLEAN", "DATE",    "TIMESTAMP", "TIMESTAMP", "TEXT"};
        return own(type, declared.at(std::size_t(type.family)));
    }

    QStringList addCounter(const TableName& name, const QString& column, qint64 value) const override
    {
        return WarehouseDialect::addCounter(name, column, value).first(1); // Those rows have it only as the default.
    }

    QString exact(const QString& expression, const ColumnType&) const override
    {
        return expression + " COLLATE BINARY";
    }

    QString sortKey(const QString& expression, const ColumnType& type) const override
    {
        if (type.family == ColumnType::Family::Binary)
            return "lower(hex(" + expression + "))";
        if (type.family == ColumnType::Family::Text) // The plus keeps it from an index, which for random keys is slower
                                                     // than a scan.
            return exact('+' + expression, type);
        const bool mayBeKeptAsText = type.family == ColumnType::Family::Decimal && !type.isLoose();
        return mayBeKeptAsText ? "CAST(" + expression + " AS NUMERIC)" : exact(expression, type);
    }

    QString identical(const QString& a, const QString& b, const ColumnType& type) const override
    {
        const QString same = a + " IS " + exact(b, type);
        // Only a column without affinity can hold both 1 and 1.0, which SQLite calls equal.
        if (type.family != ColumnType::Family::Any && type.family != ColumnType::Family::Binary)
            return '(' + same + ')';
        return QString("(%1 AND typeof(%2) = typeof(%3))").arg(same, a, b);
    }

    /// SQLite holds a value once for each mention that it evaluates, and in this process.
    QString identicalOrStandIn(const QString& a, const QString& b, const ColumnType& type,
                               const ColumnType& typeOfB) const override
    {
        if (digestIfLarge(b, stored(typeOfB)) == b)
            return identical(a, b, type);
        return QString("(CASE WHEN length(%1) < 200 AND instr(%1, '%3') THEN %1 IS deltadesk_abridged(%2) ELSE %4 END)")
            .arg(a, b, standInWords, identical(a, b, type));
    }

    QString digestIfLarge(const QString& expression, const ColumnType& type) const override
    {
        using enum ColumnType::Family;
        const bool isShort = type.size > 0 || type.declared.contains('(');
        if (isShort || (type.family != Text && type.family != Binary && type.family != Other && type.family != Any))
            return expression;
        // The function is too slow for every text of every row, but asking for the size first holds a value twice.
        const QString call = "deltadesk_abridged(" + expression + ')';
        return type.family == Binary ? call
                                     : QString("CASE WHEN length(CAST(%1 AS BLOB)) > %2 THEN %3 ELSE %1 END")
                                           .arg(expression, QString::number(largeValueBytes), call);
    }

    // UPDATE ... FROM would first copy the new rows to a table of its own, and hold each value four times.
    QString updateKeyed(const TableName& target, const Columns& key, const TableName& other, const QString& match,
                        const std::vector<Assignment>& assignments) const override
    {
        QStringList columns;
        QStringList values;
        for (const auto& [column, expression] : assignments) {
            columns << column;
            values << expression;
        }
        return QString("UPDATE %1 AS t SET (%2) = (SELECT %3 FROM %4 s WHERE %5) WHERE (%6) IN (SELECT %7 FROM %4 s) "
                       "AND EXISTS (SELECT 1 FROM %4 s WHERE %5)")
            .arg(table(target), list(columns), values.join(", "), table(other), match, list(key, "t"), list(key, "s"));
    }

    QString inRange(const QString& alias, const Columns& delta, const DeltaScale& scale,
                    const DeltaRange& range) const override
    {
        return sqliteInRange(alias, delta, scale.kind, range);
    }

    QString greatestPointer(const QString& from, const Columns& delta) const override
    {
        return sqliteGreatestPointer(from, delta);
    }

    QString newestStamp(const QString& alias, const Column& stamp, const QString& fromWhere) const override
    {
        return sqliteNewestStamp(alias, stamp, fromWhere);
    }

    QString indexesQuery() const override { return "SELECT name FROM pragma_index_list(?2)"; }

    QStringList eraseRemnants(const std::vector<TableName>&) const override
    {
        return {"VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"};
    }

    QString isStoredInOrder(const TableName& name, const Columns& key) const override
    {
        return QString("SELECT SUM(k < before) < 40 FROM (SELECT k, LAG(k) OVER () AS before FROM (SELECT %1 AS k FROM "
                       "%2 NOT INDEXED LIMIT 2000))")
            .arg(quote(key.front().name), table(name));
    }

    QString copyType(const ColumnType& type) const override { return stored(type).declared; }
    QString julianDay(const QString& expression, const ColumnType&, const SourceZone& zone) const override
    {
        return QString("deltadesk_day(%1, %2)").arg(expression, literal(zone.name()));
    }

    QString product(const QString& amount, const ColumnType&, const QString& factor) const override
    {
        return QString("deltadesk_product(%1, %2)").arg(amount, factor);
    }

    ColumnType productType() const override { return ColumnType::plain(ColumnType::Family::Any); }

    QString replaceView() const override { return {}; }
};

} // namespace

const SqliteRoles& sqliteDialect()
{
    static const SqliteDialect dialect;
    return dialect;
}

ColumnType sqliteType(const QString& declared)
{
    using Family = ColumnType::Family;
    static const std::vector<std::pair<QString, Family>> markers{
        {"INT", Family::Integer},  {"CHAR", Family::Text},      {"CLOB", Family::Text},  {"TEXT", Family::Text},
        {"BLOB", Family::Binary},  {"REAL", Family::Float},     {"FLOA", Family::Float}, {"DOUB", Family::Float},
        {"BOOL", Family::Boolean}, {"TIME", Family::Timestamp}, {"DATE", Family::Date},  {"", Family::Decimal}};
    ColumnType type{.declared = declared};
    if (declared.isEmpty())
        return type;
    type.family = std::ranges::find_if(markers, [&](const auto& marker) {
                      return declared.contains(marker.first, Qt::CaseInsensitive);
                  })->second;
    static const QRegularExpression namesText(
        R"(\A(TIME|TIMETZ|UUID|GUID|UNIQUEIDENTIFIER|JSONB?|STRING|ENUM|XML)\b(?! ?STAMP))",
        QRegularExpression::CaseInsensitiveOption);
    if (declared.contains(namesText) && type.family != Family::Text)
        type.family = Family::Other;
    static const QRegularExpression sizes(R"(\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\))");
    const auto match = sizes.match(declared);
    type.size = match.captured(1).toInt();
    type.scale = match.captured(2).toInt();
    return type;
}

} // namespace dd
