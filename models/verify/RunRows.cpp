#include "models/verify/RunRows.h"

#include "models/state/Databases.h"
#include "models/state/LoadRecord.h"
#include "models/verify/RunRowsReader.h"

namespace dd {

namespace {

TableReport loadOf(const RunReport& run, const TableDefinition& table)
{
    // A correction is a task, with the table's target.
    const auto load = std::ranges::find_if(
        run.tables, [&](const TableReport& task) { return sameName(task.checkpointKey(), table.checkpointKey()); });
    if (load == run.tables.end())
        throw Error::invalid(tr("Run %1 did not include the table %2.").arg(QString::number(run.run), table.name));
    if (table.hasExternalLoader())
        throw Error::invalid(tr("An external loader loads this table, so its rows do not have the run's number."));
    return *load;
}

} // namespace

RunRows RunRows::read(const Project& project, qint64 run, const QString& table, qint64 most,
                      const Cancellation& cancellation, std::optional<Verdict> only)
{
    const TableDefinition& definition = project.table(table);
    const auto warehouse = openWarehouse(project, cancellation);
    const RunHistory history(warehouse.get(), project.id);
    RunRows rows{.run = run, .load = loadOf(history.run(run), definition)};
    const LoadRecord record = LoadRecords(*warehouse, definition.checkpointKey()).of(run).value_or(LoadRecord());
    rows.changedColumns = rows.load.held ? rows.load.held->columns : record.columns;
    rows.hasKeptChanges = record.keptChanges.has_value();
    if (const auto target = warehouse->describe(rows.load.target)) {
        const Snapshot snapshot(*warehouse, warehouse->dialect().table(target->place));
        const bool hasOnlyNewRows = record.isFirstLoad || !definition.isMerge();
        readRunRows(rows, {project, definition, *warehouse, history, *target, most, only, hasOnlyNewRows});
    }
    const LoadCounts& counts = rows.load.counts;
    if (rows.load.correction() == Correction::Undo) {
        rows.removed = counts.deleted;
        return rows;
    }
    const bool removesRows = rows.removed > 0 || definition.onDelete == DeleteAction::Remove;
    const qint64 written = counts.inserted + counts.updated + counts.healed + (removesRows ? 0 : counts.deleted);
    const qint64 removedBySweep = std::max<qint64>(rows.removed - counts.deleted, 0);
    rows.overwritten =
        std::max(rows.overwritten, written - (definition.isMerge() ? removedBySweep : 0) - rows.surviving);
    rows.removed = std::max(rows.removed, removesRows ? counts.deleted : 0);
    return rows;
}

QString RunRows::Entry::stateText() const
{
    const std::array texts{tr("As it was written"),
                           tr("Flagged as deleted"),
                           tr("Removed by this run"),
                           tr("Overwritten by run %1"),
                           tr("Removed by run %1"),
                           tr("Held for review"),
                           tr("Restored")};
    if (state == State::Overwritten && laterRun == 0)
        return tr("Overwritten or removed since");
    return QString(texts.at(std::size_t(state))).replace("%1", QString::number(laterRun));
}

RunRows::Cell RunRows::cellOf(const Entry& entry, qsizetype column) const
{
    const Value& value = entry.values[column];
    const bool isKnown = entry.hasValues && !(entry.isFromHistory && notInHistory.contains(columns[column]));
    const std::optional<Value> earlier = entry.before ? std::optional((*entry.before)[column]) : std::nullopt;
    if (isKnown)
        return {!earlier || earlier->optionalText() == value.optionalText() ? std::nullopt : earlier, value};
    if (entry.verdict == Verdict::Deleted && earlier)
        return {.value = earlier};
    return {.value = value.isNull() ? std::nullopt : std::optional(value)};
}

qint64 RunRows::total() const
{
    const LoadCounts& counts = load.attemptedCounts();
    if (load.held || load.correction() == Correction::Undo)
        return counts.inserted + counts.updated + counts.deleted;
    return surviving + overwritten + removed;
}

QString RunRows::summary() const
{
    if (load.held && !load.hasLoaded())
        return load.held->sizeMessage(load.target).text() + ' ' + tr("None of them was loaded.");
    if (load.correction() == Correction::Undo)
        return tr("Run %1 restored %2 in %3, and removed %4.")
            .arg(QString::number(run), rowsText(load.counts.inserted + load.counts.updated), load.target,
                 number(removed));
    QStringList sentences{
        tr("Run %1 wrote %2 to %3.").arg(QString::number(run), rowsText(surviving + overwritten), load.target)};
    if (removed > 0)
        sentences << tr("It removed %1.").arg(rowsText(removed));
    if (load.undoneBy > 0)
        sentences << tr("Run %1 has undone it.").arg(load.undoneBy);
    else if (overwritten > 0)
        sentences << tr("Overwritten or removed since: %1.").arg(rowsText(overwritten));
    else if (surviving > 0)
        sentences << tr("None has been overwritten since.");
    if (!hasKeptChanges && load.counts.updated + load.counts.deleted + load.counts.late > 0)
        sentences << tr("Its changes are not kept, so the earlier values of its rows are not known.");
    if (overwritten > 0 && !canListOverwritten && fromHistory == 0)
        sentences << tr("Those cannot be listed, because the changes of the later runs are not kept.");
    if (overwritten > 0 && fromHistory > 0)
        sentences << tr("For %1, the table's history still has what this run wrote.").arg(rowsText(fromHistory));
    return sentences.join(' ');
}

} // namespace dd
