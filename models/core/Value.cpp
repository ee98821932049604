#include "models/core/Value.h"

#include <QLocale>
#include <array>
#include <charconv>

namespace dd {

QString Value::text() const
{
    switch (m_kind) {
    case Kind::Null:
        break;
    case Kind::Integer:
        return QString::number(m_integer);
    case Kind::Real: {
        const bool plain = std::abs(m_real) < 1e15 && std::abs(m_real) > 1e-7;
        return QString::number(m_real, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
    }
    case Kind::Text:
        return QString::fromStdString(m_bytes);
    case Kind::Blob:
        return "0x" + hex();
    }
    return {};
}

QString Value::hex() const
{
    return QString::fromLatin1(QByteArray::fromRawData(m_bytes.data(), std::ssize(m_bytes)).toHex());
}

bool Value::operator==(const Value& other) const
{
    if (m_kind != other.m_kind)
        return false;
    if (isNumber())
        return m_kind == Kind::Integer ? m_integer == other.m_integer : m_real == other.m_real;
    return isNull() || m_bytes == other.m_bytes;
}

QString Value::excerpt(int length) const
{
    if (size() == 0)
        return optionalText().value_or("NULL");
    Value start;
    start.setBytes(m_kind, bytes().substr(0, std::size_t(length) * 4));
    return start.text().left(length);
}

void Value::setFloat(float real)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), real).ptr;
    m_kind = Kind::Real;
    std::from_chars(digits.data(), end, m_real);
}

std::size_t sizeOf(std::span<const Value> row)
{
    std::size_t bytes = 0;
    for (const Value& value : row)
        bytes += value.size();
    return bytes;
}

QStringList textsOfKey(std::span<const Value> key)
{
    QStringList texts;
    for (const Value& value : key)
        texts << value.optionalText().value_or("NULL").left(200);
    return texts;
}

} // namespace dd
