#pragma once

#include "models/core/Value.h"

#include <functional>

namespace dd {

/// It is called every few thousand rows, with the number read so far.
using RowCounter = std::function<void(qint64 rows)>;

/// A statement, with the values for its placeholders.
struct Query {
    QString sql;
    Row values;
    bool isStreamed = false; ///< It is for Connection::stream().

    bool operator==(const Query&) const = default;
};
using Queries = std::vector<Query>;

inline Queries operator+(Queries first, const Queries& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace dd
