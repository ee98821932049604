#pragma once

#include "models/db/Connection.h"
#include "models/project/Project.h"

namespace dd {

inline constexpr const char* hashKeyVariable = "DELTADESK_HASH_KEY";

/// Whether it is a CHAR, whose trailing spaces do not count.
bool padsWithSpaces(const ColumnType& type);
bool isUuid(const ColumnType& type);

/// Puts the HMAC-SHA-256 of a private value in its place, as 64 hexadecimal digits. A number is hashed as its digits,
/// so that equal values join across types and databases. NULL stays NULL.
class ValueHasher
{
public:
    static constexpr int digits = 64;

    /// With the key from the environment, or else from the project's keyring. Throws if there is none.
    static ValueHasher of(const Project& project);

    /// That of a column once it is hashed.
    static ColumnType type();
    static bool isHashed(const Column& column);
    static bool looksHashed(const QString& text);
    /// For a value of a hashed column in the warehouse: whether it was loaded before the column was hashed.
    static bool isClear(const Value& value) { return !value.isNull() && !looksHashed(value.text()); }

    /// `inSource` is the type that it has there. What only that adds is dropped: a CHAR's padding, a decimal's last
    /// zeros.
    void hash(Value& value, const ColumnType& inSource = {}) const;
    /// `rows` begin with `columns`, of which those that are hashed still have the source's values.
    std::unique_ptr<RowStream> hashing(std::unique_ptr<RowStream> rows, const Columns& columns,
                                       const Columns& inSource) const;
    /// Tells this key from others, without giving it away.
    QString keyMark() const;

private:
    explicit ValueHasher(QByteArray key) : m_key(std::move(key)) {}

    QByteArray m_key;
};

} // namespace dd
