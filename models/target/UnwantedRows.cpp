#include "models/target/UnwantedRows.h"

#include "models/core/Wording.h"
#include "models/rules/RuleColumns.h"
#include "models/target/ChangeGuard.h"

namespace dd {

Error indistinctRowsError()
{
    Error error =
        Error::failed(msg("The rows to be replaced cannot be told from the others by their values."),
                      msg("Run a full load instead. It replaces all the target's rows with those of the source."));
    error.sign = Error::Sign::IndistinctRows;
    return error;
}

void UnwantedRows::seal() const
{
    m_rows.index({m_anchor.name});
    m_rows.analyse();
}

void UnwantedRows::drop(qint64 expectedCopies, const std::function<qint64(const QString&)>& remove) const
{
    const Dialect& sql = *m_target.sql;
    const auto inTarget = [&](const Column& column) {
        return sql.column(m_target.quoted(), columnHolding(sql, m_target.found.rules, column.name));
    };
    const QString alias = sameName(m_target.place.name, "s") ? "u" : "s";
    QString same = " AND " + m_target.isOurs(m_target.quoted());
    for (const Column& column : m_columns)
        same += " AND " + sql.identical(inTarget(column), sql.column(alias, column.name), column.type);
    const QString left = inTarget(m_anchor);
    const QString right = sql.column(alias, m_anchor.name);
    const QString select = "EXISTS (SELECT 1 FROM " + m_rows.quoted() + ' ' + alias + " WHERE ";
    // Apart, because only plain equality makes a quick join.
    const qint64 dropped = remove(QString("%1%2 = %3%4)").arg(select, left, right, same))
                           + remove(QString("%2 IS NULL AND %1%3 IS NULL%4)").arg(select, left, right, same));
    if (dropped != expectedCopies)
        throw indistinctRowsError();
}

} // namespace dd
