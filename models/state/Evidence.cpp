#include "models/state/Evidence.h"

#include "models/state/Checkpoint.h"

namespace dd {
namespace {

Message doubtText(Evidence::Doubt doubt)
{
    const std::array texts{
        msg("No comparison of every row is on record."),
        msg("The table's settings or its source have changed since it was last verified."),
        msg("Row security may hide rows from the account, so the table is not verified until that view is accepted."),
        msg("The target is missing from the warehouse."), msg("The target has been emptied since the last run.")};
    return texts.at(std::size_t(doubt));
}

} // namespace

Message ageText(Position age)
{
    if (age < oneMinute)
        return msg("just now");
    if (age < oneHour)
        return countedMsg(age / oneMinute, "%1 minute ago", "%1 minutes ago");
    if (age < 2 * oneDay)
        return countedMsg(age / oneHour, "%1 hour ago", "%1 hours ago");
    return countedMsg(age / oneDay, "%1 day ago", "%1 days ago");
}

Evidence Evidence::of(const Project& project, const TableDefinition& table, const Checkpoint& checkpoint,
                      const std::optional<Verification>& verification)
{
    const Proof& proof = checkpoint.proof;
    const Slice& oldest = proof.oldest();
    const QString settings = settingsDigestOf(project, table);
    const bool awaitsChoice = dd::awaitsDeleteChoice(table, checkpoint);
    Evidence evidence{.provenAt = proof.comparedSince(),
                      .prover = oldest.comparedBy == proof.wholeComparisonRun ? Prover::Run : Prover::Sweep,
                      .undecidedDeletes = awaitsChoice ? checkpoint.cursor.undecidedDeletes : 0,
                      .awaitsDeleteChoice = awaitsChoice,
                      .rowsWithoutRate = checkpoint.target.rowsWithoutRate.value_or(0),
                      .sweep = table.sweepPeriod(project.settings),
                      .lastSwept = proof.sweptSince};
    const qint64 verifiedAfter = verification ? verification->afterRun : -1;
    for (const Slice& slice : proof.slices) {
        evidence.leftBySweep += slice.comparedBy > verifiedAfter ? slice.leftWrong : 0;
        if (proof.sweptSince)
            evidence.lastSwept = std::max(evidence.lastSwept, slice.comparedAt);
    }
    if (proof.settingsDigest != settings)
        evidence.castDoubt(proof.settingsDigest.isEmpty() ? Doubt::None : Doubt::OtherSettings);

    const bool verifyHasLastWord =
        verification && verifiedAfter >= std::max(oldest.comparedBy, checkpoint.cursor.lastFullRun);
    if (verifyHasLastWord) {
        evidence.prover = Prover::Verify;
        evidence.provenAt.reset();
        if (verification->provenFor == proof.sealFor(settings)) {
            evidence.provenAt = instantOf(verification->time);
            evidence.doubt = Doubt::None;
        }
        Verification found = *verification;
        if (awaitsChoice && verifiedAfter >= checkpoint.cursor.keysComparedBy)
            evidence.undecidedDeletes = found.counts.undecided;
        found.counts.extra -= std::exchange(found.counts.undecided, 0);
        if (found.counts.open() > 0)
            evidence.wrongByVerify = found;
    }

    if (checkpoint.cursor.hasUnacceptedView(project.id))
        evidence.castDoubt(Doubt::NarrowView);
    if (evidence.wrongRows() > 0 || checkpoint.cursor.wasReset)
        evidence.provenAt.reset();
    // The oldest slice is renewed by the run that falls due, which may start a little later than the last one did.
    const Position period = evidence.sweep.period.length;
    evidence.freshUntil = evidence.provenAt.value_or(0) + (evidence.sweep.isOn() ? period + period / 24 : oneDay);
    return evidence;
}

void Evidence::castDoubt(Doubt reason, qint64 lost)
{
    provenAt.reset();
    doubt = reason;
    lostRows = lost;
}

qint64 Evidence::wrongRows() const
{
    const qint64 found = (wrongByVerify ? wrongByVerify->counts.open() : 0) + leftBySweep + undecidedDeletes;
    return std::max(found, lostRows);
}

std::optional<Position> Evidence::repairedBy(Position now) const
{
    if (!sweep.isOn())
        return std::nullopt;
    return std::max(now, std::min(lastSwept.value_or(now), now) + sweep.period.length);
}

Message Evidence::wrongRowsMessage() const
{
    if (lostRows > 0)
        return doubtText(doubt);
    Messages sentences;
    if (wrongByVerify) {
        const VerifyCounts& counts = wrongByVerify->counts;
        sentences.push_back(msg("Verify found wrong rows on %1: %2.")
                                .names(momentText(instantOf(wrongByVerify->time)))
                                .arg(counts.wrongMessage()));
        if (counts.repaired > 0)
            sentences.push_back(msg("Repaired since then: %1.").arg(numberMsg(counts.repaired)));
    }
    if (leftBySweep > 0) {
        sentences.push_back(countedMsg(leftBySweep, "A run found %1 wrong row and has not repaired it.",
                                       "A run found %1 wrong rows and has not repaired them."));
        sentences.push_back(msg("Verify the table to see why, and repair it."));
    }
    if (undecidedDeletes > 0)
        sentences.push_back(undecidedDeletesText(undecidedDeletes));
    return joined(sentences);
}

Message Evidence::message(Position now) const
{
    if (wrongRows() > 0)
        return wrongRowsMessage();
    if (!provenAt)
        return doubtText(doubt);
    const std::array forms{msg("A run compared every row with the source on %1."),
                           msg("Verify compared every row with the source on %1."),
                           msg("The sweep has compared every row with the source since %1.")};
    const bool isInThePast = *provenAt < now + oneMinute; // A run may have pretended that it was later.
    const Message age = isInThePast ? " (" + ageText(now - *provenAt) + ')' : Message();
    return forms.at(std::size_t(prover)).arg(Message::ofName(momentText(*provenAt)) + age);
}

Message undecidedDeletesText(qint64 rows)
{
    return countedMsg(rows, "%1 row was deleted in the source and is still live in the warehouse.",
                      "%1 rows were deleted in the source and are still live in the warehouse.")
           + ' ' + msg("Choose whether to apply such deletes or keep the rows, on the Tables tab.")
           + commandHint("deltadesk-cli upgrade");
}

QString momentText(Position instant)
{
    return dateTimeOf(instant).toLocalTime().toString("yyyy-MM-dd HH:mm t");
}

Position instantOf(const QDateTime& time)
{
    return time.toMSecsSinceEpoch() * 1000;
}

QDateTime dateTimeOf(Position instant)
{
    return QDateTime::fromMSecsSinceEpoch(instant / 1000, Qt::UTC);
}

} // namespace dd
