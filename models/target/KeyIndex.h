#pragma once

#include "models/db/WarehouseConnection.h"

namespace dd {

/// An index that this product gives to a table in the warehouse: the one on its key, or one that the user has declared.
struct KeyIndex {
    static constexpr const char* declaredPrefix = "W_ETL_IX_";

    QString name(const Dialect& sql) const;
    bool isNeededIn(const Dialect& sql) const { return !key.empty() && (isDeclared || sql.traits.indexesKeys); }
    /// `space` is the preference; a database without tablespaces ignores it. There is no statement unless it is needed.
    QStringList creation(const Dialect& sql, const QString& space) const;
    void create(WarehouseConnection& warehouse, const QString& space) const;
    void drop(WarehouseConnection& warehouse) const;

    TableName table;
    Columns key; ///< With the source's types.
    bool unique = true;
    bool isDeclared = false;
    std::optional<TableName> standIn; ///< The table that has it, until that is renamed to `table`.
};

/// A name that a user typed: in capitals, it is meant as SQL would read it unquoted.
QString typedName(const Dialect& sql, const QString& name);

} // namespace dd
