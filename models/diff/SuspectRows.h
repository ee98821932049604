#pragma once

#include "models/db/RowSpool.h"

namespace dd {

/// Brings together the rows of a source and of its target that lie under unequal checksums. They wait in a temporary
/// file, and come back in groups, such as all the rows of one key.
class SuspectRows
{
public:
    enum class Origin {
        Source,
        Pending, ///< In the source too, but a run is going to load it anyway.
        Target,
    };

    /// The rows of one group that have the same content.
    struct Copies {
        qint64 inSource() const { return due + pending; }

        qint64 content = 0;
        Row row; ///< The source's, if it has one.
        qint64 due = 0;
        qint64 pending = 0;
        qint64 inTarget = 0;
    };

    /// Rows have up to `width` values.
    explicit SuspectRows(std::size_t width);

    /// `group` and `content` are hashes.
    void add(quint64 group, quint64 content, Origin origin, const Row& row);
    /// A large group that lies on one side alone comes in several parts.
    void forEachGroup(const std::function<void(quint64 group, std::vector<Copies>&)>& take);

private:
    RowSpool m_spool;
    Row m_entry;
};

} // namespace dd
