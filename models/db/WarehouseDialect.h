#pragma once

#include "models/db/Dialect.h"

namespace dd {

/// The SQL that loads a target.
class WarehouseDialect : public virtual Dialect
{
public:
    // Expressions. `type` is the one that the column has in the source.
    /// The Julian day number, in `zone`, of a date or time; NULL if it has none.
    virtual QString julianDay(const QString& expression, const ColumnType& type, const SourceZone& zone) const = 0;
    /// A bound value, typed as a column that stores `type`.
    virtual QString placeholder(const ColumnType&) const { return "?"; }
    /// The same text for the same values.
    virtual QString asText(const QString& expression, const ColumnType&) const
    {
        return "CAST(" + expression + " AS VARCHAR)";
    }
    /// The exact product of `amount` and a decimal.
    virtual QString product(const QString& amount, const ColumnType& type, const QString& factor) const;

    // Statements.
    virtual QString dropIndex(const QString& index, const TableName& table) const;
    /// For the names of the indexes on the table with the bound schema, which may be empty, and name.
    virtual QString indexesQuery() const = 0;
    /// It stays in its schema.
    QString renameTable(const TableName& table, const QString& name) const;
    /// Statements, for outside a transaction, after which these tables' files no longer hold what was deleted from
    /// them.
    virtual QStringList eraseRemnants(const std::vector<TableName>&) const { return {}; }
    /// Creates `table` with these columns of `original`, their types and all its rows. Empty where that would change a
    /// type, or be no quicker than an INSERT.
    virtual QString createAsCopy(const TableName& /*table*/, const TableName& /*original*/, const Columns&) const
    {
        return {};
    }
    /// Adds a column that is never NULL, and has `value` in all the rows so far, without writing those again.
    virtual QStringList addCounter(const TableName& table, const QString& column, qint64 value) const;
    virtual QString retypeColumn(const TableName& table, const Column& column) const;
    /// Of these columns, or of all. Empty if the planner needs no statistics.
    virtual QString analyse(const TableName&, const QStringList& /*columns*/ = {}) const { return {}; }
    /// Makes joins in this transaction look each row up in an index, or lets the planner choose again. Empty if it
    /// always does.
    virtual QString joinByLookup(bool /*always*/) const { return {}; }
    /// Selects `list` from `table`, with the alias `t`, where `condition` holds. That picks a range of `index`, which
    /// is worth reading even if it holds a good part of the rows.
    virtual QString selectByIndex(const QString& list, const TableName& table, const QString& index,
                                  const QString& condition) const;
    /// How many bytes a row adds to a statement that is given it.
    virtual std::size_t weightOf(std::span<const Value> row) const { return sizeOf(row); }
    /// A FROM item `k` with the rows that `values` holds end to end, each numbered from 0 in `counter`. It leaves in
    /// `values` those that are to be bound.
    virtual QString givenRows(const Columns& columns, const QString& counter, Row& values) const;
    struct Assignment {
        QString column;
        QString expression;
    };
    /// Inserts the `values` of the rows in `from`, which is all that follows FROM.
    QString insertFrom(const TableName& table, const std::vector<Assignment>& values, const QString& from) const;
    /// What follows SET. `alias` may be empty.
    QString assignmentList(const std::vector<Assignment>& assignments, const QString& alias) const;
    /// Updates `table`, with the alias `t`, where `match` joins it by `key` to `other`, with the alias `s`.
    virtual QString updateKeyed(const TableName& table, const Columns& key, const TableName& other,
                                const QString& match, const std::vector<Assignment>& assignments) const;
    /// Deletes its rows whose `key` is in the table `keys`, and that meet `condition`. That names the table in full.
    virtual QString deleteKeyed(const TableName& table, const Columns& key, const TableName& keys,
                                const QString& condition) const;

protected:
    WarehouseDialect() {}
};

} // namespace dd
