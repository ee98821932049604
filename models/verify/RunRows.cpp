#include "models/verify/RunRows.h"

#include "models/db/Batches.h"
#include "models/db/LargeValues.h"
#include "models/project/OwnColumns.h"
#include "models/state/Databases.h"
#include "models/target/PrivateValueFilter.h"

namespace dd {
namespace {

TableReport loadOf(const RunReport& run, const TableDefinition& table)
{
    // A repair is a task, with the table's target.
    const auto load = std::ranges::find_if(
        run.tables, [&](const TableReport& task) { return sameName(task.checkpointKey(), table.checkpointKey()); });
    if (load == run.tables.end())
        throw Error::invalid(tr("Run %1 did not include the table %2.").arg(QString::number(run.run), table.name));
    if (table.hasExternalLoader())
        throw Error::invalid(tr("An external loader loads this table, so its rows do not have the run's number."));
    return *load;
}

class RowsReader
{
public:
    RowsReader(RunRows& rows, WarehouseConnection& warehouse, const TableInfo& target, const QStringList& key,
               const PrivateValueFilter& privateValues, qint64 most)
        : m_rows(rows), m_warehouse(warehouse), m_target(target), m_privateValues(privateValues), m_most(most),
          m_columns(privateValues.columns())
    {
        rows.columns = namesOf(m_columns);
        for (const QString& name : key) {
            if (const Column* column = findColumn(m_columns, name))
                m_keyIndexes.push_back(column - m_columns.data());
        }
    }

    void takeOverwrite(qint64 by, const Overwrite& overwrite)
    {
        const bool isOwnRemoval = by == m_rows.run && overwrite.removes;
        if (!isOwnRemoval && overwrite.earlierRun != m_rows.run)
            return;
        ++(isOwnRemoval ? m_rows.removed : m_rows.overwrittenByName);
        if (std::ssize(m_rows.entries) >= m_most)
            return;
        const auto since = overwrite.removes ? RunRows::State::RemovedSince : RunRows::State::Overwritten;
        RunRows::Entry entry{isOwnRemoval ? RunRows::State::Removed : since, isOwnRemoval ? 0 : by, overwrite.key,
                             Row(m_columns.size())};
        for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(m_keyIndexes), overwrite.key.size()); ++i)
            entry.values[m_keyIndexes[i]] = overwrite.key[i];
        m_privateValues.conceal(entry.values);
        for (qsizetype i = 0; i < entry.key.size(); ++i) {
            if (i >= std::ssize(m_keyIndexes) || entry.values[m_keyIndexes[i]] != Value(entry.key[i]))
                entry.key[i] = "…";
        }
        m_rows.entries.push_back(std::move(entry));
    }

    /// Fills in the overwritten rows from the versions that this run began, and that have ended since.
    void takeHistory(const TableInfo& history)
    {
        const Dialect& sql = m_warehouse.dialect();
        QStringList items;
        for (const Column& column : m_columns) {
            const Column* kept = findColumn(history.columns, column.name);
            if (!kept)
                m_rows.notInHistory << column.name;
            items << (kept ? sql.readable(sql.digestIfLarge(sql.quote(kept->name), kept->type), kept->type) : "NULL");
        }
        QHash<QStringList, std::size_t> places;
        for (std::size_t i = 0; i < m_rows.entries.size(); ++i) {
            if (m_rows.entries[i].laterRun > 0)
                places.insert(m_rows.entries[i].key, i);
        }
        const QString select =
            QString("SELECT %1 FROM %2 WHERE %3 AND %4 = 'N' AND %5 = 'N'")
                .arg(items.join(", "), sql.table(history.place), isOfThisRun(), currentColumn, deletedColumn);
        forEachRow(m_warehouse.stream(select), [&](Row& row) {
            ++m_rows.fromHistory;
            const QStringList key = prepare(row);
            if (places.contains(key))
                std::tie(m_rows.entries[places[key]].values, m_rows.entries[places[key]].isFromHistory) =
                    std::tuple(row, true);
            else if (std::ssize(m_rows.entries) < m_most)
                m_rows.entries.push_back({RunRows::State::Overwritten, 0, key, row, true});
        });
    }

