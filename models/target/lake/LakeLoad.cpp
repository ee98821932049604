#include "models/target/lake/LakeLoad.h"

#include "models/core/Result.h"
#include "models/target/TargetSchema.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <numeric>

namespace dd {

LakeLoad::LakeLoad(Transfer& transfer)
    : Destination(transfer), m_lake(*transfer.warehouse().lake()), m_before(transfer.plan.target), m_target(m_before),
      m_sql(m_target, transfer.run), m_journal(m_lake, transfer.plan.definition())
{
    m_target.found.hasFlag = m_before.found.hasFlag || m_before.flagsDeletes;
}

LakeLoad::~LakeLoad()
{
    m_lake.labelStatements({});
    const Connection::Uninterrupted shield(m_lake);
    const Connection::Uninterrupted repositoryShield(m_lake.repository());
    try {
        if (!m_label.isEmpty())
            m_journal.recover(LakeJournal::Half::Leave);
    } catch (...) {
        // The next run does it.
    }
}

void LakeLoad::receive(ChangeSource& changes)
{
    if (m_before.fault && m_before.found.isAheadOfRepository) // Not even a repair may hide that.
        throw Error(*m_before.fault);
    m_changes = &changes;
    Columns columns = m_target.loaded;
    columns.push_back({m_sql.latenessColumn(), ColumnType::plain(ColumnType::Family::Integer)});
    m_rows.emplace(m_lake, columns, m_target.append ? std::vector<std::size_t>() : m_transfer.plan.source.keyIndexes());
    if (!m_before.found.exists) { // They need not wait.
        announce();
        m_rows->stageAs(m_label + LakeJournal::rowsSuffix);
    }

    const auto openEvidence = [&] {
        std::vector<std::size_t> keyIndexes(m_target.append ? 0 : m_target.key.size());
        std::iota(keyIndexes.begin(), keyIndexes.end(), 0);
        return m_evidence.emplace(m_lake, m_target.append ? m_target.loaded : m_target.key, keyIndexes).writer();
    };
    m_received = changes.read({.openRows = [&] { return RowIntake(m_rows->writer(), m_target.loaded.size()); },
                               .openEvidence = openEvidence});
    m_counts.extracted = m_received.rows;
    // Versions follow one another even where the clock does not.
    m_time = std::max(m_transfer.now(), m_before.found.historyAt.value_or(lowestPosition) + 1);
}

bool LakeLoad::isPlainFirstLoad() const
{
    return !m_before.found.exists && !m_target.logsChanges && !m_target.history;
}

LakeMarks LakeLoad::marksAfterwards() const
{
    const TablePlan& plan = m_transfer.plan;
    LakeMarks marks = plan.checkpoint.value_or(Checkpoint()).lake.value_or(LakeMarks());
    marks.unfinished.reset();
    // The same rows would make another target under other settings.
    const QByteArray settings = QJsonDocument(plan.settings.toJson()).toJson()
                                + m_lake.dialect().definitions(m_target.loaded).toUtf8()
                                + QByteArray::number(int(m_target.flagsDeletes));
    const QString seal = QCryptographicHash::hash(settings, QCryptographicHash::Sha256).toHex().left(16) + ' ';
    marks.rowsDigest = m_changes->isComplete() ? seal + m_rows.value().rowsDigest() : QString();
    return marks;
}

Checkpoint LakeLoad::checkpointAfterwards(Checkpoint next) const
{
    m_changes->advance(next);
    m_before.describeIn(next);
    if (m_target.history)
        next.historyAt = m_time;
    next.lake = marksAfterwards();
    return next;
}

/// Found out by reading alone, so that an idle table writes nothing to the lake.
bool LakeLoad::changesNothing()
{
    if (!TargetSchema(m_before).isUpToDate() || m_changes->areCorrections())
        return false;
    const LakeMarks was = m_transfer.plan.checkpoint.value().lake.value_or(LakeMarks());
    const LakeMarks is = marksAfterwards();
    const bool isAsItWasLeft = was.snapshots == m_before.found.snapshots;
    if (m_changes->isComplete()) // A full load that was asked for looks at every row.
        return m_transfer.plan.definition().deltaKind == DeltaKind::None && isAsItWasLeft
               && was.rowsDigest == is.rowsDigest;

    if (m_evidence && m_evidence->size() > 0)
        return false;
    const bool mayPurge = m_target.found.hasFlag && !m_target.flagsDeletes;
    if (m_target.append || (m_received.rows == 0 && !mayPurge))
        return m_received.rows == 0;
    return !m_rows.value().hasBatch([this](const QString& rows) {
        const auto hasRows = [this](const QString& select) {
            return !m_lake.firstRows("SELECT 1 FROM (" + select + ')', 1).empty();
        };
        return hasRows(m_sql.changes({rows})) || (m_target.history && hasRows(m_sql.versions({rows})));
    });
}

/// Before anything is written to the lake.
void LakeLoad::announce()
{
    if (!m_label.isEmpty())
        return;
    TablePlan& plan = m_transfer.plan;
    Repository(&m_lake).checkUnchanged(plan.definition().checkpointKey(), plan.checkpoint);
    Checkpoint checkpoint = plan.checkpoint.value_or(Checkpoint{.token = randomToken(), .settings = plan.settings});
    checkpoint.lake = checkpoint.lake.value_or(LakeMarks());
    checkpoint.lake->unfinished = {.label = "w_etl_work_" + randomToken().left(16), .run = m_transfer.run};
    m_journal.note(checkpoint);
    plan.checkpoint = checkpoint;
    m_label = unfinished().label;
    m_lake.labelStatements(m_label);
}

/// From here on the load takes place, whoever finishes it.
void LakeLoad::decide()
{
    const Checkpoint& checkpoint = m_transfer.plan.checkpoint.value();
    unfinished().checkpoint = checkpointAfterwards(checkpoint).toText();
    unfinished().stage = UnfinishedLoad::Stage::Decided;
    m_journal.note(checkpoint);
}

void LakeLoad::load()
{
    TablePlan& plan = m_transfer.plan;
    const TargetSchema schema(m_before);
    announce();
    m_rows.value().stageAs(m_label + LakeJournal::rowsSuffix);
    if (m_evidence)
        m_evidence->stageAs(m_label + LakeJournal::keysSuffix);
    const TrinoLoadSql::Input input{.rows = m_rows->select(),
                                    .evidence = m_evidence ? m_evidence->select() : QString(),
                                    .deletes = m_changes->deleteInput(),
                                    .isComplete = m_changes->isComplete(),
                                    .isRepair = m_changes->areCorrections() || m_received.hasCorrections};
    if (m_target.keysMayCollide())
        m_target.refuseRepeatedKeys(m_lake, '(' + input.rows + ')');

    if (isPlainFirstLoad()) { // The one statement needs no repeating: the table is there, or it is not.
        schema.claim(m_lake, plan.definition().checkpointKey(), plan.checkpoint, plan.settings);
        m_counts.inserted = m_received.rows;
        reportCounts(m_counts);
        decide();
        m_lake.execute(m_sql.creation(input.rows));
    } else {
        schema.prepare(m_lake, plan.definition().checkpointKey(), plan.checkpoint, plan.settings);
        unfinished().before = schema.isUpToDate() ? m_before.found.snapshots
                                                  : m_journal.snapshotsOf({"there", m_target.logsChanges ? "there" : "",
                                                                           m_target.history ? "there" : ""});
        m_target.append ? planAppend(input) : planMerge(input);
        if (m_target.history)
            planHistory(input);
        decide();
    }
    m_next = m_journal.apply(plan.checkpoint.value());

    m_rows->discard();
    if (m_evidence)
        m_evidence->discard();
    for (const QString& table : std::as_const(unfinished().workTables))
        m_lake.execute(m_lake.dialect().dropIfExists("TABLE", {{}, table}));
}

std::unique_ptr<Transaction> LakeLoad::beginCommit()
{
    if (changesNothing()) {
        m_counts.unchanged = m_received.rows;
        reportCounts(m_counts);
        m_next = checkpointAfterwards(m_transfer.plan.checkpoint.value());
        if (m_next.lake.value().snapshots != m_before.found.snapshots)
            m_journal.mark(m_next, m_before.found.snapshots);
    } else {
        load();
    }
    return Destination::beginCommit();
}

void LakeLoad::apply(Checkpoint& checkpoint)
{
    checkpoint = m_next;
}

} // namespace dd
