#include "models/run/Progress.h"

#include "models/core/Wording.h"
#include "models/run/chunks/ChunkLedger.h"

namespace dd {
namespace {

QString roughly(std::chrono::seconds left)
{
    using namespace std::chrono;
    if (left < seconds(90))
        return tr("about %1 s left").arg(left.count());
    const auto whole = round<minutes>(left).count();
    return whole < 90 ? tr("about %1 min left").arg(whole)
                      : tr("about %1 h %2 min left").arg(whole / 60).arg(whole % 60);
}

} // namespace

Progress Progress::towards(const ExpectedRows& expected, qint64 rows)
{
    if (expected.isEstimate && rows > expected.count)
        return {rows};
    return {.rows = rows, .total = std::max(expected.count, rows), .isTotalAnEstimate = expected.isEstimate};
}

QString Progress::text() const
{
    if (!total)
        return rowsText(rows);
    const QString form = isTotalAnEstimate ? tr("%1 of about %2", "a count, of roughly so many rows")
                                           : tr("%1 of %2", "a count, of so many rows");
    const QString share = form.arg(number(rows), rowsText(*total));
    return left ? share + ", " + roughly(*left) : share;
}

} // namespace dd
