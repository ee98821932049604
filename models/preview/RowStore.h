#pragma once

#include "models/core/Value.h"

#include <QMutex>
#include <QTemporaryFile>

namespace dd {

/// Rows in a private temporary file, so that a million of them take no memory. One thread appends and seals it; after
/// that any thread may read.
class RowStore
{
public:
    struct Handle {
        qint64 offset = 0;
        quint32 size = 0;
    };

    RowStore();

    Handle append(const Row& row);
    void seal();
    void read(Handle handle, Row& row) const;

private:
    void flush();

    mutable QMutex m_mutex;
    mutable QTemporaryFile m_file;
    std::string m_pending;
    qint64 m_written = 0;
};

} // namespace dd
