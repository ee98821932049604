#include "models/compare/RowHasher.h"

#include "models/core/Decimal.h"
#include "models/window/Stamp.h"

#include <bit>
#include <xxhash.h>

namespace dd {
namespace {

quint64 hashOfBytes(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

quint64 hashOfMeaning(const Value& value, const ColumnType& stored)
{
    if (stored.isTemporal()) {
        if (const auto stamp = readStamp(value))
            return quint64(stamp->micros) * 1000 + quint64(stamp->nanos);
    }
    const bool isNumeric = stored.isNumeric() || stored.family == ColumnType::Family::Boolean;
    if (value.isNumber() || isNumeric) {
        const std::string text = value.text().toStdString();
        const auto number = isNumeric ? Decimal::parse(text) : std::nullopt;
        return hashOfBytes(number ? number->text() : text);
    }
    return hashOfBytes(value.bytes());
}

} // namespace

RowHasher::RowHasher(const Dialect& warehouse, const Columns& columns, bool verbatim) : m_verbatim(verbatim)
{
    for (const Column& column : columns)
        m_stored.push_back(warehouse.stored(column.type));
}

quint64 RowHasher::mix(quint64 hash, const Row& row, std::size_t index) const
{
    const Value& value = row[index];
    if (value.isNull())
        hash += 0x51ED'270B'7F4A'7C15;
    else if (!m_verbatim)
        hash += hashOfMeaning(value, m_stored[index]);
    else if (value.kind() == Value::Kind::Integer)
        hash += quint64(value.integer());
    else
        hash += quint64(value.kind())
                + (value.isNumber() ? std::bit_cast<quint64>(value.real()) : hashOfBytes(value.bytes()));
    // SplitMix64's step: sums of hashes are compared, so no difference may cancel another.
    hash += 0x9E37'79B9'7F4A'7C15;
    hash = (hash ^ (hash >> 30)) * 0xBF58'476D'1CE4'E5B9;
    hash = (hash ^ (hash >> 27)) * 0x94D0'49BB'1331'11EB;
    return hash ^ (hash >> 31);
}

quint64 RowHasher::ofRow(const Row& row) const
{
    quint64 hash = 0;
    for (std::size_t index = 0; index < m_stored.size(); ++index)
        hash = mix(hash, row, index);
    return hash;
}

quint64 RowHasher::ofPart(const Row& row, std::span<const std::size_t> indexes) const
{
    quint64 hash = 0;
    for (const std::size_t index : indexes)
        hash = mix(hash, row, index);
    return hash;
}

std::vector<std::size_t> RowHasher::differing(const Row& a, const Row& b) const
{
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < m_stored.size(); ++index) {
        if (mix(0, a, index) != mix(0, b, index))
            indexes.push_back(index);
    }
    return indexes;
}

} // namespace dd
