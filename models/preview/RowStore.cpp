#include "models/preview/RowStore.h"

#include "models/core/Error.h"

#include <cstring>

namespace dd {
namespace {

template <typename T>
void putRaw(std::string& bytes, T value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename T>
T takeRaw(std::string_view& bytes)
{
    T value;
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

Error spoolFailure(const QFile& file)
{
    return Error::failed(tr("The rows cannot be kept in a temporary file: %1").arg(file.errorString()),
                         tr("Free some space in the temporary folder, or point TMPDIR elsewhere."));
}

} // namespace

RowStore::RowStore()
{
    if (!static_cast<QIODevice&>(m_file).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw spoolFailure(m_file);
}

RowStore::Handle RowStore::append(const Row& row)
{
    const std::size_t start = m_pending.size();
    for (const Value& value : row) {
        putRaw(m_pending, value.kind());
        if (value.kind() == Value::Kind::Integer) {
            putRaw(m_pending, value.integer());
        } else if (value.kind() == Value::Kind::Real) {
            putRaw(m_pending, value.real());
        } else if (!value.isNull()) {
            putRaw(m_pending, quint32(value.bytes().size()));
            m_pending.append(value.bytes());
        }
    }
    const Handle handle{m_written + qint64(start), quint32(m_pending.size() - start)};
    if (m_pending.size() > 1 << 20)
        flush();
    return handle;
}

void RowStore::flush()
{
    const auto size = qint64(m_pending.size());
    if (m_file.write(m_pending.data(), size) != size)
        throw spoolFailure(m_file);
    m_written += size;
    m_pending.clear();
}

void RowStore::seal()
{
    flush();
    m_pending.shrink_to_fit();
}

void RowStore::read(Handle handle, Row& row) const
{
    std::string buffer(handle.size, '\0');
    {
        const QMutexLocker lock(&m_mutex);
        if (!m_file.seek(handle.offset) || m_file.read(buffer.data(), handle.size) != handle.size)
            throw spoolFailure(m_file);
    }
    std::size_t count = 0;
    for (std::string_view bytes = buffer; !bytes.empty(); ++count) {
        Value& value = count < row.size() ? row[count] : row.emplace_back();
        const auto kind = takeRaw<Value::Kind>(bytes);
        if (kind == Value::Kind::Null) {
            value.setNull();
        } else if (kind == Value::Kind::Integer) {
            value.setInteger(takeRaw<qint64>(bytes));
        } else if (kind == Value::Kind::Real) {
            value.setReal(takeRaw<double>(bytes));
        } else {
            const auto size = takeRaw<quint32>(bytes);
            value.setBytes(kind, bytes.substr(0, size));
            bytes.remove_prefix(size);
        }
    }
    row.resize(count);
}

} // namespace dd
