#include "models/verify/RunRows.h"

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
        throw Error::invalid(tr("Run %1 did not have the table %2.").arg(QString::number(run.run), table.name));
    if (table.hasExternalLoader())
        throw Error::invalid(tr("An outside program loads this table, so its rows do not bear the run's number."));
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
        m_privateValues.apply(entry.values);
        for (qsizetype i = 0; i < entry.key.size(); ++i) {
            if (i >= std::ssize(m_keyIndexes) || entry.values[m_keyIndexes[i]].isNull())
                entry.key[i] = "…";
        }
        m_rows.entries.push_back(std::move(entry));
    }

    void takeSurviving()
    {
        const Dialect& sql = m_warehouse.dialect();
        QString from =
            QString(" FROM %1 WHERE %2 = %3").arg(sql.table(m_target.place), runColumn, QString::number(m_rows.run));
        if (m_rows.load.datasource != 0 && findColumn(m_columns, datasourceColumn))
            from += QString(" AND %1 = %2").arg(datasourceColumn, QString::number(m_rows.load.datasource));
        m_rows.surviving = m_warehouse.scalar("SELECT COUNT(*)" + from).integer();
        const QString order =
            m_keyIndexes.empty() ? QString() : " ORDER BY " + sql.list(namesAt(m_columns, m_keyIndexes));
        const Column* flag = findColumn(m_columns, deletedColumn);
        QStringList items;
        for (const Column& column : m_columns)
            items << sql.readable(sql.digestIfLarge(sql.quote(column.name), column.type), column.type);
        for (Row& row :
             m_warehouse.firstRows("SELECT " + items.join(", ") + from + order, m_most - std::ssize(m_rows.entries))) {
            m_privateValues.apply(row);
            showStandIns(row);
            Row key;
            for (const std::size_t index : m_keyIndexes)
                key.push_back(row[index]);
            const bool isFlagged = flag && row[flag - m_columns.data()].text() == "Y";
            m_rows.entries.push_back(
                {isFlagged ? RunRows::State::Flagged : RunRows::State::AsWritten, 0, textsOfKey(key), std::move(row)});
        }
    }

private:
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
    return QString(texts.at(std::size_t(state))).replace("%1", QString::number(laterRun));
}

QString RunRows::summary() const
{
    QStringList sentences{
        tr("Run %1 wrote %2 to %3.").arg(QString::number(run), rowsText(surviving + overwritten), load.target)};
    if (removed > 0)
        sentences << tr("It removed %1.").arg(rowsText(removed));
    if (overwritten > 0)
        sentences << tr("Overwritten or removed since: %1. The warehouse no longer has what this run wrote there.")
                         .arg(rowsText(overwritten));
    else if (surviving > 0)
        sentences << tr("None has been overwritten since.");
    if (overwritten > overwrittenByName)
        sentences << tr("Of those, %1 cannot be named: a later load remembers up to %2 keys, and none if it replaces "
                        "or recomputes rows.")
                         .arg(number(overwritten - overwrittenByName), number(Overwrite::mostPerLoad));
    return sentences.join(' ');
}

} // namespace dd
