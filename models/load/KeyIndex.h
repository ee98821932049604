#pragma once

#include "models/db/WarehouseConnection.h"

namespace dd {

/// The one index that this product gives to a table in the warehouse.
struct KeyIndex {
    QString name(const Dialect& sql) const { return sql.internalName("W_ETL_KEY_" + table.name); }
    /// `space` is the preference; a database without tablespaces ignores it.
    QString creation(const Dialect& sql, const QString& space) const;
    void drop(WarehouseConnection& warehouse) const;

    TableName table;
    Columns key; ///< With the source's types.
    bool unique = true;
};

/// A name that a user typed: in capitals, it is meant as SQL would read it unquoted.
QString typedName(const Dialect& sql, const QString& name);

} // namespace dd
