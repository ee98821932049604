#include "models/diff/RowRange.h"

#include "models/window/Stamp.h"

#include <QRegularExpression>

namespace dd {
namespace {

QString comparedForm(const RowRange& range, const Dialect& sql, const QString& value, const ColumnType& type)
{
    return range.order == SliceOrder::Collation ? value : sql.sortKey(value, type);
}

bool leadsKey(const Column& column, const TablePlan& plan)
{
    return !plan.source.key.empty() && plan.source.key.front().name == column.name;
}

/// Whether a column's values, as its database sorts them, are also in the order of their bytes.
bool sortsAsBytes(Connection& connection, const Column& column, const QString& from)
{
    const Dialect& sql = connection.dialect();
    const auto rows = connection.stream(QString("SELECT %1 FROM %2 WHERE %3 IS NOT NULL ORDER BY %3")
                                            .arg(sql.readableList({column}, "b"), from, sql.column("b", column.name)));
    Value last;
    for (Row row; rows->next(row); last = row.front()) {
        if (row.front().kind() != Value::Kind::Text || (!last.isNull() && row.front().bytes() < last.bytes()))
            return false;
    }
    return true;
}

/// A server weighs an index against a scan by itself. SQLite would follow one even from page to page at random.
bool gainsByIndex(Connection& connection, const TableName& table, const Column& column)
{
    const auto* sql = dynamic_cast<const SourceDialect*>(&connection.dialect());
    const QString query = sql ? sql->isStoredInOrder(table, {column}) : QString();
    return query.isEmpty() || connection.scalar(query).integer() != 0;
}

QString conditionFor(const RowRange& range, const Dialect& sql, const Column& column, const QString& alias)
{
    if (range.isWhole())
        return "1 = 1";
    const QString value = sql.column(alias, column.name);
    // Constants, since a filter beside them may have question marks of its own.
    const auto compared = [&](const char* sign, const Value& bound) {
        return comparedForm(range, sql, value, column.type) + sign
               + (bound.isNumber() ? bound.text() : sql.literal(bound.text()));
    };
    if (range.after.isNull())
        return QString("(%1 IS NULL OR %2)").arg(value, compared(" <= ", range.upTo));
    const QString upperEnd = range.upTo.isNull() ? QString() : " AND " + compared(" <= ", range.upTo);
    return QString("(%1 IS NOT NULL AND %2%3)").arg(value, compared(" > ", range.after), upperEnd);
}

} // namespace

QString RowRange::inSource(const TablePlan& plan, const QString& alias) const
{
    return conditionFor(*this, *plan.source.sql, column, alias);
}

QString RowRange::inTarget(const TablePlan& plan, const QString& alias) const
{
    return conditionFor(*this, *plan.target.sql, plan.target.asLoaded({column}).front(), alias);
}

bool RowRange::followsTargetsIndex(const TablePlan& plan) const
{
    return !isWhole() && leadsKey(column, plan)
           && comparedForm(*this, *plan.target.sql, "x", plan.target.asLoaded({column}).front().type) == "x";
}

bool RowRange::isStray(const Value& value) const
{
    if (order == SliceOrder::Bytes || value.isNull())
        return false;
    return (!after.isNull() && value.bytes() <= after.bytes()) || (!upTo.isNull() && value.bytes() > upTo.bytes());
}

SliceOrder orderFor(const Column& column, const TablePlan& plan, const Databases& databases)
{
    const bool isText = column.type.family == ColumnType::Family::Text || column.type.declared == "uuid";
    const bool hasIndexes = leadsKey(column, plan) && plan.source.info.indexed.contains(column.name);
    // A row that the two put into different ranges would have all of an append compared.
    if (!isText || !hasIndexes || !plan.definition().isMerge())
        return SliceOrder::Bytes;
    const Column inTarget = plan.target.asLoaded({column}).front();
    if (!gainsByIndex(*databases.source, plan.source.info.place, column)
        || !gainsByIndex(*databases.warehouse, plan.target.place, inTarget))
        return SliceOrder::Bytes;
    const bool agree = sortsAsBytes(*databases.source, column, plan.source.filtered("b"))
                       && sortsAsBytes(*databases.warehouse, inTarget, plan.target.asSource() + " b");
    return agree ? SliceOrder::Collation : SliceOrder::Bytes;
}

Columns partingColumns(const TablePlan& plan)
{
    constexpr std::size_t most = 4;
    const SourceTable& table = plan.source;
    // The versions of one key have to meet in one range.
    Columns columns = table.key;
    if (columns.empty()) {
        columns = table.loaded;
        std::stable_partition(columns.begin(), columns.end(),
                              [&](const Column& column) { return hasExactly(table.delta, column.name); });
    }
    std::erase_if(columns, [&](const Column& column) {
        const ColumnType inTarget = plan.target.asLoaded({column}).front().type;
        const bool isLongOrOdd = column.type.family == ColumnType::Family::Other && column.type.size == 0;
        return isLongOrOdd || ValueHasher::isHashed(column) || inTarget.family != column.type.family
               || table.sql->sortKey("x", column.type).isEmpty() || plan.target.sql->sortKey("x", inTarget).isEmpty();
    });
    columns.resize(std::min(columns.size(), most));
    return columns;
}

std::optional<Value> boundAt(const Value& value, const ColumnType& type)
{
    constexpr std::size_t longest = 200;
    if (value.isNull() || value.size() > longest)
        return std::nullopt;
    if (type.isNumeric()) {
        bool isWhole = false;
        const qint64 whole = value.text().toLongLong(&isWhole);
        return isWhole ? std::optional<Value>(whole) : std::nullopt;
    }
    if (type.family == ColumnType::Family::Binary && value.kind() == Value::Kind::Blob)
        return value.hex();
    if (value.kind() != Value::Kind::Text || type.family == ColumnType::Family::Binary)
        return std::nullopt;

    static const QRegularExpression plainTime(R"(\A[1-9]\d{3}-\d\d-\d\d([ T]\d\d:\d\d:\d\d)?)");
    static const QRegularExpression plainText(R"(\A[^\p{C}\\\x{fffd}]+\z)");
    const auto match = (type.isTemporal() ? plainTime : plainText).match(value.text());
    if (!match.hasMatch() || (type.isTemporal() && !readStamp(value)))
        return std::nullopt;
    return match.captured();
}

} // namespace dd
