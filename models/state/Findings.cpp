#include "models/state/Findings.h"

namespace dd {

QString flawLabel(Flaw flaw)
{
    return QStringView(u"▼≠✖").at(int(flaw))
           + (' ' + std::array{tr("Missing"), tr("Different"), tr("Extra")}.at(std::size_t(flaw)));
}

QString causeText(Cause cause)
{
    const std::array texts{tr("Stamped before the window"),
                           tr("Changed without a stamp, or edited in the warehouse"),
                           tr("Has no delta value, and append never loads such a row"),
                           tr("Loaded once, then removed from the warehouse"),
                           tr("Deleted without firing the trigger, or added in the warehouse"),
                           tr("Gone from the source, and the table ignores deletes"),
                           tr("Left the filter without a stamp"),
                           tr("Changed or deleted in the source after it was appended"),
                           tr("More often in the warehouse than in the source")};
    return texts.at(std::size_t(cause));
}

VerifyCounts& VerifyCounts::operator+=(const VerifyCounts& other)
{
    equal += other.equal;
    missing += other.missing;
    different += other.different;
    extra += other.extra;
    pending += other.pending;
    repaired += other.repaired;
    return *this;
}

QString VerifyCounts::wrongText() const
{
    QStringList parts;
    for (const auto& [count, form] :
         {std::pair(missing, tr("%1 missing")), {different, tr("%1 different")}, {extra, tr("%1 extra")}}) {
        if (count > 0)
            parts << form.arg(number(count));
    }
    return parts.join(", ");
}

QString Verification::summary() const
{
    if (skipped)
        return tr("Not verified.");
    const QString rest =
        counts.pending > 0
            ? tr("%1 equal, and %2 waiting for the next run.").arg(rowsText(counts.equal), number(counts.pending))
            : tr("%1 equal.").arg(rowsText(counts.equal));
    if (view == View::Narrowed)
        return tr("Not proven: row security may hide rows that were loaded. %1")
            .arg(tr("%1 equal.").arg(rowsText(counts.equal)));
    if (counts.wrong() == 0 && isInconclusive)
        return tr("Not proven yet: %1").arg(rest);
    if (counts.wrong() == 0 && view == View::Accepted)
        return tr("Of the rows that the account may see, none is lost: %1").arg(rest);
    if (counts.wrong() == 0)
        return tr("Nothing is lost: %1").arg(rest);
    const QString wrong = counts.open() == 0 ? counted(counts.wrong(), "%1 row was wrong and is repaired",
                                                       "%1 rows were wrong and are repaired")
                                             : counted(counts.wrong(), "%1 row is wrong", "%1 rows are wrong");
    return QString("%1: %2. %3").arg(wrong, counts.wrongText(), rest);
}

} // namespace dd
