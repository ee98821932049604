// The part of TrinoLoadSql that keeps a target's change log and its history.

#include "models/compare/RowComparison.h"
#include "models/target/lake/TrinoLoadSql.h"
#include "models/window/Stamp.h"

#include <algorithm>

namespace dd {

QString TrinoLoadSql::logChanges(const QString& work, qint64 rowsBefore) const
{
    QStringList oldValues;
    for (std::size_t i = 0; i < m_target.stored.size(); ++i)
        oldValues << oldColumn(i);
    const QString log = m_sql.table(m_target.logPlace);
    const QString entries = QString("SELECT %1, 1 AS %2 FROM %3 s WHERE %4 UNION ALL SELECT %5, -1 FROM %3 s WHERE %6")
                                .arg(m_sql.list(m_target.stored), signColumn, work,
                                     isAmong({Action::Insert, Action::Update, Action::Revive}), oldValues.join(", "),
                                     isAmong({Action::Update, Action::Delete}));
    return QString("MERGE INTO %1 t USING (SELECT * FROM (%2) WHERE %3) s ON false WHEN NOT MATCHED THEN %4")
        .arg(log, entries, isUnwritten(log, rowsBefore),
             insertion(m_target.stored, {{signColumn, QString("s.") + signColumn}, {runColumn, m_run}}));
}

QString TrinoLoadSql::balanceLog(const QString& work) const
{
    const QString log = m_sql.table(m_target.logPlace);
    const QString columns = m_sql.list(m_target.stored);
    const QString isConcerned = work.isEmpty() ? "true" : isIn(work);
    const QString owed =
        QString("SELECT %1, SUM(%2) AS %2 FROM (SELECT %1, 1 AS %2 FROM %3 t WHERE %4 AND %5 UNION ALL "
                "SELECT %1, -%2 FROM %6 t WHERE %5) GROUP BY %1 HAVING SUM(%2) <> 0")
            .arg(columns, signColumn, m_target.quoted(), m_target.isLive("t"), isConcerned, log);
    return QString("MERGE INTO %1 t USING (SELECT o.* FROM (%2) o CROSS JOIN UNNEST(sequence(1, abs(o.%3)))) s ON "
                   "false WHEN NOT MATCHED THEN %4")
        .arg(log, owed, signColumn,
             insertion(m_target.stored,
                       {{signColumn, QString("IF(s.%1 > 0, 1, -1)").arg(signColumn)}, {runColumn, m_run}}));
}

/// It goes by the staged rows and not by the target, so that no edit made in the warehouse becomes a version.
QString TrinoLoadSql::versions(const Input& input) const
{
    const Columns kept = m_target.historyColumns();
    const QString history = m_sql.table(m_target.historyPlace);
    const QString current = QString("(SELECT * FROM %1 WHERE %2 = 'Y') t").arg(history, currentColumn);
    const QString match = sameKey(m_sql, m_target.key, "t", "s");
    QStringList keyOnly;
    for (const Column& column : kept)
        keyOnly << (hasExactly(m_target.key, column.name) ? m_sql.column("t", column.name) : "NULL");
    QString values = m_sql.list(kept, "s");
    for (const Column& column : m_target.columnsCarriedInHistory()) {
        values += ", " + keptIfUnchanged(column.name) + " AS " + m_sql.quote(column.name);
        keyOnly << "NULL";
    }

    QStringList selects{
        QString("IF(%1, %2, %3) AS %4, %5, NULL AS %6 FROM %7 RIGHT JOIN w_etl_rows s ON %8 WHERE NOT (%9)")
            .arg(lacksKey("t"), letter(Action::Insert), letter(Action::Update), actionColumn(), values, validFromColumn,
                 current, match, sameValues(m_sql, kept, "t", "s")),
        QString("%1, %2, MAX(t.%3) FROM %4 t JOIN w_etl_rows s ON %5 GROUP BY %6 HAVING MAX(t.%7) = 'N'")
            .arg(letter(Action::Bridge), keyOnly.join(", "), validToColumn, history, match,
                 m_sql.list(m_target.key, "t"), currentColumn)};
    const DeleteInput evidence = deleteInputForHistory(input.deletes, input.isComplete && m_target.findsDeletes);
    if (evidence != DeleteInput::None)
        selects << QString("%1, %2, NULL FROM %3 WHERE %4")
                       .arg(letter(Action::Delete), keyOnly.join(", "), current, isGone(evidence));
    return withInput(input) + " SELECT " + selects.join(" UNION ALL SELECT ");
}

/// A changed row comes twice: once to close its current version, and once to open the next.
QString TrinoLoadSql::keepVersions(const QString& work, Position time) const
{
    const QString history = m_sql.table(m_target.historyPlace);
    const QString now = "TIMESTAMP " + m_sql.literal(stampText(time));
    const QString closes = own("etl_closes");
    const QString source =
        QString("SELECT * FROM %1 s CROSS JOIN (VALUES true, false) AS twice (%2) WHERE IF(%2, %3, NOT %4) "
                "AND NOT EXISTS (SELECT 1 FROM %5 WHERE %6 = %8 OR %7 = %8)")
            .arg(work, closes, isAmong({Action::Update, Action::Delete}), isAmong({Action::Delete}), history,
                 validFromColumn, validToColumn, now);
    const auto ifBridge = [&](const QString& then, const QString& otherwise) {
        return QString("IF(%1, %2, %3)").arg(isAmong({Action::Bridge}), then, otherwise);
    };
    Columns columns = m_target.historyColumns();
    std::ranges::copy(m_target.columnsCarriedInHistory(), std::back_inserter(columns));
    const QString opening = insertion(columns, {{validFromColumn, ifBridge(QString("s.") + validFromColumn, now)},
                                                {validToColumn, ifBridge(now, "NULL")},
                                                {currentColumn, ifBridge("'N'", "'Y'")},
                                                {deletedColumn, ifBridge("'Y'", "'N'")},
                                                {runColumn, m_run}});
    return QString("MERGE INTO %1 t USING (%2) s ON %3 AND t.%4 = 'Y' AND s.%5 WHEN MATCHED THEN UPDATE SET %6 = %7, "
                   "%4 = 'N' "
                   "WHEN NOT MATCHED AND NOT s.%5 THEN %8")
        .arg(history, source, sameKey(m_sql, m_target.key, "t", "s"), m_sql.ownName(currentColumn), closes,
             m_sql.ownName(validToColumn), now, opening);
}

} // namespace dd
