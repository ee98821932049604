#pragma once

#include <QString>
#include <QStringList>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dd {

/// One cell, exactly as a database holds it. Text stays in its own bytes: QVariant would round or reinterpret it.
class Value
{
public:
    enum class Kind : quint8 { Null, Integer, Real, Text, Blob };

    Value() = default;
    Value(qint64 integer) { setInteger(integer); }
    Value(const QString& text) : m_kind(Kind::Text), m_bytes(text.toStdString()) {}
    template <typename T>
    Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value())
    {
    }

    // The setters keep the buffer, so that a stream allocates nothing per row.
    void setNull() { m_kind = Kind::Null; }
    void setInteger(qint64 integer)
    {
        m_kind = Kind::Integer;
        m_integer = integer;
    }
    void setReal(double real)
    {
        m_kind = Kind::Real;
        m_real = real;
    }
    void setBytes(Kind kind, std::string_view bytes)
    {
        m_kind = kind;
        m_bytes.assign(bytes);
    }
    /// Returns room for so many bytes, which the caller fills.
    char* setSize(Kind kind, std::size_t size)
    {
        m_kind = kind;
        m_bytes.resize(size);
        return m_bytes.data();
    }
    /// As the double with the shortest digits that give this float: 19.99, not 19.989999771118164.
    void setFloat(float real);

    Kind kind() const { return m_kind; }
    bool isNull() const { return m_kind == Kind::Null; }
    bool isNumber() const { return m_kind == Kind::Integer || m_kind == Kind::Real; }
    double real() const { return m_kind == Kind::Integer ? static_cast<double>(m_integer) : m_real; }
    std::string_view bytes() const { return m_bytes; }
    /// Of its text or binary; 0 for the other kinds.
    std::size_t size() const { return m_kind == Kind::Text || m_kind == Kind::Blob ? m_bytes.size() : 0; }

    /// For counts and flags. 0 if the value is no whole number.
    qint64 integer() const { return m_kind == Kind::Integer ? m_integer : text().toLongLong(); }
    /// For people and messages: NULL is empty, and binary is hexadecimal.
    QString text() const;
    /// The start of that, with NULL by name. It costs the same for a value of any size.
    QString excerpt(int length) const;
    /// Two digits for each of its bytes().
    QString hex() const;
    std::optional<QString> optionalText() const { return isNull() ? std::nullopt : std::optional(text()); }

    bool operator==(const Value& other) const;

private:
    Kind m_kind = Kind::Null;
    qint64 m_integer = 0;
    double m_real = 0;
    std::string m_bytes;
};

using Row = std::vector<Value>;

/// The bytes of all its texts and binaries.
std::size_t sizeOf(std::span<const Value> row);

/// How findings and the history name a row.
QStringList textsOfKey(std::span<const Value> key);

} // namespace dd
