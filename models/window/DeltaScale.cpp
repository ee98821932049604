#include "models/window/DeltaScale.h"

#include "models/core/Decimal.h"
#include "models/window/Stamp.h"
#include "models/window/TypedTime.h"

#include <QLocale>
#include <cmath>

namespace dd {
namespace {

DeltaReading readPointer(const Value& value)
{
    using State = DeltaReading::State;
    if (value.isNull())
        return {};
    if (value.kind() == Value::Kind::Integer)
        return {State::Known, value.integer()};
    if (value.kind() == Value::Kind::Real) {
        const bool whole = std::floor(value.real()) == value.real() && std::abs(value.real()) < 9e18;
        return whole ? DeltaReading{State::Known, Position(value.real())} : DeltaReading{State::Unreadable};
    }
    bool whole = false;
    Position position = value.text().toLongLong(&whole);
    if (const auto decimal = whole ? std::nullopt : Decimal::parse(value.bytes())) // Such as 12.00.
        position = QString::fromStdString(decimal->text()).toLongLong(&whole);
    return {whole ? State::Known : State::Unreadable, position};
}

} // namespace

DeltaReading DeltaScale::read(const Value& value) const
{
    using State = DeltaReading::State;
    if (kind == DeltaKind::Pointer)
        return readPointer(value);
    if (isMissingStamp(value))
        return {};
    const auto stamp = readStamp(value);
    if (!stamp)
        return {State::Unreadable};
    if (kind == DeltaKind::Day)
        return {State::Known, floorTo(stamp->zoned ? zone.toWall(stamp->micros) : stamp->micros, oneDay)};
    const Position micros = stamp->micros + (stamp->nanos > 0 ? 1 : 0);
    return {State::Known, stamp->zoned ? micros : zone.latestInstant(micros)};
}

Position DeltaScale::parse(const QString& text) const
{
    if (kind == DeltaKind::Pointer) {
        const DeltaReading reading = readPointer(text.trimmed());
        if (!reading.known())
            throw Error::invalid(msg("\"%1\" is not a whole number.").arg(text));
        return reading.position;
    }
    auto stamp = parseStamp(text.trimmed().toStdString());
    if (!stamp)
        stamp = parseStamp(inIsoForm(text.trimmed()).toStdString());
    if (kind == DeltaKind::Day) {
        if (!stamp || stamp->zoned || stamp->micros % oneDay != 0)
            throw Error::invalid(msg("\"%1\" is not a day.").arg(text), msg("Write it as YYYY-MM-DD."));
        return stamp->micros;
    }
    if (!stamp || stamp->nanos > 0)
        throw Error::invalid(msg("\"%1\" is not a time.").arg(text),
                             msg("Write it as YYYY-MM-DD HH:MM:SS, with up to six decimals."));
    return stamp->zoned ? stamp->micros : zone.earliestInstant(stamp->micros);
}

QString DeltaScale::text(Position position) const
{
    if (kind == DeltaKind::Pointer)
        return QString::number(position);
    const QString text = stampText(wall(position));
    return kind == DeltaKind::Day ? text.section(' ', 0, 0) : text;
}

QString DeltaScale::textOf(const Value& value) const
{
    if (!read(value).known())
        return value.text();
    if (kind != DeltaKind::Timestamp)
        return text(read(value).position);
    const Stamp stamp = readStamp(value).value();
    return stampText(stamp.zoned ? zone.toWall(stamp.micros) : stamp.micros, stamp.nanos);
}

QString DeltaScale::label(Position position, bool withYear) const
{
    if (kind == DeltaKind::Pointer)
        return number(position);
    return QLocale().toString(wallDateTime(wall(position)),
                              QString(withYear ? "d MMM yyyy" : "d MMM") + (kind == DeltaKind::Day ? "" : " HH:mm"));
}

Position DeltaScale::ofInstant(Position instant) const
{
    return kind == DeltaKind::Day ? floorTo(zone.toWall(instant), oneDay) : instant;
}

} // namespace dd
