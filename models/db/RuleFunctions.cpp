#include "models/db/RuleFunctions.h"

#include "models/core/Wording.h"
#include "models/window/SourceZone.h"
#include "models/window/Stamp.h"

namespace dd {

std::optional<qint64> julianDayIn(const Value& time, std::string_view zone)
{
    const auto stamp = readStamp(time);
    if (!stamp)
        return std::nullopt;
    if (!stamp->zoned)
        return julianDayOf(stamp->micros);
    thread_local SourceZone last; // Making one takes long.
    if (const QString name = QString::fromUtf8(zone.data(), std::ssize(zone)); name != last.name())
        last = SourceZone(name);
    return julianDayOf(last.toWall(stamp->micros));
}

std::optional<Decimal> exactProduct(const QStringList& factors)
{
    std::optional<Decimal> product;
    for (const QString& each : factors) {
        const QString text = each.trimmed();
        if (text.isEmpty())
            return std::nullopt;
        const auto factor = Decimal::parse(text.toStdString());
        if (!factor)
            throw Error::failed(msg("the amount \"%1\" is not a number").arg(text.left(60)));
        product = product ? *product * *factor : *factor;
    }
    return product;
}

} // namespace dd
