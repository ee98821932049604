#pragma once

#include <QString>
#include <chrono>
#include <optional>

namespace dd {

struct ExpectedRows;

/// How far the read of a table has got.
struct Progress {
    /// An estimate that `rows` have passed is no total any more.
    static Progress towards(const ExpectedRows& expected, qint64 rows);

    /// "4,096 rows", or "360,000 of 1,000,000 rows, about 3 min left".
    QString text() const;

    qint64 rows = 0;
    std::optional<qint64> total;
    std::optional<std::chrono::seconds> left;
    bool isTotalAnEstimate = false;
};

} // namespace dd
