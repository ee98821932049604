#include "models/db/WarehouseConnection.h"

namespace dd {

Error sharedWarehouseError()
{
    return Error::invalid(tr("The warehouse is behind a pooler in transaction mode, where a run would share its locks "
                             "and staging tables with other clients."),
                          tr("Connect to the server itself, or through a pool in session mode."));
}

void WarehouseConnection::addFlag(const TableName& table, const QString& column)
{
    execute(QString("ALTER TABLE %1 ADD COLUMN %2 %3").arg(dialect().table(table), column, dialect().flagType()));
}

void WarehouseConnection::retype(const TableName& table, const Column& column)
{
    execute(dialect().retypeColumn(table, column));
}

} // namespace dd
