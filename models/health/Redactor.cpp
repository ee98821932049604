#include "models/health/Redactor.h"

#include "models/project/PrivateColumns.h"

#include <QRegularExpression>

namespace dd {

Redactor::Redactor(const Project& project) : m_project(project)
{
    QStringList names;
    for (const Endpoint* source : project.sources())
        names << source->name << source->label();
    for (const TableDefinition& table : project.tables)
        names << table.name << table.sourceTable() << table.targetName() << table.versionColumn << table.key
              << stampsOf(table) << table.columns << table.excluded << hashedColumns(table.rules);
    m_names = {names.begin(), names.end()};
}

Message Redactor::error(const TableReport& task) const
{
    if (task.errorQuotes == Error::Quotes::NoRows)
        return task.error;
    if (task.errorQuotes == Error::Quotes::Anything)
        return task.error.redacted();
    return task.error.withValues([&](const QString& words) {
        static const QRegularExpression quotation(R"re("(.*?)"|(?<!\w)'(.*?)'|«\s*(.*?)\s*»|»(.*?)«)re");
        QString kept = words;
        for (const QRegularExpressionMatch& match : quotation.globalMatch(words)) {
            const QString name = match.captured(match.lastCapturedIndex()).section('.', -1);
            if (!task.sql.contains(name, Qt::CaseInsensitive) && !m_names.contains(name))
                kept.replace(match.captured(), "…");
        }
        return kept;
    });
}

RunReport Redactor::report(RunReport run) const
{
    for (TableReport& task : run.tables) {
        task.error = error(task);
        task.warnings = task.warnings.redacted();
        task.acknowledged = task.acknowledged.redacted();
        task.fullReason = task.fullReason.redacted();
        // A pointer's window is made of a row's values.
        if (!task.isTask && m_project.table(task.table).deltaKind == DeltaKind::Pointer)
            task.from = task.to = task.refresh = std::nullopt;
    }
    return run;
}

} // namespace dd
