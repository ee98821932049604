#pragma once

#include "models/db/server/ServerDialect.h"

namespace dd {

/// The statements of MariaDB and MySQL that a DBA applies to a source, and how they stand in a script.
class MariaScriptDialect : public ServerWarehouseDialect
{
public:
    QString inScript(const QString& statement) const override;
    QString withoutBlocking(const QString& creation, const TableInfo&) const override;
    QString mayIndexQuery(const TableName& name) const override;

protected:
    MariaScriptDialect();

    bool isMySql() const { return name() == "MySQL"; }
};

/// A sentence for the DBA.
Message triggersUnderBinaryLog();

} // namespace dd
