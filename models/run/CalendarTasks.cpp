#include "models/run/CalendarTasks.h"

#include "models/core/Result.h"
#include "models/load/KeyIndex.h"
#include "models/plan/SourceDrift.h"
#include "models/rules/Calendar.h"
#include "models/state/Migrations.h"
#include "models/state/Repository.h"
#include "models/window/Stamp.h"

#include <QElapsedTimer>

namespace dd {
namespace {

constexpr qint64 daysOfNotice = 90;

void adopt(WarehouseConnection& warehouse, const QString& target, Checkpoint checkpoint, const Origin& origin)
{
    checkpoint.origin = origin;
    Transaction transaction(warehouse, TransactionKind::Write);
    Repository(&warehouse).store(target, checkpoint);
    transaction.commit();
}

/// Readers see the old rows or the new. `origin` is that of a table which is made from the source's rows.
void rebuildIfChanged(const RunContext& context, const CalendarTable& table, const QString& digest, TableReport& report,
                      std::optional<Origin> origin, const std::function<qint64()>& fill)
{
    WarehouseConnection& warehouse = *context.databases.warehouse;
    const WarehouseDialect& sql = warehouse.dialect();
    const QString owner = "the analysis dates";
    const auto info = warehouse.find(table.place);
    const auto known = Repository(&warehouse).checkpointOf(report.table);
    if (info && !(known && known->settings.table == owner)) {
        Error error = notOurs(info->name);
        error.advice = tr("Rename that table, or clear the analysis dates.");
        throw Error(error);
    }
    const bool fits = info && sql.definitions(known->columns) == sql.definitions(table.columns);
    if (fits && known->rulesDigest == digest) {
        report.note = tr("up to date");
        if (origin
            && (!known->origin || (known->origin->ownerFolder.isEmpty() && isSameDatabase(*known->origin, *origin))))
            adopt(warehouse, report.table, *known, *origin);
        return;
    }
    // The project file that made it rebuilds it whole, so only other projects and copies need to be kept out.
    if (info && origin && known->origin && !isSameDatabase(*known->origin, *origin)
        && (known->origin->project != origin->project
            || isOwnedByAnotherFile(*known->origin, *origin, context.project)))
        throw Error::failed(
            tr("The target %1 belongs to another project, which fills it from another database, %2.")
                .arg(info->name, known->origin->label),
            tr("Give this project a schema of its own in the warehouse, or drop that table to hand it over."));

    if (origin)
        keepOwner(*origin, known, context.project);
    Checkpoint checkpoint{.token = randomToken(),
                          .settings = {.table = owner, .key = namesOf(table.key())},
                          .ownsTarget = true,
                          .origin = origin};
    const auto commit = [&](const std::function<void()>& work) {
        Transaction transaction(warehouse, TransactionKind::Write);
        work();
        Repository(&warehouse).store(report.table, checkpoint);
        transaction.commit();
    };
    if (!fits) {
        commit([] {}); // It is ours before it is there, should the run die.
        warehouse.execute(sql.dropIfExists("TABLE", table.place));
        warehouse.execute(sql.createTable(table.place, sql.definitions(table.columns)));
        KeyIndex{table.place, table.key()}.create(warehouse, context.project.preferences.indexSpace);
    }
    checkpoint.columns = table.columns;
    checkpoint.rulesDigest = digest;
    commit([&] {
        warehouse.execute("DELETE FROM " + sql.table(table.place));
        report.counts.inserted = fill();
        if (const QString analyse = sql.analyse(table.place); !analyse.isEmpty())
            warehouse.execute(analyse);
    });
    report.full = true;
    report.note = tr("rebuilt with %1").arg(rowsText(report.counts.inserted));
}

QStringList noticeOfEnd(const RunContext& context)
{
    SourceConnection& source = *context.databases.source;
    const QDate end = context.project.preferences.analysisEnd;
    const Position now = context.options.clock ? context.options.clock() : source.clock();
    const qint64 left = end.toJulianDay() - julianDayOf(source.zone().toWall(now));
    if (left > daysOfNotice)
        return {};
    const QString when = left < 0 ? tr("has passed") : counted(left, "is %1 day away", "is %1 days away");
    return {tr("The Analysis End Date, %1, %2. Later days have no calendar row, rate or cost; move it on.")
                .arg(end.toString(Qt::ISODate), when)};
}

} // namespace

std::vector<TableReport> runCalendarTasks(const RunContext& context)
{
    SourceConnection& source = *context.databases.source;
    WarehouseConnection& warehouse = *context.databases.warehouse;
    const Preferences& preferences = context.project.preferences;
    const qint64 run = context.record.number();
    const QString range = QString("%1-%2").arg(dayWid(preferences.analysisStart)).arg(dayWid(preferences.analysisEnd));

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
            rebuildIfChanged(context, CalendarTable::days(warehouse.dialect()), range, report, std::nullopt, [&] {
                return writeDays(warehouse, preferences.analysisStart, preferences.analysisEnd, run);
            });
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
                             range + ' ' + values.digest(), report,
                             currentOrigin(context.project, reference->info.place.schema, source),
                             [&] { return writeFlattened(warehouse, *reference, values, run); });
            return true;
        });
    }
    return reports;
}

} // namespace dd
