#include "models/verify/RowVersions.h"

#include "models/db/LargeValues.h"
#include "models/diff/Snapshots.h"
#include "models/project/OwnColumns.h"
#include "models/state/Evidence.h"
#include "models/state/Repository.h"
#include "models/target/KeptTable.h"
#include "models/target/PrivateValueFilter.h"
#include "models/target/VersionTimes.h"
#include "models/window/Stamp.h"

namespace dd {

namespace {

constexpr qint64 mostVersions = 50;

/// Reads one row's entries in a table beside its target.
class VersionReader
{
public:
    VersionReader(const Project& project, const Snapshots& snapshots, const RowSearch& key)
        : m_project(project), m_warehouse(snapshots.warehouse()), m_plan(snapshots.plan()), m_target(m_plan.target),
          m_key(key)
    {
    }

    std::vector<RowVersion> fromHistory()
    {
        std::vector<RowVersion> versions;
        const bool isNumbered = m_target.numbersVersions();
        QStringList ownColumns{runColumn, deletedColumn, validFromColumn, validToColumn};
        if (isNumbered)
            ownColumns << closingRunColumn;
        for (Row& row : read(m_target.historyPlace, m_target.found.historyColumns, ownColumns,
                             QString("t.%1 DESC").arg(isNumbered ? rowWidColumn : validFromColumn), mostVersions + 1)) {
            const Value* own = &row[m_names.size()];
            // A delete closes the last version.
            if (versions.empty() && !own[3].isNull())
                versions.push_back(
                    {.run = isNumbered ? own[4].integer() : 0, .time = timeOf(own[3]), .isDeleted = true});
            const bool isAbsence = own[1].text() == "Y";
            versions.push_back({isAbsence ? 0 : own[0].integer(), timeOf(own[2]), isAbsence, valuesOf(row)});
        }
        return versions;
    }

    /// A run that changed the row has taken its old values out with a negative sign, and put the new ones in.
    std::vector<RowVersion> fromChangeLog()
    {
        std::vector<RowVersion> versions;
        for (Row& row : read(m_target.logPlace, m_target.found.logColumns, {runColumn, signColumn},
                             QString("t.%1 DESC, t.%2 DESC").arg(runColumn, signColumn), 2 * mostVersions + 2)) {
            const qint64 run = row[m_names.size()].integer();
            if (versions.empty() || versions.back().run != run)
                versions.push_back({.run = run, .isDeleted = row.back().integer() < 0, .values = valuesOf(row)});
        }
        return versions;
    }

    /// Each entry has the row as one run found it, and so as the run before that left it.
    std::vector<RowVersion> fromKeptChanges(const TableInfo& kept)
    {
        const Columns inTarget = m_warehouse.find(m_target.place).value().columns;
        Columns columns = kept.columns;
        std::erase_if(columns, [&](const Column& column) {
            return !findColumn(inTarget, column.name) && !hasName(KeptTable::ownColumns(), column.name);
        });
        std::vector<Row> entries =
            read(kept.place, columns,
                 {runColumn, KeptTable::wasDeletedColumn, KeptTable::changedByColumn, KeptTable::kindColumn},
                 QString("t.%1 DESC").arg(KeptTable::changedByColumn), 2 * mostVersions + 2);
        std::erase_if(entries, [](const Row& entry) {
            return entry[entry.size() - 2].integer() < 0
                   || KeptTable::Kind(entry.back().bytes().front()) == KeptTable::Kind::After;
        });
        if (entries.empty())
            return {};
        if (m_target.found.hasFlag)
            columns.push_back(*findColumn(inTarget, deletedColumn));
        const std::vector<Row> current =
            read(m_target.place, columns, m_target.ownColumns(), QString("t.") + runColumn, 1);

        const auto versionOf = [this](const Row& row) {
            const qint64 run = row[m_names.size()].integer();
            const bool isFlagged = std::ssize(row) > m_names.size() + 1 && row[m_names.size() + 1].text() == "Y";
            return RowVersion{.run = run, .isDeleted = run == 0 || isFlagged, .values = valuesOf(row)};
        };
        std::vector<RowVersion> versions{current.empty() ? RowVersion{.isDeleted = true} : versionOf(current.front())};
        for (const Row& entry : entries) {
            // A row that was removed bears no number, and one that an undo restored bears an earlier one.
            versions.back().run = std::max(versions.back().run, entry[entry.size() - 2].integer());
            versions.push_back(versionOf(entry));
        }
        if (versions.back().run == 0) // The row did not exist yet.
            versions.pop_back();
        return versions;
    }

private:
    /// Invalid for the start of a first version, which has no lower bound.
    QDateTime timeOf(const Value& value) const
    {
        const std::optional<Stamp> stamp = readStamp(value);
        if (!stamp || stampText(stamp->micros) == earliestVersionTime)
            return {};
        return dateTimeOf(datesVersionsByWallClock(m_plan.definition(), m_plan.source.loaded)
                              ? m_plan.source.scale.zone.latestInstant(stamp->micros)
                              : stamp->micros);
    }

