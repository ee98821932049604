#include "models/target/lake/LakeLoad.h"

#include "models/target/TargetSchema.h"
#include "models/target/VersionTimes.h"
#include "models/target/lake/LakeChanges.h"
#include "models/target/lake/LakeInspection.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <numeric>

namespace dd {

LakeLoad::LakeLoad(const LoadContext& context)
    : m_context(context), m_lake(asLake(context.warehouse)), m_before(context.target), m_target(m_before),
      m_sql(m_target, context.run), m_journal(m_lake, context.table)
{
    m_target.found.hasFlag = m_before.found.hasFlag || m_before.flagsDeletes;
}

LakeLoad::~LakeLoad()
{
    m_lake.labelStatements({});
    const Connection::Uninterrupted shield(m_lake);
    const Connection::Uninterrupted repositoryShield(m_lake.repository());
    try {
        if (isAnnounced())
            m_journal.recover(LakeJournal::Half::Leave);
    } catch (...) {
        // The next run does it.
    }
}

void LakeLoad::open()
{
    if (m_before.fault && m_before.found.isAheadOfRepository) // Not even a repair may hide that.
        throw Error(*m_before.fault);
    Columns columns = m_target.loaded;
    columns.push_back({m_sql.latenessColumn(), ColumnType::plain(ColumnType::Family::Integer)});
    if (const auto versionTime = versionTimeColumn(m_target))
        columns.push_back(*versionTime);
    m_rows.emplace(m_lake, columns, m_target.append ? Columns() : m_target.key);
    if (!m_before.found.exists) { // The rows need not wait, since all of them are new.
        announce();
        m_rows->stageAs(m_entry.label + LakeJournal::rowsSuffix);
    }
}

std::unique_ptr<BatchWriter> LakeLoad::openRows()
{
    return withVersionTimes(m_rows.value().writer(), m_context);
}

std::unique_ptr<BatchWriter> LakeLoad::openDeletes(DeleteInput form)
{
    if (form == DeleteInput::UnwantedRows)
        return m_deletes.emplace(m_lake, m_target.loaded, Columns()).writer();
    return m_deletes.emplace(m_lake, m_target.key, m_target.key).writer();
}

void LakeLoad::close(const LoadInput& input)
{
    m_input.changes = input.changes;
    m_time = m_before.nextVersionTime(input.time);
    m_versionClockOffset = input.versionClockOffset;
    m_result.counts.extracted = input.changes.rows;
}

bool LakeLoad::isPlainFirstLoad() const
{
    return !m_before.found.exists && !m_target.logsChanges && !m_target.history;
}

LakeMarks LakeLoad::marksAfterwards() const
{
    LakeMarks marks = LakeMarks::of(m_context.checkpoint.getOrNew().target);
    marks.unfinished.reset();
    // The same rows would make another target under other settings.
    const QByteArray settings = QJsonDocument(m_context.checkpoint.settings().toJson()).toJson()
                                + m_lake.dialect().definitions(m_target.loaded).toUtf8()
                                + QByteArray::number(int(m_target.flagsDeletes));
    const QString seal = QCryptographicHash::hash(settings, QCryptographicHash::Sha256).toHex().left(16) + ' ';
    marks.rowsDigest = m_input.changes.isComplete ? seal + m_rows.value().rowsDigest() : QString();
    return marks;
}

/// It finds out by reading alone, so that an idle table writes nothing to the lake.
bool LakeLoad::changesNothing()
{
    const ChangeSet& changes = m_input.changes;
    if (!TargetSchema(m_before).isUpToDate() || changes.isRepair)
        return false;
    if (changes.isComplete) { // A full load that was asked for looks at every row.
        const bool hasSameRows =
            LakeMarks::of(m_context.checkpoint.get().value().target).rowsDigest == marksAfterwards().rowsDigest;
        return m_context.table.isReadWhole() && m_before.found.isUntouched && hasSameRows;
    }
    if (m_deletes && m_deletes->size() > 0)
        return false;
    const bool mayPurge = m_target.found.hasFlag && !m_target.flagsDeletes;
    if (m_target.append || (changes.rows == 0 && !mayPurge))
        return changes.rows == 0;
    return !m_rows.value().hasBatch([this](const QString& rows) {
        const auto hasRows = [this](const QString& select) {
            return !m_lake.firstRows("SELECT 1 FROM (" + select + ')', 1).empty();
        };
        return hasRows(m_sql.changes({rows})) || (m_target.history && hasRows(m_sql.versions({rows})));
    });
}

/// Call it before anything is written to the lake.
void LakeLoad::announce()
{
    if (isAnnounced())
        return;
    m_context.checkpoint.checkUnchanged();
    m_entry = {.label = "w_etl_work_" + randomToken().left(16), .run = m_context.run};
    try {
        storeEntry();
    } catch (...) {
        m_entry = {}; // There is nothing to take back, and the journal may be another run's.
        throw;
    }
    m_lake.labelStatements(m_entry.label);
}

Checkpoint LakeLoad::storeEntry()
{
    Checkpoint checkpoint = m_context.checkpoint.getOrNew();
    m_journal.note(checkpoint, m_entry);
    m_context.checkpoint.noteCommitted(checkpoint);
    return checkpoint;
}

void LakeLoad::prepare()
{
    m_changesNothing = changesNothing();
    if (m_changesNothing) {
        m_result.counts.unchanged = m_input.changes.rows;
        return;
    }
    announce();
    m_rows.value().stageAs(m_entry.label + LakeJournal::rowsSuffix);
    if (m_deletes)
        m_deletes->stageAs(m_entry.label + LakeJournal::keysSuffix);
    m_input.rows = m_rows->select();
    m_input.deletes = m_deletes ? m_deletes->select() : QString();
    if (m_target.keysMayCollide())
        m_target.refuseRepeatedKeys(m_lake, '(' + m_input.rows + ')');

    if (isPlainFirstLoad()) {
        TargetSchema(m_before).claim(m_lake, m_context.checkpoint, snapshotForgetter(m_before));
        m_result.counts.inserted = m_input.changes.rows;
    } else {
        planChanges();
    }
}

void LakeLoad::planChanges()
{
    const TargetSchema schema(m_before);
    schema.prepare(m_lake, m_context.checkpoint, snapshotForgetter(m_before));
    m_entry.before = schema.isUpToDate()
                         ? m_before.found.snapshots
                         : m_journal.snapshotsOf({true, m_target.logsChanges, m_target.history.has_value()});
    LakeChanges changes(m_context, m_target, m_input, m_entry, m_result);
    if (m_target.append)
        changes.planAppend();
    else
        changes.planMerge();
    if (m_target.history)
        m_newVersions = changes.planHistory(m_time + m_versionClockOffset);
}

void LakeLoad::apply(Checkpoint& next)
{
    m_before.describeIn(next.target);
    if (m_target.history) {
        next.target.historyAt = m_time;
        next.target.lastRowWid += m_newVersions;
    }
    marksAfterwards().storeIn(next.target);
    if (m_changesNothing) {
        if (!m_before.found.isUntouched)
            m_journal.mark(next.target, membersWith(m_before.found.snapshots));
        return;
    }

    // From here on the load takes place, whoever finishes it.
    m_entry.checkpoint = next.toText();
    m_entry.stage = UnfinishedLoad::Stage::Decided;
    const Checkpoint decided = storeEntry();
    if (isPlainFirstLoad()) // This one statement needs no repeating: the table is there, or it is not.
        m_lake.execute(m_sql.creation(m_input.rows));
    next = m_journal.apply(decided);
    dropWorkTables();
}

void LakeLoad::dropWorkTables()
{
    m_rows.value().discard();
    if (m_deletes)
        m_deletes->discard();
    for (const QString& table : std::as_const(m_entry.workTables))
        m_lake.execute(m_lake.dialect().dropIfExists("TABLE", {{}, table}));
}

} // namespace dd
