#pragma once

#include "models/plan/TablePlan.h"

namespace dd {

/// Some of a table's rows, by the values of one loaded column. The default is all of them.
///
/// Ranges that meet leave no row out, in whatever order a database puts the values. But two databases may put one row
/// into different ranges, so that it seems to be missing from one and extra in another.
struct RowRange {
    bool isWhole() const { return after.isNull() && upTo.isNull(); }
    /// True for its rows, else false; never NULL.
    QString inSource(const TablePlan& plan, const QString& alias) const;
    QString inTarget(const TablePlan& plan, const QString& alias) const;

    /// Whether the target's key index has these rows side by side.
    bool followsTargetsIndex(const TablePlan& plan) const;
    /// Whether a value that the source gave for this range would lie outside it, by its bytes.
    bool isStray(const Value& value) const;

    Column column; ///< As the source has it.
    Value after;   ///< NULL for a range that is open at this end, which also has the rows without a value.
    Value upTo;
    SliceOrder order = SliceOrder::Bytes;
};

/// The columns by which this table can be cut into ranges, the likeliest first.
Columns partingColumns(const TablePlan& plan);
/// The quickest order for ranges of this column in which both databases now agree. It may read the column in both.
SliceOrder orderFor(const Column& column, const TablePlan& plan, const Databases& databases);
/// A source's value of such a column as the end of a range, if both databases can be given it.
std::optional<Value> boundAt(const Value& value, const ColumnType& type);

} // namespace dd
