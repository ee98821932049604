#pragma once

#include "models/db/server/ServerDialect.h"

namespace dd {

/// The invisible primary key of each table that is made on MySQL and has no other, as hosted servers demand one. The
/// catalogue leaves it out.
inline constexpr const char* mysqlRowNumber = "W_ETL_ROW_NUM";

ServerQueries mariaQueries();
DatabaseIdentity mariaIdentity(Connection& connection);
bool mariaHasVirtualColumns(Connection& connection, const TableName& table);
TableCondition mariaCondition(Connection& connection, const TableInfo& table);
/// What a replica has yet to apply counts as one open transaction. Nothing on any other server.
std::optional<OpenTransactions> mariaReplicaLag(Connection& connection, bool isMySql);

} // namespace dd
