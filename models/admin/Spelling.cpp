#include "models/admin/Spelling.h"

#include "models/compare/ValueHasher.h"
#include "models/core/Decimal.h"
#include "models/window/DeltaScale.h"

#include <QRegularExpression>

namespace dd {

QString canonicalText(const QString& text, const ColumnType& type)
{
    if (const DeltaReading time = type.isTemporal() ? DeltaScale().read(text) : DeltaReading(); time.known())
        return QString::number(time.position);
    if (const auto number = type.isNumeric() ? Decimal::parse(text.trimmed().toStdString()) : std::nullopt)
        return QString::fromStdString(number->text());
    static const QRegularExpression decoration(R"(\A(0x|\\x)|[-{}\s])");
    if (type.family == ColumnType::Family::Binary || isUuid(type))
        return text.toLower().remove(decoration);
    static const QRegularExpression padding(R"( +\z)");
    return padsWithSpaces(type) ? QString(text).remove(padding) : text;
}

} // namespace dd
