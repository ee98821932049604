#pragma once

#include "models/db/Dialect.h"

namespace dd {

// What targets and findings that format 1 wrote need, beyond the migration of the repository's tables.

/// Whether `known` is a column as format 1 remembered it, whose values arrived in another form than those of `now` do.
/// The source's type is the same in both.
bool wasReadOtherwiseByFormat1(const Column& known, const Column& now);
/// Whether format 1 loaded a column of the type `known` as texts such as "$1,234.56", where it is now the number `now`.
bool wasLoadedAsMoneyText(const ColumnType& known, const ColumnType& now, const Dialect& warehouse);
/// The columns in which a finding's row differs. Format 1 stored only the `first`.
QStringList differingColumnsOfFinding(QStringList all, const QString& first);

} // namespace dd
