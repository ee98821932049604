#include "models/verify/TargetPage.h"

#include "models/core/Result.h"
#include "models/db/LargeValues.h"
#include "models/db/SqlTemplate.h"
#include "models/plan/TablePlan.h"
#include "models/project/OwnColumns.h"
#include "models/state/Databases.h"
#include "models/state/Evidence.h"
#include "models/state/Repository.h"
#include "models/target/PrivateValueFilter.h"
#include "models/target/VersionTimes.h"
#include "models/window/Stamp.h"
#include "models/window/TypedTime.h"

#include <QTimeZone>

namespace dd {

namespace {

/// True for the versions in a history that were current at a typed time.
QString wasCurrentAt(const Dialect& sql, const QString& typed, bool isOnWallClock)
{
    const QString iso = inIsoForm(typed.trimmed());
    const QDate day = iso.size() == 10 ? QDate::fromString(iso, Qt::ISODate) : QDate();
    const DeltaScale local{DeltaKind::Timestamp, SourceZone(QString(QTimeZone::systemTimeZoneId()))};
    const Position instant = day.isValid() ? instantOf(day.endOfDay()) : local.parse(iso);
    return fillSql("t.{from} <= {time} AND (t.{to} IS NULL OR t.{to} > {time}) AND t.{deleted} = 'N'",
                   {{"from", validFromColumn},
                    {"to", validToColumn},
                    {"deleted", deletedColumn},
                    {"time", sql.dayOrTimeLiteral(stampText(isOnWallClock ? local.wall(instant) : instant), false)}});
}

/// `search`, with the columns as the warehouse has them. Nothing if it lacks one.
std::optional<RowSearch> amongColumns(RowSearch search, const Columns& columns)
{
    if (!search.fits(columns))
        return std::nullopt;
    for (Column& column : search.columns)
        column = *findColumn(columns, column.name);
    return search;
}

QString orderOf(const Dialect& sql, const Columns& columns, const TableDefinition& table, const TargetQuery& query)
{
    QStringList items;
    const Column* sorted = findColumn(columns, query.sortColumn);
    if (sorted)
        items << sql.column("t", sorted->name) + (query.descending ? " DESC" : "");
    for (const QString& name : table.key) {
        if (const Column* column = findColumn(columns, name); column && column != sorted)
            items << sql.column("t", column->name);
    }
    return items.isEmpty() ? QString() : " ORDER BY " + items.join(", ");
}

QStringList keyOfRow(const TableDefinition& table, const Columns& columns, const Row& row)
{
    Row key;
    for (const QString& name : table.key) {
        if (const Column* column = findColumn(columns, name))
            key.push_back(row[column - columns.data()]);
    }
    return textsOfKey(table.key.isEmpty() ? std::span(row).first(std::min(row.size(), namingValuesWithoutKey))
                                          : std::span<const Value>(key));
}

TargetPage readPage(const Project& project, const TableDefinition& table, WarehouseConnection& warehouse,
                    const TargetQuery& query, const std::optional<RowSearch>& search)
{
    const auto info = warehouse.describe(query.asOf.isEmpty() ? table.targetName() : table.historyName());
    if (!info)
        return {};
    const Dialect& sql = warehouse.dialect();
    const PrivateValueFilter privateValues(project, table, Repository(&warehouse), info->columns);
    const Columns& columns = privateValues.columns();
    TargetPage page{.exists = true, .columns = namesOf(columns)};

    Row bound;
    QStringList conditions{"1 = 1"};
    if (search) {
        const auto fitting = amongColumns(*search, columns);
        if (!fitting)
            return page;
        conditions << fitting->condition(sql, "t", bound);
    }
    if (table.isShared() && findColumn(columns, datasourceColumn))
        conditions << QString("t.%1 = %2").arg(datasourceColumn).arg(table.datasource);
    if (!query.asOf.isEmpty())
        conditions << wasCurrentAt(
            sql, query.asOf,
            datesVersionsByWallClock(
                table,
                Repository(&warehouse).checkpointOf(table.checkpointKey()).value_or(Checkpoint()).target.columns));

    const QString select = QString("SELECT %1 FROM %2 t WHERE %3%4")
                               .arg(privateValues.selectList(sql), sql.table(info->place), conditions.join(" AND "),
                                    orderOf(sql, columns, table, query));
    const auto rows = warehouse.stream(sql.limited(select, query.first + query.most + 1), bound);
    Row row;
    for (qint64 place = 0; rows->next(row); ++place) {
        page.hasMore = place >= query.first + query.most;
        if (place < query.first || page.hasMore)
            continue;
        privateValues.conceal(row);
        showStandIns(row);
        page.keys.push_back(keyOfRow(table, columns, row));
        page.rows.push_back(row);
    }
    return page;
}

} // namespace

TargetPage TargetPage::read(const Project& project, const TargetQuery& query, const Cancellation& cancellation)
{
    const TableDefinition& table = project.table(query.table);
    return forTable(table.name, [&] {
        const auto warehouse = openWarehouse(project, cancellation);
        if (!warehouse)
            return TargetPage();
        std::optional<RowSearch> search;
        if (!query.terms.empty()) {
            const auto source = project.openSource(project.sourceOf(table), Access::Read, cancellation);
            search = RowSearch::of(resolveForSearch(project, table, *source, Repository(warehouse.get())), query.terms);
        }
        return readPage(project, table, *warehouse, query, search);
    });
}

bool TargetPage::isDeleted(const Row& row) const
{
    const auto flag = std::ranges::find_if(columns, [](const QString& name) { return sameName(name, deletedColumn); });
    return flag != columns.end() && row[flag - columns.begin()].text() == "Y";
}

std::vector<TraceTerm> termsOfKey(const TableDefinition& table, const QString& typed)
{
    const QStringList values = table.key.size() > 1 ? typed.split(',') : QStringList(typed);
    std::vector<TraceTerm> terms;
    for (qsizetype i = 0; i < std::min(values.size(), table.key.size()); ++i)
        terms.push_back({table.key[i], (i + 1 < table.key.size() ? values[i] : values.mid(i).join(',')).trimmed()});
    return terms;
}

QStringList tablesWithKey(const Project& project, const QString& typed, const Cancellation& cancellation)
{
    SourcePool sources(project, cancellation);
    const auto warehouse = openWarehouse(project, cancellation);
    QStringList found;
    for (const TableDefinition& table : project.tables) {
        if (table.key.isEmpty())
            continue;
        const auto source = sources.open(table.source);
        errorOf([&] {
            const SourceTable resolved = resolveForSearch(project, table, *source, Repository(warehouse.get()));
            const RowSearch search = RowSearch::of(resolved, termsOfKey(table, typed));
            if ((warehouse && !readPage(project, table, *warehouse, {.most = 1}, search).rows.empty())
                || !search.inSource(*source, resolved, sourceList(resolved), resolved.all("t")).empty())
                found << table.name;
        });
    }
    return found;
}

} // namespace dd
