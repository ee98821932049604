#include "models/verify/FindingsList.h"

#include "models/preview/CsvFile.h"
#include "models/state/Record.h"

namespace dd {

QString summaryOfAll(std::span<const Verification> results)
{
    Verification sum;
    qint64 compared = 0;
    qint64 affected = 0;
    for (const Verification& result : results) {
        if (result.skipped || result.view == Verification::View::Narrowed)
            continue;
        ++compared;
        affected += qint64(result.counts.wrong() > 0);
        sum.counts += result.counts;
        sum.view = std::max(sum.view, result.view);
        sum.isInconclusive |= result.isInconclusive;
    }
    const auto tables = [](qint64 count) { return counted(count, "%1 table", "%1 tables"); };
    QStringList sentences;
    if (compared > 0)
        sentences << (affected > 0 ? tr("%1 compared, %2 with findings.").arg(tables(compared), number(affected))
                                   : tr("%1 compared.").arg(tables(compared)))
                  << sum.summary();
    if (compared < std::ssize(results))
        sentences << tr("Not verified: %1.").arg(tables(std::ssize(results) - compared));
    return sentences.join(' ');
}

void exportFindings(const QString& path, std::span<const Verification> results)
{
    CsvFile file(path, {"table", "kind", "key", "delta", "cause", "columns", "repaired"});
    for (const Verification& result : results) {
        for (const WrongRow& row : result.rows) {
            const bool isRepaired = result.repairedBy > 0 || !row.isOpen;
            file.write({result.table, flawNames.of(row.flaw), row.key.join(", "), row.delta, causeNames.of(row.cause),
                        textOrNull(row.columns.join(", ")), QString(isRepaired ? "yes" : "no")});
        }
    }
    file.finish();
}

} // namespace dd
