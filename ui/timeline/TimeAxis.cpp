#include "ui/timeline/TimeAxis.h"

#include "models/preview/Histogram.h"
#include "models/window/Stamp.h"

namespace dd {

void TimeAxis::setScale(const DeltaScale& scale, Position origin)
{
    m_scale = scale;
    m_origin = std::clamp(origin, lowestPosition / 2, highestPosition / 2);
}

Position TimeAxis::position(double coordinate) const
{
    return m_origin + std::llround(std::clamp(coordinate, -1e18, 1e18));
}

QCPRange TimeAxis::bounded(const QCPRange& range) const
{
    const bool pointer = m_scale.kind == DeltaKind::Pointer;
    const double narrowest = pointer ? 10 : m_scale.kind == DeltaKind::Day ? 5 * oneDay : 10 * oneSecond;
    const double reach = pointer ? 1e18 : 300.0 * 365 * oneDay;
    const double half = std::max(range.size(), narrowest) / 2;
    return QCPRange(range.center() - half, range.center() + half).bounded(-reach, reach);
}

double TimeAxis::getTickStep(const QCPRange& range)
{
    m_step = roundLength(Position(range.size() / tickCount()), m_scale.kind);
    return double(m_step);
}

QVector<double> TimeAxis::createTickVector(double, const QCPRange& range)
{
    const Position first = m_scale.wall(position(range.lower));
    const Position last = m_scale.wall(position(range.upper));
    QVector<double> ticks;
    const auto add = [&](Position wall) {
        ticks << coordinate(m_scale.kind == DeltaKind::Timestamp ? m_scale.zone.earliestInstant(wall) : wall);
    };
    if (m_scale.kind == DeltaKind::Pointer || m_step < 30 * oneDay) {
        const Position monday = m_scale.kind != DeltaKind::Pointer && m_step >= 7 * oneDay ? 4 * oneDay : 0;
        for (Position wall = floorTo(first - monday, m_step) + monday; wall <= last; wall += m_step)
            add(wall);
        return ticks;
    }
    const int months = int(m_step < 365 * oneDay ? m_step / (30 * oneDay) : m_step / (365 * oneDay) * 12);
    const QDate start = wallDateTime(first).date();
    const int month = (start.year() * 12 + start.month() - 1) / months * months;
    for (QDate day(std::max(month / 12, 1), month % 12 + 1, 1); day <= wallDateTime(last).date();
         day = day.addMonths(months))
        add(QDate(1970, 1, 1).daysTo(day) * oneDay);
    return ticks;
}

QString TimeAxis::getTickLabel(double tick, const QLocale& locale, QChar, int)
{
    const Position wall = m_scale.wall(position(tick));
    if (m_scale.kind == DeltaKind::Pointer)
        return number(wall);
    const char* format = m_step >= 365 * oneDay  ? "yyyy"
                         : m_step >= 30 * oneDay ? "MMM yyyy"
                         : wall % oneDay == 0    ? "ddd d MMM"
                         : m_step >= oneMinute   ? "HH:mm"
                                                 : "HH:mm:ss";
    return locale.toString(wallDateTime(wall), format);
}

} // namespace dd
