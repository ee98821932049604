#include "models/project/Period.h"

#include "models/core/Result.h"

namespace dd {

std::optional<Period> Period::parse(const QString& text, const QString& setting)
{
    const QString given = text.trimmed();
    if (given.isEmpty())
        return std::nullopt;
    Period parsed;
    if (given.compare("off", Qt::CaseInsensitive) == 0)
        return parsed;
    // A bare 7 would be seconds, as in a limit, where days are surely meant.
    const bool hasUnit = given.back().isLetter();
    if (!hasUnit || errorOf([&] { parsed.period = Limit::parse(given, DeltaKind::Timestamp); }) || !parsed.isOn())
        throw Error::invalid(msg("%1 cannot be \"%2\".").names(setting).arg(text),
                             msg("Write a period, such as 7d or 12h, or off."));
    return parsed;
}

} // namespace dd
