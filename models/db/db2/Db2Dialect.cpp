#include "models/db/db2/Db2Dialect.h"

#include "models/db/Endpoint.h"
#include "models/window/Stamp.h"

#include <QHash>

namespace dd {
namespace {

ServerQueries db2Queries()
{
    const QString ofTable = " TABSCHEMA = ? AND TABNAME = ?";
    return {
        .tables = R"(SELECT RTRIM(TABSCHEMA) AS sch, TABNAME AS nam, CASE WHEN TYPE = 'V' THEN 'V' ELSE 'T' END AS kind,
            CASE WHEN TABSCHEMA = CURRENT SCHEMA THEN 1 ELSE 0 END AS is_default, 1 AS is_listed
            FROM SYSCAT.TABLES WHERE TYPE IN ('T', 'V', 'S') AND TABSCHEMA NOT LIKE 'SYS%')",
        .columns = R"(SELECT COLNAME, TYPENAME || CASE
                WHEN TYPENAME IN ('CHARACTER', 'VARCHAR') THEN '(' || LENGTH || ')' || CASE WHEN CODEPAGE = 0 THEN ' FOR BIT DATA' ELSE '' END
                WHEN TYPENAME IN ('GRAPHIC', 'VARGRAPHIC', 'BINARY', 'VARBINARY') THEN '(' || LENGTH || ')'
                WHEN TYPENAME = 'DECIMAL' THEN '(' || LENGTH || ',' || SCALE || ')' WHEN TYPENAME = 'TIMESTAMP' THEN '(' || SCALE || ')' ELSE '' END,
            TYPENAME, LENGTH, SCALE, CAST(NULL AS VARCHAR(1)), 1 FROM SYSCAT.COLUMNS WHERE)"
                   + ofTable + " ORDER BY COLNO",
        .indexes =
            R"(SELECT i.IID, CASE WHEN i.UNIQUERULE = 'D' THEN 0 ELSE 1 END, CASE WHEN i.UNIQUERULE = 'P' THEN 1 ELSE 0 END, c.COLNAME
            FROM SYSCAT.INDEXES i JOIN SYSCAT.INDEXCOLUSE c ON c.INDSCHEMA = i.INDSCHEMA AND c.INDNAME = i.INDNAME
            WHERE c.COLORDER <> 'I' AND)"
            + ofTable + " ORDER BY 1, c.COLSEQ",
        .triggers = "SELECT TRIGNAME, TEXT FROM SYSCAT.TRIGGERS WHERE VALID = 'Y' AND" + ofTable,
        .view = "SELECT TEXT FROM SYSCAT.VIEWS WHERE VIEWSCHEMA = ? AND VIEWNAME = ?",
        .schema = "SELECT 1 FROM SYSCAT.SCHEMATA WHERE SCHEMANAME = ?",
        .clock = "SELECT VARCHAR_FORMAT(CURRENT TIMESTAMP - CURRENT TIMEZONE, 'YYYY-MM-DD HH24:MI:SS.FF6') FROM "
                 "SYSIBM.SYSDUMMY1",
        .account = "SELECT 'USER \"' || RTRIM(SESSION_USER) || '\"' FROM SYSIBM.SYSDUMMY1",
        .writable = "SELECT COUNT(*) FROM SYSCAT.DBAUTH WHERE GRANTEE IN (SESSION_USER, 'PUBLIC') AND 'Y' IN "
                    "(CREATETABAUTH, DBADMAUTH)"};
}

class Db2Dialect final : public ServerDialect
{
    using Family = ColumnType::Family;

public:
    Db2Dialect()
        : Dialect({.engine = db2Engine, .name = "DB2", .isTested = false, .longestName = 128, .isCaseSensitive = true}),
          ServerDialect({}, db2Queries())
    {
    }

    // For z/OS it is just "DB2", and for IBM i "DB2/400".
    bool speaksFor(const QString& product) const override
    {
        return product.startsWith("DB2/") && !product.startsWith("DB2/400");
    }

    QString ownName(const QString& name) const override { return name.toUpper(); }

