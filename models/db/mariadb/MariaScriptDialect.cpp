#include "models/db/mariadb/MariaScriptDialect.h"

#include "models/db/mariadb/MariaCatalogue.h"

#include <cstring>

namespace dd {

MariaScriptDialect::MariaScriptDialect() : ServerWarehouseDialect({.readsKeyRanges = true}, mariaQueries()) {}

QString MariaScriptDialect::inScript(const QString& statement) const
{
    return statement.endsWith("\nEND") ? "DELIMITER ;;\n" + statement + ";;\nDELIMITER ;\n"
                                       : Dialect::inScript(statement);
}

QString MariaScriptDialect::withoutBlocking(const QString& creation, const TableInfo&) const
{
    return creation + " LOCK=NONE";
}

// A right that comes through a role is not listed.
QString MariaScriptDialect::mayIndexQuery(const TableName& name) const
{
    return QString("SELECT COUNT(*) FROM (SELECT GRANTEE, PRIVILEGE_TYPE FROM information_schema.USER_PRIVILEGES "
                   "UNION ALL "
                   "SELECT GRANTEE, PRIVILEGE_TYPE FROM information_schema.SCHEMA_PRIVILEGES WHERE %1 LIKE "
                   "TABLE_SCHEMA UNION ALL "
                   "SELECT GRANTEE, PRIVILEGE_TYPE FROM information_schema.TABLE_PRIVILEGES WHERE TABLE_SCHEMA = "
                   "%1 AND TABLE_NAME = %2) p "
                   "WHERE PRIVILEGE_TYPE = 'INDEX' AND REPLACE(GRANTEE, CHAR(39), '') = CURRENT_USER()")
        .arg(name.schema.isEmpty() ? "DATABASE()" : literal(name.schema), literal(name.name));
}

Message triggersUnderBinaryLog()
{
    return msg(
        "With the binary log on, creating a trigger needs the SUPER right, or log_bin_trust_function_creators = 1.");
}

} // namespace dd
