#include "models/db/ColumnarDialect.h"

#include <QRegularExpression>

namespace dd {

std::string_view ColumnarDialect::withoutPadding(std::string_view decimal, int scale)
{
    if (scale != unlimitedScale)
        return decimal;
    decimal = decimal.substr(0, decimal.find_last_not_of('0') + 1);
    return decimal.substr(0, decimal.size() - (decimal.ends_with('.') ? 1 : 0));
}

ColumnType ColumnarDialect::stored(const ColumnType& type) const
{
    using enum ColumnType::Family;
    if (type.engine == traits.engine && type.isBuiltIn)
        return type;
    ColumnType kept = own(type, m_names.at(std::size_t(type.family)));
    if (kept.family == Integer && kept.size > 0 && kept.size <= 10)
        kept.declared = m_shortInteger;
    if (kept.family != Decimal)
        return kept;
    if (kept.size > mostDigits) // As its digits, which lose nothing.
        return own(ColumnType::plain(Text), m_names.at(std::size_t(Text)));
    if (kept.size == 0)
        std::tie(kept.size, kept.scale) = std::pair(mostDigits, unlimitedScale);
    kept.declared += QString("(%1,%2)").arg(kept.size).arg(kept.scale);
    return kept;
}

ColumnType ColumnarDialect::typeNamed(const QString& declared) const
{
    using enum ColumnType::Family;
    static const QRegularExpression decimal(R"(\Adecimal\((\d+), ?(\d+)\)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto sizes = decimal.match(declared); sizes.hasMatch())
        return stored(ColumnType::plain(Decimal, sizes.captured(1).toInt(), sizes.captured(2).toInt()));
    if (declared == m_shortInteger)
        return stored(ColumnType::plain(Integer, 10));
    for (const ColumnType::Family family : {Integer, Float, Text, Binary, Boolean, Date, Timestamp, Instant}) {
        if (declared == m_names.at(std::size_t(family)))
            return stored(ColumnType::plain(family));
    }
    return {.declared = declared, .family = Other, .engine = traits.engine};
}

QString ColumnarDialect::identical(const QString& a, const QString& b, const ColumnType&) const
{
    return QString("(%1 IS NOT DISTINCT FROM %2)").arg(a, b);
}

QString ColumnarDialect::sortKey(const QString& expression, const ColumnType& type) const
{
    if (type.family == ColumnType::Family::Binary)
        return hexadecimal(expression);
    const bool isKeptAsText = type.family == ColumnType::Family::Decimal && stored(type).family != type.family;
    return isKeptAsText || type.family == ColumnType::Family::Boolean ? QString() : expression;
}

bool ColumnarDialect::isUnlimited(const ColumnType& type)
{
    using enum ColumnType::Family;
    return type.size == 0
           && (type.family == Text || type.family == Binary || type.family == Other || type.family == Any);
}

} // namespace dd
