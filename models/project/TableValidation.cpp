#include "models/core/Result.h"
#include "models/project/CommandWords.h"
#include "models/project/TableDefinition.h"

#include <QRegularExpression>
#include <QSet>

// The part of TableDefinition that finds settings which contradict each other.

namespace dd {
namespace {

void refuseIf(bool wrong, const QString& cause, const QString& advice = {})
{
    if (wrong)
        throw Error::invalid(cause, advice);
}

bool loads(const TableDefinition& table, const QString& column)
{
    return table.lists(column) && !hasName(table.excluded, column);
}

void validateNames(const TableDefinition& table)
{
    refuseIf(table.name.isEmpty(), tr("A table needs a name."));
    const QString target = table.targetName();
    refuseIf(target.section('.', -1).startsWith("W_ETL_", Qt::CaseInsensitive)
                 || target.startsWith("sqlite_", Qt::CaseInsensitive),
             tr("The target %1 has a reserved prefix.").arg(target), tr("Choose another target name."));
    static const QRegularExpression control(R"([\x00-\x1f])");
    refuseIf(target.contains(control), tr("The target's name holds a control character."));
    for (QStringList names :
         {table.key, table.deltaColumns, table.columns, table.excluded, table.history.value_or(QStringList())})
        refuseIf(names.removeDuplicates() > 0, tr("A column is named twice among %1.").arg(names.join(", ")));
}

void validateDelta(const TableDefinition& table)
{
    if (table.deltaKind == DeltaKind::None) {
        refuseIf(!table.deltaColumns.isEmpty() || table.lower || table.upper,
                 tr("A table that is read whole in every run (--delta-kind none) cannot have a change column, an "
                    "overlap or an upper limit."));
        refuseIf(table.isAppend(), tr("An append table needs a change column."),
                 tr("Use replace, or merge if it has a key."));
    } else {
        refuseIf(table.load == LoadMode::Replace,
                 tr("A replace reads the whole table, so it cannot have a change column."));
        refuseIf(table.deltaColumns.isEmpty() && table.watches.empty(), tr("No change column is set."),
                 tr("Name the column that says when a row last changed, or read the whole table in every run "
                    "(--delta-kind none)."));
    }
}

void validateLoad(const TableDefinition& table)
{
    if (table.isMerge()) {
        refuseIf(table.key.isEmpty(), tr("A merge needs a key, and none is set or was found."),
                 tr("Name the key's columns, or use append or replace."));
        return;
    }
    refuseIf(table.history.has_value(), tr("A history needs a merge, because it identifies rows by their key."));
    if (table.load == LoadMode::Replace) {
        refuseIf(table.changeLog, tr("A change log needs a merge, because it identifies rows by their key."));
        refuseIf(table.deleteDetection() != DeleteDetection::Ignore,
                 tr("A replace has no deletes to find, because it drops all the old rows."));
        return;
    }
    refuseIf(table.lower && !table.lower->isZero(),
             tr("An append table cannot have an overlap, because rows would be loaded twice."),
             tr("Use a merge, or use an upper limit, which only delays rows."));
    refuseIf(
        table.isTimed() && table.upperLimit().isZero(),
        tr("An append table needs an upper limit above 0, because rows that commit late would otherwise be skipped."));
    refuseIf(table.changeLog, tr("A change log needs a merge, because appended rows never change."));
    refuseIf(table.deleteDetection() != DeleteDetection::Ignore && !table.usesImages(),
             tr("An append table never deletes rows, so its deletes must be set to ignore."));
}

void validateImages(const TableDefinition& table)
{
    if (!table.usesImages()) {
        refuseIf(table.deletes == DeleteDetection::Trigger, tr("Finding deletes by trigger needs an IMG suffix."),
                 tr("Give the table a suffix, or find deletes by comparing keys."));
        return;
    }
    static const QRegularExpression form(R"(\A[A-Za-z0-9]{1,3}\z)");
    refuseIf(!form.match(table.suffix).hasMatch(), tr("\"%1\" is not an IMG suffix.").arg(table.suffix),
             tr("A suffix is 1 to 3 letters or digits, such as C1."));
    refuseIf(table.deltaKind != DeltaKind::Timestamp || table.isAppend(),
             tr("An IMG suffix needs a merge whose change column is a timestamp."));

    refuseIf(table.lower && *table.lower < Limit::days(1),
             tr("A table with an IMG suffix needs an overlap of at least 1 day."));
    QStringList imaged = table.key + table.deltaColumns;
    imaged << table.versionColumn;
    for (const char* own : {"OPERATION", "ETL_ENTRY_NUM"})
        refuseIf(imaged.contains(own, Qt::CaseInsensitive),
                 tr("The column %1 has the same name as one of the image tables' own columns.").arg(own));
}

void validateLog(const TableDefinition& table)
{
    refuseIf(table.deletes == DeleteDetection::Log, tr("A table that uses the log finds its deletes there by itself."),
             tr("Set how it captures changes (--capture log), and leave its deletes at their default."));
    if (!table.usesLog())
        return;
    refuseIf(!table.isMerge() || table.key.isEmpty(),
             tr("The log names rows by their key, so it needs a merge of a table with a key."));
    refuseIf(table.usesImages(), tr("A table cannot use both the log and image tables."),
             tr("Leave the IMG suffix out."));
    refuseIf(!table.query.isEmpty(), tr("Only a table's changes are in the log, and this is a query."));
    refuseIf(table.hasExternalLoader(), tr("A table with an external loader cannot use the log."));
    refuseIf(!table.watches.empty(), tr("A table that uses the log cannot also go by a related table's timestamp."));
    for (const QString& column : hashedColumns(table.rules))
        refuseIf(hasName(table.key, column),
                 msg("The log's keys are queued in clear text, so its key cannot be hashed.").text(),
                 tr("Take the table back to a window first (--capture window)."));
}

void validateRules(const TableDefinition& table)
{
    refuseIf(
        table.hasExternalLoader() && !table.rules.empty(), tr("A table with an external loader cannot have rules."),
        hasRule(table.rules, Rule::Kind::Hash)
            ? tr("It cannot hash %1, so exclude that instead (--exclude).").arg(hashedColumns(table.rules).join(", "))
            : QString());
    refuseIf(!table.isMerge() && hasRule(table.rules, Rule::Kind::Alignment), tr("The rule alignment needs a merge."));
    QSet<QString> taken;
    for (const Rule& rule : table.rules) {
        const QString output = rule.outputs().value(0, rule.text()).toUpper();
        refuseIf(taken.contains(output), tr("The rule %1 repeats another.").arg(rule.text()));
        taken << output;
        refuseIf(Rule::parse(rule.text()) != rule,
                 tr("The rule %1 has a part that is empty or holds a comma.").arg(rule.text()));
        refuseIf(rule.kind == Rule::Kind::Lov && table.key.contains(rule.column, Qt::CaseInsensitive),
                 tr("%1 is part of the key, so it cannot be translated.").arg(rule.column));
        for (const QString& input : rule.inputs())
            refuseIf(!loads(table, input),
                     tr("The rule %1 reads %2, so that column must be loaded.").arg(rule.text(), input));
    }
}

void validateCommand(const TableDefinition& table)
{
    if (!table.hasExternalLoader())
        return;
    refuseIf(commandWords(table.command).value(0).isEmpty(), tr("The command names no program."));
    refuseIf(table.changeLog || table.deletes == DeleteDetection::Compare,
             tr("A table with an external loader cannot have a change log or compare keys."));
    refuseIf(table.history || table.isShared() || !table.indexes.empty(),
             tr("The target of an external loader cannot be shared, indexed or given a history."));
}

void validateRelation(const TableDefinition& table)
{
    refuseIf(!table.query.isEmpty() && !table.from.isEmpty(),
             tr("A table of the project reads either a source table or a query, not both."));
    refuseIf(!table.query.isEmpty() && table.usesImages(),
             tr("A query cannot have a delete trigger, so it cannot have an IMG suffix."));
    if (table.watches.empty())
        return;
    refuseIf(!table.isTimed(), tr("A related table's timestamp needs the delta kind timestamp or day."));
    refuseIf(!table.isMerge(), tr("A related table's timestamp needs a merge, because a row is loaded again whenever "
                                  "its related row changes."));
    refuseIf(
        table.usesImages(),
        tr("Image tables use a row's own timestamp, so a table with an IMG suffix cannot use that of a related table."),
        tr("Leave the suffix out, and find deletes by comparing keys."));
}

void validatePrivacy(const TableDefinition& table)
{
    for (const QString& column : table.key)
        refuseIf(!loads(table, column), tr("%1 is part of the key, so it cannot be left out.").arg(column),
                 tr("Hash it instead."));
    for (const QString& column : hashedColumns(table.rules)) {
        refuseIf((table.deltaColumns + QStringList(table.versionColumn)).contains(column, Qt::CaseInsensitive),
                 tr("%1 says when a row changed, so it cannot be hashed.").arg(column));
        refuseIf(table.usesImages() && table.key.contains(column, Qt::CaseInsensitive),
                 tr("Image tables hold the key as it is, so %1 cannot be hashed with an IMG suffix.").arg(column));
        for (const Rule& rule : table.rules)
            refuseIf(rule.kind != Rule::Kind::Hash && rule.inputs().contains(column, Qt::CaseInsensitive),
                     tr("The rule %1 reads %2, so that column cannot be hashed.").arg(rule.text(), column));
    }
}

void validateTarget(const TableDefinition& table)
{
    for (const QString& column : table.history.value_or(QStringList()))
        refuseIf(!loads(table, column), tr("The history keeps %1, so that column must be loaded.").arg(column));
    if (table.history && table.historyFrom == HistoryTime::Timestamp) {
        refuseIf(!table.isTimed() || table.deltaColumns.isEmpty(),
                 tr("A history that is dated by the row's timestamp needs a change column with a date or a time."));
        for (const QString& column : table.deltaColumns)
            refuseIf(!loads(table, column),
                     tr("The history is dated by %1, so that column must be loaded.").arg(column));
    }
    QStringList indexes = indexTexts(table.indexes);
    refuseIf(indexes.removeDuplicates() > 0, tr("An index is named twice."));
    for (QStringList columns : table.indexes) {
        refuseIf(columns.removeDuplicates() > 0, tr("A column is named twice among %1.").arg(columns.join(", ")));
        for (const QString& column : std::as_const(columns))
            refuseIf(table.excluded.contains(column, Qt::CaseInsensitive),
                     tr("An index uses %1, so that column must be loaded.").arg(column));
    }
    refuseIf(table.datasource < 0, tr("A DATASOURCE_NUM_ID is a whole number from 1."));
    refuseIf(table.isShared() && hasRule(table.rules, Rule::Kind::Alignment),
             tr("The rule alignment numbers the versions of a whole target, so that cannot be shared."));
}

} // namespace

void TableDefinition::validate() const
{
    forTable(name, [this] {
        validateNames(*this);
        validateRelation(*this);
        validateLog(*this);
        validateDelta(*this);
        validateLoad(*this);
        validateImages(*this);
        validateCommand(*this);
        validateRules(*this);
        validatePrivacy(*this);
        validateTarget(*this);
    });
}

} // namespace dd
