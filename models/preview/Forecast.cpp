#include "models/preview/Forecast.h"

#include <numeric>

namespace dd {

Forecast Forecast::of(const Preview& preview, const Window& window)
{
    return {preview.counts(window), MissedRows::of(preview, window), preview.reread(window)};
}

qint64 Forecast::sourceRows() const
{
    return std::reduce(counts.begin(), counts.end()) - counts[Verdict::Deleted];
}

} // namespace dd
