#include "models/viewmodels/Cell.h"

#include "models/viewmodels/StatusColours.h"

#include <QFont>

namespace dd {
namespace {

constexpr qsizetype longestShown = 300;

/// What stands for a value that has no text of its own.
std::optional<QString> standIn(const Value& value)
{
    if (value.isNull())
        return "NULL";
    if (value.kind() == Value::Kind::Blob)
        return counted(std::ssize(value.bytes()), "binary, %1 byte", "binary, %1 bytes");
    return value.kind() == Value::Kind::Text && value.bytes().empty() ? std::optional(tr("empty")) : std::nullopt;
}

} // namespace

Cell Cell::label(const QString& text, std::optional<Health> tone)
{
    Cell cell(text.isEmpty() ? Value() : Value(text));
    cell.shown = text;
    cell.tone = tone;
    return cell;
}

Cell Cell::count(qint64 count)
{
    Cell cell(count);
    cell.shown = number(count);
    return cell;
}

Cell Cell::alert(qint64 count, Health tone)
{
    Cell cell = Cell::count(count);
    cell.tone = tone;
    if (count == 0)
        cell.shown = QString();
    return cell;
}

QVariant Cell::data(int role) const
{
    const auto substitute = shown ? std::nullopt : standIn(value);
    switch (role) {
    case Qt::DisplayRole:
        return (shown ? *shown : substitute ? *substitute : value.text()).left(longestShown).replace('\n', u'↵');
    case Qt::ToolTipRole:
        return value.bytes().size() > 30 ? plainTip(value.text().left(10 * longestShown)) : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (numeric || value.isNumber() ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        return tone ? inkOf(*tone) : substitute ? quietInk() : QVariant();
    case Qt::BackgroundRole:
        return differs ? markerTint() : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(substitute.has_value());
        font.setStrikeOut(isStruck);
        return substitute || isStruck ? font : QVariant();
    }
    case ValueRole:
        return QVariant::fromValue(value);
    case SortRole:
        return value.isNumber() ? QVariant(value.real()) : value.isNull() ? QVariant() : value.text();
    default:
        return {};
    }
}

} // namespace dd
