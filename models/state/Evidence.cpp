#include "models/state/Evidence.h"

namespace dd {
namespace {

QString doubtText(Evidence::Doubt doubt)
{
    const std::array texts{
        tr("No comparison of every row is on record."),
        tr("The table's settings or its source have changed since it was last verified."),
        tr("Row security may hide rows from the account, so the table is not verified until that view is accepted."),
        tr("The target is missing from the warehouse."), tr("The target has been emptied since the last run.")};
    return texts.at(std::size_t(doubt));
}

} // namespace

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
        evidence.castDoubt(proof.isOfFormat2() ? Doubt::None : Doubt::OtherSettings);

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

QString Evidence::wrongText() const
{
    if (lostRows > 0)
        return doubtText(doubt);
    QStringList sentences;
    if (wrongByVerify) {
        const VerifyCounts& counts = wrongByVerify->counts;
        sentences << tr("Verify found wrong rows on %1: %2.")
                         .arg(momentText(instantOf(wrongByVerify->time)), counts.wrongText());
        if (counts.repaired > 0)
            sentences << tr("Repaired since then: %1.").arg(number(counts.repaired));
    }
    if (leftBySweep > 0)
        sentences << counted(leftBySweep, "A run found %1 wrong row and has not repaired it.",
                             "A run found %1 wrong rows and has not repaired them.")
                         + ' ' + tr("Verify the table to see why, and repair it.");
    if (undecidedDeletes > 0)
        sentences << undecidedDeletesText(undecidedDeletes);
    return sentences.join(' ');
}

QString Evidence::text(Position now) const
{
    if (wrongRows() > 0)
        return wrongText();
    if (!provenAt)
        return doubtText(doubt);
    const std::array forms{tr("A run compared every row with the source on %1."),
                           tr("Verify compared every row with the source on %1."),
                           tr("The sweep has compared every row with the source since %1.")};
    const bool isInThePast = *provenAt < now + oneMinute; // A run may have pretended that it was later.
    return forms.at(std::size_t(prover))
        .arg(momentText(*provenAt) + (isInThePast ? " (" + ageText(now - *provenAt) + ')' : QString()));
}

QString undecidedDeletesText(qint64 rows)
{
    return counted(rows, "%1 row was deleted in the source and is still live in the warehouse.",
                   "%1 rows were deleted in the source and are still live in the warehouse.")
           + ' '
           + tr("Choose whether to apply such deletes or keep the rows, on the Tables tab or with deltadesk-cli "
                "upgrade.");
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
