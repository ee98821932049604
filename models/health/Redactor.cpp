#include "models/health/Redactor.h"

#include "models/core/Phrasing.h"

#include <QRegularExpression>

namespace dd {

Redactor::Redactor(const Project& project) : m_project(project)
{
    QStringList names{
        project.preferences.dwCurrency, project.preferences.language, "PostgreSQL", "MariaDB", "MySQL", "SQLite"};
    for (const Endpoint* source : project.sources())
        names << source->name << source->label();
    for (const TableDefinition& table : project.tables)
        names << table.name << table.sourceTable() << table.targetName() << table.versionColumn << table.key
              << stampsOf(table) << table.columns << table.excluded << hashedColumns(table.rules);
    m_names = {names.begin(), names.end()};
}

QString Redactor::error(const TableReport& task) const
{
    if (task.errorQuotes != Error::Quotes::Objects)
        return task.errorQuotes == Error::Quotes::NoRows ? task.error : warning(task, task.error);
    static const QRegularExpression quotation(R"re("(.*?)"|(?<!\w)'(.*?)'|«\s*(.*?)\s*»|»(.*?)«)re");
    QString text = task.error;
    for (const QRegularExpressionMatch& match : quotation.globalMatch(task.error)) {
        const QString name = match.captured(match.lastCapturedIndex()).section('.', -1);
        if (!task.sql.contains(name, Qt::CaseInsensitive) && !m_names.contains(name))
            text.replace(match.captured(), "…");
    }
    return text;
}

QString Redactor::warning(const TableReport& task, const QString& text) const
{
    const auto isName = [&](const QString& word) {
        return m_names.contains(word) || word == task.table || task.names.contains(word) || task.after.contains(word);
    };
    return withoutForeignWords(task.phrasingOf(text), text, [&](const QString& words) {
        return isName(words) || std::ranges::all_of(words.split(", "), isName);
    });
}

RunReport Redactor::report(RunReport run) const
{
    for (TableReport& task : run.tables) {
        task.error = error(task);
        for (QStringList* texts : {&task.warnings, &task.acknowledged}) {
            for (QString& text : *texts)
                text = warning(task, text);
        }
        task.fullReason = warning(task, task.fullReason);
        // A pointer's window is made of a row's values.
        if (!task.isTask && m_project.table(task.table).deltaKind == DeltaKind::Pointer)
            task.from = task.to = task.refresh = std::nullopt;
    }
    return run;
}

} // namespace dd
