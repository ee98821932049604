#pragma once

#include "models/db/Connection.h"

namespace dd {

std::vector<CatalogueEntry> sqliteCatalogue(Connection& connection);
std::optional<TableInfo> sqliteDescribe(Connection& connection, const QString& table);

/// For SourceConnection::relationshipsIn().
std::vector<Row> sqliteForeignKeys(Connection& connection, const QString& table);

} // namespace dd
