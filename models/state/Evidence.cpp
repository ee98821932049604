#include "models/state/Evidence.h"

namespace dd {

QString ageText(Position age)
{
    if (age < oneMinute)
        return tr("just now");
    const Position unit = age >= 2 * oneDay ? oneDay : age >= oneHour ? oneHour : oneMinute;
    return tr("%1 ago").arg(Limit{floorTo(age, unit)}.label(DeltaKind::Timestamp));
}

Evidence Evidence::of(const Project& project, const TableDefinition& table, const Checkpoint& checkpoint,
                      const std::optional<Verification>& verification)
{
    const SweepPeriod sweep = table.sweepPeriod(project.settings);
    const Proof& proof = checkpoint.proof;
    const Slice& oldest = proof.oldest();
    Evidence evidence{.provenAt = oldest.comparedAt,
                      .prover = oldest.comparedBy == proof.fullLoadRun ? Prover::FullLoad : Prover::Sweep,
                      .comparedSinceRun = std::max(oldest.comparedBy, checkpoint.lastFullRun),
                      .sweep = sweep,
                      .lastSwept = proof.sweptSince};
    const qint64 verifiedAfter = verification ? verification->afterRun : -1;
    for (const Slice& slice : proof.slices) {
        evidence.leftBySweep += slice.comparedBy > verifiedAfter ? slice.leftWrong : 0;
        if (proof.sweptSince)
            evidence.lastSwept = std::max(evidence.lastSwept, slice.comparedAt);
    }
    if (verification && verifiedAfter >= evidence.comparedSinceRun) {
        evidence.provenAt = instantOf(verification->time);
        evidence.prover = Prover::Verify;
        if (verification->counts.open() > 0)
            evidence.wrongByVerify = verification;
    }
    if (evidence.wrongRows() > 0)
        evidence.provenAt.reset();
    // The oldest slice is renewed by the run that falls due, which may start a little later than the last one did.
    const Position life = sweep.isOn() ? sweep.period.length + sweep.period.length / 24 : oneDay;
    evidence.freshUntil = evidence.provenAt.value_or(0) + life;
    return evidence;
}

std::optional<Position> Evidence::healedBy(Position now) const
{
    if (!sweep.isOn())
        return std::nullopt;
    return std::max(now, std::min(lastSwept.value_or(now), now) + sweep.period.length);
}

QString Evidence::wrongText() const
{
    QStringList sentences;
    if (wrongByVerify) {
        const VerifyCounts& counts = wrongByVerify->counts;
        sentences << tr("Verify found wrong rows on %1: %2.")
                         .arg(momentText(instantOf(wrongByVerify->time)), counts.wrongText());
        if (counts.repaired > 0)
            sentences << tr("Runs have since put %1 of them right.").arg(number(counts.repaired));
    }
    if (leftBySweep > 0)
        sentences << tr("The sweep found %1 wrong, and removes none from an append: repair the table.")
                         .arg(rowsText(leftBySweep));
    return sentences.join(' ');
}

QString Evidence::text(Position now) const
{
    if (wrongRows() > 0)
        return wrongText();
    if (!provenAt)
        return tr("No comparison of every row is on record.");
    const std::array forms{tr("A full load last matched every row on %1."), tr("Verify last matched every row on %1."),
                           tr("The sweep has matched every row since %1.")};
    const bool isInThePast = *provenAt < now + oneMinute; // A run may have pretended that it was later.
    return forms.at(std::size_t(prover))
        .arg(momentText(*provenAt) + (isInThePast ? " (" + ageText(now - *provenAt) + ')' : QString()));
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
