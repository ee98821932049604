#include "models/health/Inspection.h"

#include "models/core/Result.h"

namespace dd {

void Inspection::report(Health health, const QString& text, const QString& statement)
{
    findings.push_back(
        {health, subject.table, subject.source.isEmpty() ? text : subject.source + ": " + text, statement});
}

bool Inspection::attempt(const std::function<void()>& work, const QString& remedy)
{
    auto error = errorOf(work);
    if (error) {
        error->advice = remedy.isEmpty() ? error->advice : QString();
        report(Health::Bad, error->text(), remedy);
    }
    return !error;
}

void Inspection::tryWriting(Connection& connection, const QString& table, const QString& column,
                            const QString& inserted)
{
    attempt(
        [&] {
            const auto rehearse = [&](const QString& statement) {
                connection.execute(connection.dialect().rehearsal(statement));
            };
            const Transaction undone(connection, TransactionKind::Write);
            rehearse(inserted.isEmpty()
                         ? QString("INSERT INTO %1 SELECT * FROM %1 WHERE 1 = 0").arg(table)
                         : QString("INSERT INTO %1 (%2) SELECT %2 FROM %1 WHERE 1 = 0").arg(table, inserted));
            rehearse(QString("UPDATE %1 SET %2 = %2 WHERE 1 = 0").arg(table, column));
            rehearse("DELETE FROM " + table + " WHERE 1 = 0");
        },
        grant(connection, "SELECT, INSERT, UPDATE, DELETE", table));
}

QString Inspection::grant(Connection& connection, const QString& rights, const QString& table)
{
    const QString account = connection.account();
    return account.isEmpty() ? QString() : QString("GRANT %1 ON %2 TO %3").arg(rights, table, account);
}

} // namespace dd
