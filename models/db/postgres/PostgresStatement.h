#pragma once

#include "models/db/Query.h"
#include "models/db/postgres/PostgresEncoding.h"

struct pg_conn;

namespace dd {

/// A statement and its values, in the server's encoding.
class PostgresStatement
{
public:
    PostgresStatement(const Query& query, const PostgresEncoding& encoding);

    /// Into a pipeline. One that isStreamed() is only described, and has two results. False if the connection fails.
    bool sendTo(pg_conn* handle) const;
    bool isStreamed() const { return m_isStreamed; }

private:
    QByteArray m_text;
    std::vector<std::optional<std::string>> m_values;
    bool m_isStreamed;
};

} // namespace dd
