#pragma once

#include "models/db/SourceConnection.h"
#include "models/project/TableDefinition.h"

namespace dd {

/// The table, view or query that an entry reads. Nothing if the source has no such table. Throws if a query does not
/// work.
std::optional<TableInfo> describeRelation(SourceConnection& source, const TableDefinition& table);

/// An entry's filter or query, with its $$ parameters filled in. Those of the window are wide open: this SQL says which
/// rows belong in the target at any time, and each run's window is applied around it.
QString withParameters(const QString& sql, const SourceConnection& source, DeltaKind kind);

/// A query as users type or paste it, without the semicolon that ends it.
QString bareQuery(const QString& text);

/// The first rows of a query.
struct QuerySample {
    static constexpr qint64 mostRows = 100;

    static QuerySample read(SourceConnection& source, const QString& query);

    Columns columns;
    std::vector<Row> rows;
};

} // namespace dd
