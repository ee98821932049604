#pragma once

#include "models/source/SourceTable.h"

namespace dd {

// The first stage of the pipeline. Columns that are left out are never selected, and those that are hashed get their
// hashes here. So whoever reads a table's rows, for any purpose, reads them through one of these functions.

/// `rows` begin with the source's own values of `columns`. No hashed column's own value gets past the result.
std::unique_ptr<RowStream> withHashes(const SourceTable& table, std::unique_ptr<RowStream> rows,
                                      const Columns& columns);
/// The rows of a query whose select list begins with `columns`.
std::unique_ptr<RowStream> readWithHashes(const SourceTable& table, SourceConnection& source, const QString& select,
                                          const Columns& columns, const Row& values = {});
/// The `key` of the filtered rows that meet `condition`, with the alias `b`.
std::unique_ptr<RowStream> readKeysWithHashes(const SourceTable& table, SourceConnection& source,
                                              const QString& condition = "1 = 1");

} // namespace dd
