#pragma once

#include "models/db/WarehouseConnection.h"

namespace dd {

/// Lets a reader ask for any column of the W_ETL_ tables, in whichever format they are.
class RepositoryFormat
{
public:
    /// The tables must exist.
    explicit RepositoryFormat(WarehouseConnection& warehouse);

    static constexpr const char* query = "SELECT FORMAT_VERSION FROM W_ETL_VERSION";

    bool has(const QString& column) const;
    /// A select list, with NULL for each column that is yet to be added.
    QString list(const QStringList& columns) const;

private:
    qint64 m_version;
};

/// Creates one of the repository's tables unless it exists. The caller holds the lock "own tables".
void ensureOwnTable(WarehouseConnection& warehouse, const QString& name, const QString& definitions);

/// For a table that this product did not create.
Error notOurs(const QString& name);

} // namespace dd