    void classify(ColumnType& type, const QString& baseName) const override
    {
        // For these the catalogue's length is in bytes.
        static const QHash<QString, std::pair<Family, int>> fixed{
            {"smallint", {Family::Integer, 5}},    {"integer", {Family::Integer, 10}},
            {"bigint", {Family::Integer, 19}},     {"decfloat", {Family::Decimal, 0}},
            {"real", {Family::Float, 7}},          {"double", {Family::Float, 15}},
            {"boolean", {Family::Boolean, 0}},     {"date", {Family::Date, 0}},
            {"timestamp", {Family::Timestamp, 0}}, {"blob", {Family::Binary, 0}},
            {"clob", {Family::Text, 0}},           {"dbclob", {Family::Text, 0}}};
        if (baseName == "decimal")
            type.family = Family::Decimal;
        else if (type.declared.endsWith("BIT DATA") || baseName.endsWith("binary"))
            type.family = Family::Binary;
        else if (baseName.contains("char") || baseName.contains("graphic"))
            type.family = Family::Text;
        else
            std::tie(type.family, type.size) = fixed.value(baseName, {Family::Other, 0});
    }

    ColumnType stored(const ColumnType& type) const override
    {
        const int length =
            type.size == 0 || type.size > 250 ? 250 : type.size; // An index on a 4 kB page takes 1024 bytes.
        switch (type.family) {
        case Family::Integer:
        case Family::Boolean:
            return own(type, "BIGINT");
        case Family::Decimal:
            return own(type, type.size == 0 || type.size > 31
                                 ? "DECFLOAT(34)"
                                 : QString("DECIMAL(%1,%2)").arg(type.size).arg(type.scale));
        case Family::Float:
            return own(type, "DOUBLE");
        case Family::Binary:
            return own(type, QString("VARCHAR(%1) FOR BIT DATA").arg(length));
        case Family::Date:
            return own(type, "DATE");
        case Family::Timestamp:
        case Family::Instant:
            return own(type, "TIMESTAMP");
        default:
            return own(type, QString("VARCHAR(%1)").arg(length));
        }
    }

    // Strings are compared as if padded with blanks.
    QString exact(const QString& expression, const ColumnType& type) const override
    {
        return type.family == Family::Text ? "HEX(" + expression + ')' : expression;
    }

    QString readable(const QString& expression, const ColumnType& type) const override
    {
        return type.family == Family::Timestamp ? QString("VARCHAR_FORMAT(%1, 'YYYY-MM-DD HH24:MI:SS.FF%2')")
                                                      .arg(expression, QString::number(std::max(type.scale, 1)))
                                                : expression;
    }

    QString timeLiteral(Position time, const ColumnType&) const override
    {
        return "TIMESTAMP('" + stampText(time) + "')";
    }
    QString limited(const QString& select, qint64 rows) const override
    {
        return select + QString(" FETCH FIRST %1 ROWS ONLY").arg(rows);
    }

    QString createIndex(const QString& index, const TableName& on, const Columns& key, bool unique) const override
    {
        return QString("CREATE %1 %2 ON %3 (%4)")
            .arg(unique ? "UNIQUE INDEX" : "INDEX", table(on.sibling(index)), table(on), list(key));
    }

    // 42704 is an undefined name.
    QString dropIfExists(const QString& kind, const TableName& object) const override
    {
        return QString("BEGIN\n    DECLARE CONTINUE HANDLER FOR SQLSTATE '42704' BEGIN END;\n    EXECUTE IMMEDIATE "
                       "%1;\nEND")
            .arg(literal("DROP " + kind + ' ' + table(object)));
    }

    // Cursor stability, the default, reads each row as it is when the scan gets there.
    TableCondition conditionOf(Connection&, const TableInfo&) const override
    {
        return {.reading = TableCondition::Reading::Unsteady};
    }

    QString matchesWhole(const QString& expression, const QString& pattern) const override
    {
        return QString("REGEXP_LIKE(%1, %2)").arg(expression, literal("\\A(" + pattern + ")\\z"));
    }

    QString scriptPreamble() const override { return "UPDATE COMMAND OPTIONS USING s ON@\n"; }
    QString inScript(const QString& statement) const override { return statement + "@\n"; }

    QStringList sessionSetup(const Session& session) const override
    {
        const Address& address = session.address;
        QStringList statements{QString("SET CURRENT LOCK TIMEOUT %1").arg(std::min(address.lockSeconds, 32'767))};
        if (!address.schema.isEmpty())
            statements << "SET SCHEMA " + quote(address.schema);
        return statements;
    }
};

} // namespace

DatabaseKind db2Database()
{
    static const Db2Dialect dialect;
    return {.dialect = &dialect, .odbcDialect = &dialect};
}

} // namespace dd
