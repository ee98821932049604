#pragma once

#include "models/preview/Preview.h"

namespace dd {

/// Which of a preview's rows to list, and in what order.
struct RowQuery {
    static RowQuery allReported();

    PerVerdict<bool> verdicts;
    std::optional<std::pair<Position, Position>> span; ///< [first, second)
    QString text;                                      ///< A part of a value, in any case.
    std::optional<std::size_t> textColumn;             ///< None for any column.
    std::optional<std::size_t> sortColumn; ///< None for the most noteworthy verdict first, then by position.
    bool descending = false;
};

/// Indexes into `Preview::entries`.
using RowSelection = std::vector<quint32>;

RowSelection selectRows(const Preview& preview, const Window& window, const RowQuery& query,
                        const Cancellation& cancellation = {});

} // namespace dd
