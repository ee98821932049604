#include "models/run/CalendarTasks.h"

#include "models/core/Result.h"
#include "models/rules/Calendar.h"
#include "models/source/SourceDrift.h"
#include "models/state/Repository.h"
#include "models/state/upgrades/Format2.h"
#include "models/state/upgrades/Migrations.h"
#include "models/target/KeyIndex.h"
#include "models/window/Stamp.h"

#include <QElapsedTimer>
#include <algorithm>

namespace dd {
namespace {

constexpr qint64 daysOfNotice = 90;

struct DayRange {
    QDate first;
    QDate last;

    static DayRange parse(const QString& text)
    {
        return {QDate::fromString(text.section('-', 0, 0).rightJustified(8, '0'), "yyyyMMdd"),
                QDate::fromString(text.section('-', 1).rightJustified(8, '0'), "yyyyMMdd")};
    }
    QString text() const { return QString("%1-%2").arg(dayWid(first)).arg(dayWid(last)); }
};

/// What a calendar table is built from.
struct CalendarInputs {
    QString digest;               ///< Changes whenever its rows would.
    QVariantMap analysisDates;    ///< For W_DAY_D, as in its checkpoint.
    std::optional<Origin> origin; ///< For a table that is made from the source's rows.
    QString mapping;              ///< The table and the columns that are read there.
};

/// The analysis dates of all projects that share W_DAY_D, this one's included. Dropping the table forgets the others'.
QVariantMap analysisDatesOfAllProjects(const RunContext& context, const DayRange& own)
{
    WarehouseConnection& warehouse = *context.databases.warehouse;
    const auto known = Repository(&warehouse).checkpointOf(calendarNames[0]);
    QVariantMap dates;
    if (known && warehouse.find(CalendarTable::days(warehouse.dialect()).place)) {
        dates = known->target.analysisDates;
        if (dates.isEmpty() && DayRange::parse(known->target.rulesDigest).last.isValid())
            dates = analysisDatesOfFormat2(known->target, RunHistory(&warehouse, std::nullopt), calendarNames[0]);
    }
    dates[context.project.id] = own.text();
    return dates;
}

DayRange rangeCovering(const QVariantMap& analysisDates)
{
    DayRange all = DayRange::parse(analysisDates.first().toString());
    for (const QVariant& text : analysisDates) {
        const DayRange range = DayRange::parse(text.toString());
        all = {std::min(all.first, range.first), std::max(all.last, range.last)};
    }
    return all;
}

QString mappingOf(const ReferenceTable& reference)
{
    QStringList columns;
    for (const std::optional<Column>& column : reference.columns)
        columns << (column ? column->name : QString());
    return QString("%1 (%2)").arg(reference.info.name, columns.join(", "));
}

/// Throws if rebuilding the table would replace another project's rates or costs with others.
void refuseAnotherProjects(const QString& table, const Checkpoint& known, const CalendarInputs& inputs,
                           const Project& project)
{
    if (!known.cursor.origin || !inputs.origin)
        return;
    if (known.cursor.origin->project == project.id
        && !isOwnedByAnotherFile(*known.cursor.origin, *inputs.origin, project))
        return;
    const Message advice =
        msg("Give this project a schema of its own in the warehouse, or drop that table to hand it over.");
    if (!isSameDatabase(*known.cursor.origin, *inputs.origin))
        throw Error::failed(msg("The target %1 belongs to another project, which fills it from another database, %2.")
                                .names(table, known.cursor.origin->label),
                            advice);
    if (!known.settings.query.isEmpty() && !sameName(known.settings.query, inputs.mapping))
        throw Error::failed(
            msg("The target %1 belongs to another project, which fills it from other reference data, %2.")
                .names(table)
                .arg(known.settings.query),
            advice);
}

/// Readers see the old rows or the new.
void rebuildIfChanged(const RunContext& context, const CalendarTable& table, const CalendarInputs& inputs,
                      TableReport& report, const std::function<qint64()>& fill)
{
    WarehouseConnection& warehouse = *context.databases.warehouse;
    const WarehouseDialect& sql = warehouse.dialect();
    const QString owner = "the analysis dates";
    const auto info = warehouse.find(table.place);
    const auto known = Repository(&warehouse).checkpointOf(report.table);
    if (info && !(known && known->settings.table == owner)) {
        Error error = notOurs(info->name);
        error.advice = msg("Rename that table, or clear the analysis dates.");
        throw Error(error);
    }
    Checkpoint checkpoint{.cursor = {.token = randomToken(), .origin = inputs.origin},
                          .target = {.ownsTarget = true, .analysisDates = inputs.analysisDates},
                          .settings = {.table = owner, .key = namesOf(table.key()), .query = inputs.mapping}};
    if (info && known->cursor.origin
        && known->cursor.origin->project != context.project.id) { // It stays that project's.
        checkpoint.cursor.origin = known->cursor.origin;
        checkpoint.settings.query = known->settings.query;
    } else if (checkpoint.cursor.origin && known) {
        keepOwner(*checkpoint.cursor.origin, known->cursor, context.project);
    }
    const auto commit = [&](const std::function<void()>& work) {
        Transaction transaction(warehouse, TransactionKind::Write);
        work();
        Repository(&warehouse).store(report.table, checkpoint);
        transaction.commit();
    };
    const bool fits = info && sql.definitions(known->target.columns) == sql.definitions(table.columns);
    if (fits && known->target.rulesDigest == inputs.digest) {
        report.note = msg("up to date");
        checkpoint.target.columns = table.columns;
        checkpoint.target.rulesDigest = inputs.digest;
        // A copy of the project may read the same rates from another database, which does not make the table its own.
        const bool hasSameOrigin = !known->cursor.origin || !checkpoint.cursor.origin
                                   || isSameDatabase(*known->cursor.origin, *checkpoint.cursor.origin);
        if (!hasSameOrigin)
            checkpoint.cursor.origin = known->cursor.origin;
        const bool lacksOwner = checkpoint.cursor.origin && hasSameOrigin
                                && (!known->cursor.origin || known->cursor.origin->ownerFolder.isEmpty());
        if (checkpoint.target.analysisDates != known->target.analysisDates
            || checkpoint.settings.query != known->settings.query || lacksOwner)
            commit([] {});
        return;
    }
    if (info)
        refuseAnotherProjects(info->name, *known, inputs, context.project);
    if (!fits) {
        commit([] {}); // It is ours before it is there, should the run die.
        warehouse.execute(sql.dropIfExists("TABLE", table.place));
        warehouse.execute(sql.createTable(table.place, sql.definitions(table.columns)));
        KeyIndex{table.place, table.key()}.create(warehouse, context.project.preferences.indexSpace);
    }
    checkpoint.target.columns = table.columns;
    checkpoint.target.rulesDigest = inputs.digest;
    commit([&] {
        warehouse.execute("DELETE FROM " + sql.table(table.place));
        report.counts.inserted = fill();
        if (const QString analyse = sql.analyse(table.place); !analyse.isEmpty())
            warehouse.execute(analyse);
    });
    report.full = true;
    report.note = msg("rebuilt with %1").arg(rowsMsg(report.counts.inserted));
}

Warnings noticeOfEnd(const RunContext& context)
{
    SourceConnection& source = *context.databases.source;
    const QDate end = context.project.preferences.analysisEnd;
    const Position now = context.options.clock ? context.options.clock() : source.clock();
    const qint64 left = end.toJulianDay() - julianDayOf(source.zone().toWall(now));
    if (left > daysOfNotice)
        return {};
    const Message when = left < 0 ? msg("has passed") : countedMsg(left, "is %1 day away", "is %1 days away");
    return {
        Warning{"analysis-ends",
                msg("The Analysis End Date, %1, %2. Later days have no calendar row, rate or cost. Set a later date.")
                    .arg(end.toString(Qt::ISODate), when)}};
}

} // namespace

std::vector<TableReport> runCalendarTasks(const RunContext& context)
{
    SourceConnection& source = *context.databases.source;
    WarehouseConnection& warehouse = *context.databases.warehouse;
    const Preferences& preferences = context.project.preferences;
    const qint64 run = context.record.number();
    const DayRange own{preferences.analysisStart, preferences.analysisEnd};
    DayRange range = own;
    std::vector<TableReport> reports;
    // `work` returns whether there was anything to do.
    const auto task = [&](const char* name, const std::function<bool(TableReport&)>& work) {
        TableReport report{.table = name, .target = name, .isTask = true};
        QElapsedTimer timer;
        timer.start();
        bool happened = true;
        report.conclude(errorOf([&] { happened = work(report); }));
        report.milliseconds = timer.elapsed();
        if (happened)
            reports.push_back(report);
        return report.status == RunStatus::Completed;
    };

    std::unique_ptr<Lock> lock; // One for all three, as the others are made from W_DAY_D.
    if (!task(calendarNames[0], [&](TableReport& report) {
            lock = Repository(&warehouse).lockTarget(report.table);
            report.warnings = noticeOfEnd(context);
            const QVariantMap analysisDates = analysisDatesOfAllProjects(context, own);
            range = rangeCovering(analysisDates);
            rebuildIfChanged(context, CalendarTable::days(warehouse.dialect()), {range.text(), analysisDates}, report,
                             [&] { return writeDays(warehouse, range.first, range.last, run); });
            if (range.text() != own.text())
                report.note =
                    msg("%1; it covers %2 to %3, which includes the analysis dates of other projects")
                        .arg(report.note, range.first.toString(Qt::ISODate), range.last.toString(Qt::ISODate));
            return true;
        }))
        return reports;
    for (const Reference kind : {Reference::Rates, Reference::Costs}) {
        task(calendarNames.at(kind == Reference::Rates ? 1 : 2), [&](TableReport& report) {
            const auto reference = ReferenceTable::find(source, context.project.references, kind);
            if (!reference)
                return false;
            const DatedValues values(source, warehouse, *reference);
            report.warnings = values.warnings();
            rebuildIfChanged(context, CalendarTable::flattened(warehouse.dialect(), *reference),
                             {.digest = range.text() + ' ' + values.digest(),
                              .origin = currentOrigin(context.project, reference->info.place.schema, source),
                              .mapping = mappingOf(*reference)},
                             report, [&] { return writeFlattened(warehouse, *reference, values, run); });
            return true;
        });
    }
    return reports;
}

} // namespace dd
