#include "app/cli/TableOptions.h"

#include "models/project/PrivateColumns.h"
#include "models/source/Detection.h"
#include "models/source/Relation.h"

namespace dd::cli {
namespace {

void applyDeltaOptions(const Call& call, SourceConnection& source, TableDefinition& table, bool isNew)
{
    const auto givenKind = [&] { return deltaKindNames.parse(call.value("delta-kind"), "--delta-kind"); };
    if (call.has("delta-column")) {
        const QStringList columns = splitNames(call.value("delta-column"));
        const bool moved = !sameName(columns.value(0), table.deltaColumns.value(0));
        table.deltaColumns = columns;
        table.setDeltaKind(call.has("delta-kind") ? givenKind()
                           : moved                ? detectDeltaKind(source, table)
                                                  : table.deltaKind);
        table.deltaColumns = columns;
    } else if (call.has("delta-kind")) {
        const DeltaKind kind = givenKind();
        const bool crosses = (kind == DeltaKind::Pointer) != (table.deltaKind == DeltaKind::Pointer);
        if (table.deltaColumns.isEmpty() || crosses)
            table.deltaColumns = detectDeltaColumns(source, table, kind);
        table.setDeltaKind(kind);
        if (kind == DeltaKind::None)
            table.deltaColumns.clear();
    } else if (table.load == LoadMode::Replace && table.watches.empty()) {
        table.setDeltaKind(DeltaKind::None);
    } else if (call.has("watch") && table.deltaColumns.isEmpty()) {
        table.setDeltaKind(detectDeltaKind(source, table));
    } else if (isNew && table.isAppend() && table.deltaColumns.isEmpty()) {
        table.deltaColumns = detectDeltaColumns(source, table, DeltaKind::Timestamp);
        table.setDeltaKind(detectDeltaKind(source, table));
    }
}

void applyRulesAndPrivacy(const Call& call, SourceConnection& source, TableDefinition& table)
{
    QStringList texts = call.values("rule");
    const bool clearsRules = texts.removeAll(QString()) > 0;
    Rules rules = parseRules(texts);
    const QStringList hashed = hashedColumns(rules);
    const QStringList excluded = splitNames(call.values("exclude").join(','));
    const QStringList revealed = splitNames(call.values("reveal").join(','));
    if (QStringList all = withNames({}, hashed) + withNames({}, excluded) + withNames({}, revealed);
        withNames({}, all).size() < all.size())
        throw Error::invalid(tr("A column can be excluded, hashed or revealed, but only one of these at a time."));
    if (call.has("exclude") && excluded.isEmpty() && !withoutNames(table.excluded, revealed).isEmpty())
        throw Error::invalid(tr("An empty --exclude does not load the private columns again."),
                             tr("To load them in clear, name them: --reveal %1").arg(table.excluded.join(',')));

    const auto isHash = [](const Rule& rule) { return rule.kind == Rule::Kind::Hash; };
    std::erase_if(rules, isHash);
    if (clearsRules || !rules.empty()) {
        std::erase_if(table.rules, std::not_fn(isHash));
        table.rules.insert(table.rules.begin(), rules.begin(), rules.end());
    }
    excludeColumns(table, excluded);
    hashColumns(table, hashed);
    if (!revealed.isEmpty())
        revealColumns(table, revealed, namesOf(describeRelation(source, table).value_or(TableInfo()).columns));
}

void applyTargetOptions(const Call& call, TableDefinition& table)
{
    if (call.has("load"))
        table.load = loadModeNames.parse(call.value("load"), "--load");
    if (call.has("load") && table.load == LoadMode::Replace)
        table.deletes.reset();
    if (call.has("change-log") || call.has("no-change-log"))
        table.changeLog = !call.has("no-change-log");
    if (call.has("history-columns"))
        table.history = splitNames(call.value("history-columns"));
    else if (call.has("history") && !table.history)
        table.history.emplace();
    if (call.has("no-history"))
        table.history.reset();
    if (call.has("index"))
        table.indexes = parseIndexes(call.values("index"));
    if (call.has("on-delete"))
        table.onDelete = deleteActionNames.parse(call.value("on-delete"), "--on-delete");
}

} // namespace

QList<QCommandLineOption> tableOptions()
{
    return {
        {"source", tr("The connection to read; the first is called source."), "NAME"},
        {"name", tr("With add: a name of its own for the entry, so that a table can be added twice."), "NAME"},
        {"query", tr("Read this SELECT instead of a table. TABLE is then just its name."), "SQL"},
        {"key", tr("The columns that tell rows apart."), "A,B"},
        {"delta-column", tr("What tells that a row changed; the first that is not NULL counts."), "A[,B]"},
        {"delta-kind", tr("timestamp, day, pointer or none."), "KIND"},
        {"watch",
         tr("A row is also in the window when a related row's stamp is. Repeat it for several; empty for none."),
         "TABLE.STAMP:OURS=THEIRS"},
        {"version-column", tr("A counter such as MODIFICATION_NUM; image tables need one."), "C"},
        {"suffix", tr("Capture with image tables that end in this; auto for a free one, empty for a date column."),
         "C1"},
        {"lower", tr("How far the window reaches back; empty for the default."), "L"},
        {"upper", tr("How far the window stays behind the present; empty for the default."), "L"},
        {"target", tr("The table in the warehouse."), "NAME"},
        {"rename", tr("With set --target: rename the loaded target, instead of loading a new one.")},
        {"shared", tr("Load one target together with other entries, told apart by DATASOURCE_NUM_ID.")},
        {"no-shared", tr("Stop doing so.")},
        {"datasource", tr("Its DATASOURCE_NUM_ID, if not that of its source."), "N"},
        {"index", tr("An index on the target. Repeat it for several; empty for none."), "A,B"},
        {"exclude", tr("Keep these columns private by leaving them out. It adds to those that are."), "A,B"},
        {"reveal", tr("Load these private or new columns in clear. Nothing else does that."), "A,B"},
        {"columns", tr("Load only these and the key; empty for all."), "A,B"},
        {"where", tr("Load only the rows that meet this condition."), "SQL"},
        {"load", tr("merge, append or replace."), "MODE"},
        {"change-log", tr("Also record each change in TARGET_CHG.")},
        {"no-change-log", tr("Stop doing so.")},
        {"history", tr("Also keep each row's versions in TARGET_HIST.")},
        {"history-columns", tr("The same, for only these and the key; empty for all."), "A,B"},
        {"no-history", tr("Stop doing so.")},
        {"deletes",
         tr("How deletes are found: trigger, compare or ignore. By default a merge uses its trigger if it has a "
            "suffix, and otherwise compares keys."),
         "HOW"},
        {"compare-every", tr("Compare keys at most this often, such as 1h; empty for every run."), "L"},
        {"on-delete", tr("flag or remove."), "ACTION"},
        {"sweep", tr("Compare and heal every row within this period, or off; empty for the project's setting."), "L"},
        {"rule",
         tr("money:AMOUNT,CURRENCY,DATE, lov:COLUMN,TYPE, stage-days:START, alignment or hash:COLUMN. Repeat it for "
            "several. A hash adds to the table's rules. The others together replace its other rules; empty for none."),
         "RULE"},
        {"command", tr("An outside program that loads the table; {params} names the parameter file."), "TEXT"}};
}

void applyEntryOptions(const Call& call, const Project& project, TableDefinition& table)
{
    if (call.has("source"))
        table.source = project.sourceNamed(call.value("source").trimmed()).name;
    if (call.has("query"))
        table.query = bareQuery(call.required("query"));
    if (call.has("query") && table.query.isEmpty())
        throw Error::invalid(tr("The query is empty."));
    if (call.has("target"))
        table.target = call.value("target").trimmed();

    const QString target = table.targetName();
    const bool keepsTarget = project.findExactly(table.name) && !call.has("target");
    if (call.has("datasource"))
        table.datasource = call.value("datasource").toInt() > 0 ? call.value("datasource").toInt() : -1;
    else if (call.has("shared") && !table.isShared())
        table.datasource = project.datasourceOf(table.source);
    if (call.has("no-shared"))
        table.datasource = 0;
    if (keepsTarget && table.targetName() != target)
        table.target = target;
}

void applyTableOptions(const Call& call, SourceConnection& source, TableDefinition& table, bool isNew)
{
    for (const auto& [option, text] :
         {std::pair("version-column", &table.versionColumn), std::pair("suffix", &table.suffix),
          std::pair("where", &table.filter), std::pair("command", &table.command)}) {
        if (call.has(option))
            *text = call.value(option).trimmed();
    }
    for (const auto& [option, names] : {std::pair("key", &table.key), std::pair("columns", &table.columns)}) {
        if (call.has(option))
            *names = splitNames(call.value(option));
    }
    applyRulesAndPrivacy(call, source, table);
    if (call.has("watch"))
        table.watches = parseWatches(call.values("watch"));
    applyTargetOptions(call, table);
    if (call.has("deletes"))
        table.deletes = call.value("deletes").isEmpty()
                            ? std::nullopt
                            : std::optional(deleteDetectionNames.parse(call.value("deletes"), "--deletes"));
    if (call.has("compare-every")) {
        table.compareEvery = parseCompareEvery(call.value("compare-every"));
        if (table.compareEvery && table.deleteDetection() != DeleteDetection::Compare)
            throw Error::invalid(tr("--compare-every is for a table that finds deletes by comparing keys."));
    }
    if (call.has("sweep"))
        table.sweep = SweepPeriod::parse(call.value("sweep"));

    const Watches watches = table.watches; // Whatever kind the table has on the way, these stay.
    applyDeltaOptions(call, source, table, isNew);
    if (call.has("watch"))
        table.watches = watches;
    if (isNew && !call.has("load") && needsReplace(table))
        table.load = LoadMode::Replace;
    for (const auto& [option, limit] : {std::pair("lower", &table.lower), std::pair("upper", &table.upper)}) {
        if (call.has(option))
            *limit = Limit::parseOptional(call.value(option), table.deltaKind);
    }
}

} // namespace dd::cli
