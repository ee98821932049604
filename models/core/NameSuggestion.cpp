#include "models/core/NameSuggestion.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace dd {
namespace {

/// The number of characters to insert, remove, replace or swap with a neighbour.
qsizetype slipsBetween(const QString& a, const QString& b)
{
    std::vector<qsizetype> beforeLast(b.size() + 1);
    std::vector<qsizetype> last(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        std::swap(beforeLast, last);
        std::swap(last, row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], beforeLast[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

Message suggestionFor(const QString& typed, const QStringList& names)
{
    const QString wanted = typed.trimmed().toCaseFolded();
    const qsizetype mostSlips = std::clamp<qsizetype>(wanted.size() / 3, 1, 3);
    QString nearest;
    qsizetype fewest = mostSlips + 2;
    for (const QString& name : names) {
        const QString folded = name.toCaseFolded();
        qsizetype slips = fewest;
        if (std::abs(folded.size() - wanted.size()) <= mostSlips)
            slips = slipsBetween(wanted, folded);
        if (slips > mostSlips) // A name that has only lost a prefix or an ending comes after any with a slip.
            slips = wanted.size() >= 4 && folded.contains(wanted) ? mostSlips + 1 : fewest;
        if (slips < fewest && slips < wanted.size()) {
            fewest = slips;
            nearest = name;
        }
    }
    return nearest.isEmpty() ? Message() : msg("Did you mean %1?").names(nearest);
}

Message suggestionBefore(const Message& advice, const QString& typed, const QStringList& names)
{
    const Message suggestion = suggestionFor(typed, names);
    return suggestion.isEmpty() ? advice : suggestion + ' ' + advice;
}

} // namespace dd
