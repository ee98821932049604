#pragma once

#include "models/core/Value.h"

#include <QByteArray>
#include <QHash>
#include <array>

namespace dd {

/// The text that a session sends and gets. That is UTF-8, which the server converts. But the server fails a whole query
/// at one byte that has no character in its database's encoding, so a source with such an encoding is read as it is.
class PostgresEncoding
{
public:
    PostgresEncoding() = default;
    /// `name` is that of a source's server_encoding.
    explicit PostgresEncoding(const QByteArray& name);

    /// The client_encoding to set; empty for UTF8.
    QByteArray ownName() const { return m_name; }
    /// Into UTF-8. A byte without a character becomes one that is no UTF-8 either, for a ValueConverter to find.
    void decode(Value& value) const;
    void decode(Row& row) const;
    QString decoded(const char* text) const;
    /// Throws if the database has no such character.
    QByteArray encode(const QString& text) const;

private:
    QByteArray m_name;
    std::vector<std::string> m_upperHalf; ///< Empty where nothing is converted.
    QHash<QChar, char> m_bytes;
};

} // namespace dd
