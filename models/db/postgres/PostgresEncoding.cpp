#include "models/db/postgres/PostgresEncoding.h"

#include "models/core/Error.h"
#include "models/core/Wording.h"

#include <algorithm>
#include <iconv.h>

namespace dd {
namespace {

/// The name that iconv has for one of PostgreSQL's single-byte encodings with gaps; empty for any other.
QByteArray iconvNameOf(const QByteArray& encoding)
{
    if (encoding.startsWith("WIN125") || encoding == "WIN874")
        return "CP" + encoding.mid(3);
    if (encoding.startsWith("ISO_8859_"))
        return QByteArray(encoding).replace('_', '-');
    return encoding == "LATIN3" ? encoding : QByteArray();
}

std::string characterOf(iconv_t converter, char byte)
{
    std::array<char, 8> converted{};
    char* from = &byte;
    char* to = converted.data();
    std::size_t left = 1;
    std::size_t room = converted.size();
    iconv(converter, &from, &left, &to, &room);
    iconv(converter, nullptr, nullptr, &to, &room); // It may hold a letter back for an accent.
    return to == converted.data() ? "\xFF" : std::string(converted.data(), to);
}

} // namespace

PostgresEncoding::PostgresEncoding(const QByteArray& name)
{
    if (name == "SQL_ASCII")
        m_name = name;
    if (iconvNameOf(name).isEmpty())
        return;
    iconv_t converter = iconv_open("UTF-8", iconvNameOf(name).constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return;
    m_name = name;
    for (int byte = 128; byte < 256; ++byte) {
        m_upperHalf.push_back(characterOf(converter, char(byte)));
        m_bytes[QString::fromStdString(m_upperHalf.back()).front()] = char(byte);
    }
    m_bytes.remove(QChar::ReplacementCharacter);
    iconv_close(converter);
}

void PostgresEncoding::decode(Value& value) const
{
    const auto isAscii = [](char byte) { return quint8(byte) < 128; };
    if (m_upperHalf.empty() || value.kind() != Value::Kind::Text || std::ranges::all_of(value.bytes(), isAscii))
        return;
    std::string text;
    for (const char byte : value.bytes()) {
        if (isAscii(byte))
            text += byte;
        else
            text += m_upperHalf[quint8(byte) - 128];
    }
    value.setBytes(Value::Kind::Text, text);
}

void PostgresEncoding::decode(Row& row) const
{
    for (std::size_t i = 0; !m_upperHalf.empty() && i < row.size(); ++i)
        decode(row[i]);
}

QString PostgresEncoding::decoded(const char* text) const
{
    Value value;
    value.setBytes(Value::Kind::Text, text ? text : "");
    decode(value);
    return value.text();
}

QByteArray PostgresEncoding::encode(const QString& text) const
{
    if (m_upperHalf.empty())
        return text.toUtf8();
    QByteArray bytes;
    for (const QChar letter : text) {
        if (letter.unicode() >= 128 && !m_bytes.contains(letter))
            throw Error::failed(msg("its encoding, %1, has no \"%2\"").names(m_name).arg(QString(letter)), {},
                                Side::Source);
        bytes += letter.unicode() < 128 ? letter.toLatin1() : m_bytes[letter];
    }
    return bytes;
}

} // namespace dd
