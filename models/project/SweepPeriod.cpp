#include "models/project/SweepPeriod.h"

#include "models/core/Result.h"

namespace dd {

std::optional<SweepPeriod> SweepPeriod::parse(const QString& text)
{
    const QString given = text.trimmed();
    if (given.isEmpty())
        return std::nullopt;
    SweepPeriod sweep;
    if (given.compare("off", Qt::CaseInsensitive) == 0)
        return sweep;
    // A bare 7 would be seconds, as in a limit, where days are surely meant.
    const bool hasUnit = given.back().isLetter();
    if (!hasUnit || errorOf([&] { sweep.period = Limit::parse(given, DeltaKind::Timestamp); }) || !sweep.isOn())
        throw Error::invalid(msg("%1 cannot be \"%2\".").names("sweep").arg(text),
                             msg("Write a period, such as 7d or 12h, or off."));
    return sweep;
}

} // namespace dd
