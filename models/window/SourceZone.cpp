#include "models/window/SourceZone.h"

#include "models/window/ZoneNames.h"

#include <QTimeZone>
#include <algorithm>
#include <span>

namespace dd {

SourceZone::SourceZone(const QString& name)
{
    if (name.isEmpty() || name == "UTC")
        return;
    if (!isTimeZoneName(name)) {
        const QString likely = likelyTimeZone(name);
        throw Error::invalid(msg("There is no time zone \"%1\".").names(name),
                             likely.isEmpty() ? msg("Use a name such as UTC, Europe/Berlin or America/New_York.")
                                              : msg("Did you mean %1?").arg(likely));
    }
    const QTimeZone zone(name.toUtf8());
    m_name = name;
    // Only changes near a window matter; older and later stamps just need to stay in order.
    const QDateTime first = QDate(1970, 1, 1).startOfDay(Qt::UTC);
    m_lastOffset = zone.offsetFromUtc(first) * oneSecond;
    std::vector<Change> changes;
    for (const auto& transition : zone.transitions(first, first.addYears(130))) {
        const Position offset = transition.offsetFromUtc * oneSecond;
        changes.push_back({transition.atUtc.toSecsSinceEpoch() * oneSecond, m_lastOffset, offset});
        m_lastOffset = offset;
    }
    m_changes = std::make_shared<const std::vector<Change>>(std::move(changes));
}

SourceZone SourceZone::ofEarlierLoad(const QString& name)
{
    return isTimeZoneName(name) ? SourceZone(name) : SourceZone();
}

bool SourceZone::hasFixedOffset() const
{
    const auto keepsOffset = [](const Change& change) { return change.before == change.after; };
    return !m_changes || std::ranges::all_of(*m_changes, keepsOffset);
}

QString SourceZone::lastOffsetText() const
{
    const QTime length = QTime(0, 0).addSecs(int(std::abs(m_lastOffset) / oneSecond));
    return (m_lastOffset < 0 ? '-' : '+') + length.toString("HH:mm");
}

template <typename Passed>
const SourceZone::Change* SourceZone::nextChange(Passed passed) const
{
    if (!m_changes)
        return nullptr;
    const auto next = std::partition_point(m_changes->begin(), m_changes->end(), passed);
    return next == m_changes->end() ? nullptr : &*next;
}

Position SourceZone::toWall(Position instant) const
{
    const Change* next = nextChange([&](const Change& change) { return change.at <= instant; });
    return minus(instant, -(next ? next->before : m_lastOffset));
}

Position SourceZone::latestInstant(Position wall) const
{
    const Change* next = nextChange([&](const Change& change) { return change.at + change.after <= wall; });
    return next ? std::min(wall - next->before, next->at) : wall - m_lastOffset;
}

std::pair<QString, QString> SourceZone::offsetLists() const
{
    QString times = "-999999999999";
    QString offsets;
    for (const Change& change : m_changes ? std::span(*m_changes) : std::span<const Change>()) {
        times += ',' + QString::number(change.at / oneSecond);
        offsets += QString::number(change.before / oneSecond) + ',';
    }
    return {times, offsets + QString::number(m_lastOffset / oneSecond)};
}

Position SourceZone::earliestInstant(Position wall) const
{
    const Position latest = latestInstant(wall);
    const auto repeat = repeatAround(latest);
    return repeat ? latest - (repeat->end - repeat->change) : latest;
}

std::optional<SourceZone::Repeat> SourceZone::repeatAround(Position instant) const
{
    const auto length = [](const Change& change) { return std::max<Position>(0, change.before - change.after); };
    const Change* next = nextChange([&](const Change& change) { return change.at + length(change) <= instant; });
    if (!next || instant < next->at - length(*next))
        return std::nullopt;
    return Repeat{next->at - length(*next), next->at, next->at + length(*next)};
}

} // namespace dd