    void takeSurviving()
    {
        const Dialect& sql = m_warehouse.dialect();
        const QString from = QString(" FROM %1 t WHERE %2").arg(sql.table(m_target.place), isOfThisRun());
        m_rows.surviving = m_warehouse.scalar("SELECT COUNT(*)" + from).integer();
        const QString order =
            m_keyIndexes.empty() ? QString() : " ORDER BY " + sql.list(namesAt(m_columns, m_keyIndexes));
        const Column* flag = findColumn(m_columns, deletedColumn);
        const QString select = "SELECT " + m_privateValues.selectList(sql) + from + order;
        for (Row& row : m_warehouse.firstRows(select, m_most - std::ssize(m_rows.entries))) {
            const QStringList key = prepare(row);
            const bool isFlagged = flag && row[flag - m_columns.data()].text() == "Y";
            m_rows.entries.push_back(
                {isFlagged ? RunRows::State::Flagged : RunRows::State::AsWritten, 0, key, std::move(row)});
        }
    }

private:
    QString isOfThisRun() const
    {
        QString condition = QString("%1 = %2").arg(runColumn).arg(m_rows.run);
        if (m_rows.load.datasource != 0 && findColumn(m_columns, datasourceColumn))
            condition += QString(" AND %1 = %2").arg(datasourceColumn).arg(m_rows.load.datasource);
        return condition;
    }

    /// Makes a row fit to be shown, and returns its key.
    QStringList prepare(Row& row) const
    {
        m_privateValues.conceal(row);
        showStandIns(row);
        Row key;
        for (const std::size_t index : m_keyIndexes)
            key.push_back(row[index]);
        return textsOfKey(key);
    }
    RunRows& m_rows;
    WarehouseConnection& m_warehouse;
    const TableInfo& m_target;
    const PrivateValueFilter& m_privateValues;
    qint64 m_most;
    Columns m_columns;
    std::vector<std::size_t> m_keyIndexes;
};

} // namespace

RunRows RunRows::read(const Project& project, qint64 run, const QString& table, qint64 most,
                      const Cancellation& cancellation)
{
    const TableDefinition& definition = project.table(table);
    const auto warehouse = openWarehouse(project, cancellation);
    const RunHistory history(warehouse.get(), project.id);
    RunRows rows{.run = run, .load = loadOf(history.run(run), definition)};
    if (const auto target = warehouse->describe(rows.load.target)) {
        const Snapshot snapshot(*warehouse, warehouse->dialect().table(target->place));
        Columns columns = target->columns;
        std::erase_if(columns, [](const Column& column) { return sameName(column.name, runColumn); });
        const PrivateValueFilter privateValues(project, definition, Repository(warehouse.get()), columns);
        RowsReader reader(rows, *warehouse, *target, definition.key, privateValues, most);
        history.forEachOverwrite(rows.load.checkpointKey(), run,
                                 [&](qint64 by, const Overwrite& overwrite) { reader.takeOverwrite(by, overwrite); });
        if (const auto versions = definition.history ? warehouse->describe(definition.historyName()) : std::nullopt)
            reader.takeHistory(*versions);
        reader.takeSurviving();
    }
    const LoadCounts& counts = rows.load.counts;
    const bool removesRows = rows.removed > 0 || definition.onDelete == DeleteAction::Remove;
    const qint64 written = counts.inserted + counts.updated + counts.healed + (removesRows ? 0 : counts.deleted);
    const qint64 removedBySweep = std::max<qint64>(rows.removed - counts.deleted, 0);
    rows.overwritten = std::max(rows.overwrittenByName, written - removedBySweep - rows.surviving);
    rows.removed = std::max(rows.removed, removesRows ? counts.deleted : 0);
    return rows;
}

QString RunRows::Entry::stateText() const
{
    const std::array texts{tr("As it was written"), tr("Flagged as deleted"), tr("Removed by this run"),
                           tr("Overwritten by run %1"), tr("Removed by run %1")};
    if (state == State::Overwritten && laterRun == 0)
        return tr("Overwritten or removed since");
    return QString(texts.at(std::size_t(state))).replace("%1", QString::number(laterRun));
}

QString RunRows::summary() const
{
    QStringList sentences{
        tr("Run %1 wrote %2 to %3.").arg(QString::number(run), rowsText(surviving + overwritten), load.target)};
    if (removed > 0)
        sentences << tr("It removed %1.").arg(rowsText(removed));
    if (overwritten > 0 && fromHistory > 0)
        sentences << tr("Overwritten or removed since: %1. For %2, the table's history still has what this run wrote.")
                         .arg(rowsText(overwritten), rowsText(fromHistory));
    else if (overwritten > 0)
        sentences << tr("Overwritten or removed since: %1. The warehouse no longer has what this run wrote there.")
                         .arg(rowsText(overwritten));
    else if (surviving > 0)
        sentences << tr("None has been overwritten since.");
    if (overwritten > overwrittenByName && fromHistory == 0)
        sentences << tr("Of those, %1 cannot be listed. A later load remembers only %2 of the keys that it overwrites, "
                        "and none if it replaces or recomputes rows.")
                         .arg(number(overwritten - overwrittenByName), number(Overwrite::mostPerLoad));
    return sentences.join(' ');
}

} // namespace dd
