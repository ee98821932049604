#pragma once

#include <QtGlobal>

namespace dd {

/// Stands for a set of rows, in any order. Two sets with the same checksum have the same rows.
struct RowsChecksum {
    /// Takes the hash of one row.
    void add(quint64 hash)
    {
        sum += hash;
        ++rows;
    }
    bool operator==(const RowsChecksum&) const = default;

    quint64 sum = 0;
    qint64 rows = 0;
};

} // namespace dd
