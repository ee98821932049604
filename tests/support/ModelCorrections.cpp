#include "tests/support/ModelCorrections.h"

#include "models/admin/RefreshValue.h"
#include "models/admin/Undo.h"
#include "models/core/Result.h"
#include "models/state/Checkpoint.h"
#include "models/state/LoadRecord.h"
#include "models/state/Repository.h"
#include "models/verify/Backfill.h"
#include "models/window/Stamp.h"
#include "tests/support/Cli.h"
#include "tests/support/RowOracle.h"

#include <QElapsedTimer>
#include <QTest>

namespace dd::test {

QStringList ModelCorrections::stateOf(int datasource) const
{
    const Features& features = m_features;
    const QString own = features.shared ? QString(" WHERE DATASOURCE_NUM_ID = %1").arg(datasource) : QString();
    const QString flag = features.isMerge() && !features.removesDeleted ? ", DELETE_FLG" : "";
    QStringList queries{"SELECT id, 'target', v, ver, ts, ETL_PROC_WID" + flag + " FROM W_T" + own};
    if (features.history)
        queries << "SELECT id, 'history', v, ver, VALID_FROM, VALID_TO, CURRENT_FLG, DELETE_FLG, ROW_WID, "
                   "CLOSED_PROC_WID FROM W_T_HIST"
                       + own;
    if (features.changeLog && !m_mayBeRefused)
        queries << "SELECT id, 'log', v, ver, SUM(CHANGE_SIGN) FROM W_T_CHG" + own
                       + " GROUP BY id, v, ver HAVING SUM(CHANGE_SIGN) <> 0";
    QStringList lines;
    for (const QString& query : std::as_const(queries))
        lines += m_rig.warehouse(query).split(';', Qt::SkipEmptyParts);
    lines.sort();
    return lines;
}

void ModelCorrections::noteState()
{
    const Repository repository(m_rig.analyst.get());
    const auto checkpoint = repository.id() ? repository.checkpointOf(m_rig.table().checkpointKey()) : std::nullopt;
    if (checkpoint && checkpoint->target.lastRun > 0 && m_features.warehouse != Backend::Trino)
        m_statesBefore[repository.nextRunNumber()] = stateOf(1);
}

void ModelCorrections::forgetStates()
{
    for (auto& [run, state] : m_statesBefore)
        state.reset();
    expectRefusals();
}

void ModelCorrections::forgetRow(const QString& id)
{
    for (auto& [run, state] : m_statesBefore) {
        if (state)
            state->removeIf([&](const QString& line) { return line.startsWith(id + '|'); });
    }
}

void ModelCorrections::startAndKill(const QStringList& arguments)
{
    static qint64 usualMilliseconds = 50; // It follows the machine, so that the kills fall within the work.
    QElapsedTimer timer;
    timer.start();
    Cli cli(arguments, {QString("DELTADESK_HASH_KEY=") + RowOracle::hashKey});
    const bool hasFinished = cli.process.waitForFinished(int(usualMilliseconds * m_roll(40, 100) / 100));
    usualMilliseconds = hasFinished ? timer.elapsed() : usualMilliseconds * 9 / 8 + 1;
    cli.process.kill();
    cli.process.waitForFinished();
    const auto isFree = [this] {
        return !errorOf([this] { Repository(m_rig.analyst.get()).lockTarget(m_rig.table().targetName()); })
               && m_rig.history().liveRuns().empty();
    };
    QVERIFY(QTest::qWaitFor(isFree, 30'000));
}

ModelCorrections::Outcome ModelCorrections::undo()
{
    if (m_statesBefore.empty())
        return {"nothing to undo"};
    const LoadRecords records(*m_rig.analyst, m_rig.table().checkpointKey());
    std::vector<qint64> runs;
    for (const auto& [run, state] : m_statesBefore) {
        const std::optional<LoadRecord> record = records.of(run);
        if (record && record->undoneBy == 0 && m_rig.history().run(run).tables.front().correction() != Correction::Undo)
            runs.push_back(run);
    }
    if (runs.empty())
        return {"nothing to undo"};
    const qint64 run = runs.at(m_roll(0, int(runs.size()) - 1));
    const QStringList before = stateOf(1);
    const QStringList others = m_features.shared ? stateOf(2) : QStringList();
    Outcome outcome{QString("undo run %1").arg(run)};
    if (m_roll(0, 3) == 0) {
        outcome.step += ", killed first";
        startAndKill({"undo", m_rig.save(), "--run", QString::number(run), "--yes"});
    }
    std::optional<Error> refusal;
    if (records.of(run).value().undoneBy == 0) {
        if (stateOf(1) != before)
            outcome.fault = "an undo that was killed has changed rows";
        refusal = errorOf([&] { Undo::perform(m_rig.project, run, {"t"}, true); });
    }

    const auto withoutLog = [this](QStringList lines) {
        lines.removeIf([this](const QString& line) { return m_mayBeRefused && line.contains("|log|"); });
        return lines;
    };
    const QStringList after = stateOf(1);
    const std::optional<QStringList> expected = refusal ? before : m_statesBefore[run];
    outcome.hasChanges = after != before;
    if (refusal)
        outcome.step += " => " + refusal->text();
    if (refusal && !(refusal->text().contains("cannot be undone") && (m_mayBeRefused || !m_features.keepsChanges)))
        outcome.fault = "the undo was refused for no reason";
    if (expected && after != withoutLog(*expected))
        outcome.fault = QString("the undo left\n%1\ninstead of\n%2").arg(after.join('\n'), expected->join('\n'));
    if (m_features.shared && stateOf(2) != others)
        outcome.fault = "the undo changed the other table's rows";
    return outcome;
}

ModelCorrections::Outcome ModelCorrections::backfill()
{
    const bool isByPointer = m_features.load == Features::Load::MergeByPointer;
    const Position end = m_now - m_roll(0, 1) * m_roll(0, 12) * oneDay;
    const int firstVersion = m_roll(0, 4);
    const QString from =
        isByPointer ? QString::number(firstVersion) : stampText(end - m_roll(1, 20) * m_roll(1, 25) * oneDay);
    const QString to = isByPointer ? QString::number(firstVersion + m_roll(0, 12)) : stampText(end);
    Outcome outcome{QString("backfill from %1 to %2").arg(from, to)};
    const std::optional<QString> refresh = readRefresh(m_rig.project, "t");
    if (m_roll(0, 5) == 0 && !m_features.history
        && m_features.warehouse != Backend::Trino) { // A process would date versions by the real clock.
        outcome.step += ", killed first";
        startAndKill({"backfill", m_rig.save(), "t", "--from", from, "--to", to});
    }
    const auto refusal = errorOf(
        [&] { Backfill::perform(m_rig.project, "t", {.from = from, .to = to, .clock = [this] { return m_now; }}); });
    if (readRefresh(m_rig.project, "t") != refresh)
        outcome.fault = "the backfill moved the refresh value";
    if (refusal) {
        outcome.step += " => " + refusal->text();
        if (refusal->kind != Error::Kind::Invalid)
            outcome.fault = "the backfill failed";
        return outcome;
    }
    // An append may have earlier forms of a row outside the range, and a row that has left the filter is not read.
    if (m_features.isAppend())
        return outcome;
    const QString range = isByPointer ? QString("ver BETWEEN %1 AND %2").arg(from, to)
                                      : QString("ts BETWEEN '%1' AND '%2'").arg(from, to);
    const QString filter = m_rig.table().filter;
    outcome.rightIds = m_rig.source("SELECT id FROM t WHERE " + range + (filter.isEmpty() ? "" : " AND " + filter))
                           .split(';', Qt::SkipEmptyParts);
    return outcome;
}

} // namespace dd::test
