#pragma once

#include "models/db/ColumnarDialect.h"

namespace dd {

inline constexpr Engine trinoEngine{"trino"};

/// For Trino's Iceberg tables.
///
/// Trino's protocol binds no values: they are constants in the statement. It plans a list of VALUES at some hundred
/// rows a second, so rows travel as one text of JSON instead.
class TrinoDialect final : public ColumnarDialect
{
public:
    TrinoDialect();

    QString ownName(const QString& name) const override { return name.toLower(); }
    QString letterType() const override { return "varchar"; }
    QString flagType() const override { return "varchar"; } // Its columns have no defaults.

    /// As a join's condition, IS NOT DISTINCT FROM becomes a dynamic filter. In Trino 434 that can reject every row
    /// when a column is all NULL.
    QString identical(const QString& a, const QString& b, const ColumnType&) const override
    {
        return QString("(IF(%1 IS DISTINCT FROM %2, 0, 1) = 1)").arg(a, b);
    }
    void checkNames(const TableName& table, const Columns& columns) const override;
    QString digestIfLarge(const QString& expression, const ColumnType& type) const override;
    QString sortKey(const QString& expression, const ColumnType& type) const override;
    QString asText(const QString& expression, const ColumnType& type) const override;
    QString placeholder(const ColumnType& type) const override;
    QString rehearsal(const QString& statement) const override { return "EXPLAIN (TYPE VALIDATE) " + statement; }
    QString retypeColumn(const TableName& table, const Column& column) const override;
    std::size_t weightOf(std::span<const Value> row) const override;
    QString givenRows(const Columns& columns, const QString& counter, Row& values) const override;

    // Rules and indexes are refused beforehand.
    QString julianDay(const QString&, const ColumnType&, const SourceZone&) const override { Q_UNREACHABLE(); }
    QString indexesQuery() const override { Q_UNREACHABLE(); }

    /// `statement`, with `values` at its question marks.
    QString bound(const QString& statement, const Row& values) const;
    /// Adds a row of these columns to `json`, a list without its brackets.
    static void addToJson(std::string& json, const Columns& columns, std::span<const Value> row);
    /// A SELECT of the rows in such a list.
    QString selectFromJson(const Columns& columns, const std::string& json) const;

private:
    QString hexadecimal(const QString& bytes) const override { return "lower(to_hex(" + bytes + "))"; }
    QString constant(const Value& value) const;
    QString fromText(const QString& text, const ColumnType& type) const;
    /// `json` is an expression. A `counter` may be empty.
    QString unpacking(const Columns& columns, const QString& json, const QString& counter) const;
};

const TrinoDialect& trinoDialect();

} // namespace dd