    /// The table's loaded columns that are not private, and then `own`.
    std::vector<Row> read(const TableName& table, Columns columns, const QStringList& own, const QString& order,
                          qint64 most)
    {
        const Dialect& sql = m_warehouse.dialect();
        QStringList ownItems;
        for (const QString& name : own) {
            const Column* column = findColumn(columns, name);
            if (!column)
                return {};
            ownItems << sql.readable(sql.column("t", column->name), column->type);
        }
        std::erase_if(columns, [&](const Column& column) {
            return !findColumn(m_target.loaded, column.name) && !findColumn(m_target.sharingColumns(), column.name);
        });
        if (!m_key.fits(columns))
            return {};

        const PrivateValueFilter privateValues(m_project, m_plan.definition(), Repository(&m_warehouse), columns);
        m_names = namesOf(privateValues.columns());
        Row bound;
        const QString condition = m_target.amongOurs(m_key.condition(sql, "t", bound), "t");
        std::vector<Row> rows = m_warehouse.firstRows(
            QString("SELECT %1, %2 FROM %3 t WHERE %4 ORDER BY %5")
                .arg(privateValues.selectList(sql), ownItems.join(", "), sql.table(table), condition, order),
            most, bound);
        for (Row& row : rows) {
            privateValues.conceal(row);
            showStandIns(row);
        }
        return rows;
    }

    NamedRow valuesOf(const Row& row) const { return {m_names, Row(row.begin(), row.begin() + m_names.size())}; }

    const Project& m_project;
    WarehouseConnection& m_warehouse;
    const TablePlan& m_plan;
    const TargetTable& m_target;
    const RowSearch& m_key;
    QStringList m_names;
};

} // namespace

std::vector<RowVersion> readRowVersions(const Project& project, const Snapshots& snapshots, const RowSearch& key)
{
    const TargetTable& target = snapshots.plan().target;
    if (!target.found.exists || key.columns.empty())
        return {};

    VersionReader reader(project, snapshots, key);
    std::vector<RowVersion> versions;
    if (target.history && target.found.hasHistory)
        versions = reader.fromHistory();
    else if (target.logsChanges && target.found.hasLog && !target.append)
        versions = reader.fromChangeLog();
    else if (const auto kept = target.append
                                   ? std::nullopt
                                   : snapshots.warehouse().find(KeptTable::placeOf(*target.sql, target.place)))
        versions = reader.fromKeptChanges(*kept);

    for (std::size_t i = 0; i + 1 < versions.size(); ++i) {
        RowVersion& version = versions[i];
        const RowVersion& before = versions[i + 1];
        for (std::size_t column = 0; column < version.values.values.size() && !version.isDeleted && !before.isDeleted;
             ++column) {
            if (version.values.values[column] != before.values.values[column])
                version.changes.push_back({version.values.columns[qsizetype(column)], before.values.values[column],
                                           version.values.values[column]});
        }
    }
    if (std::ssize(versions) > mostVersions)
        versions.resize(mostVersions);
    else if (!versions.empty())
        versions.back().isFirst = true;
    return versions;
}

} // namespace dd
