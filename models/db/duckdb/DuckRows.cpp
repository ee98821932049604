#include "models/db/duckdb/DuckRows.h"

#include "models/core/Wording.h"

#include <QScopedValueRollback>
#include <charconv>

namespace dd {
namespace {

thread_local const DuckRows* offeredRows = nullptr;

template <typename Number>
void putNumber(duck::String& cell, Number number)
{
    std::memcpy(cell.inlined.data(), &number, sizeof number);
}

template <typename Number>
Number numberIn(const duck::String& cell)
{
    Number number{};
    std::memcpy(&number, cell.inlined.data(), sizeof number);
    return number;
}

/// For a number in a column that also has values of other kinds.
template <typename Number>
void setAsText(duck::Vector* vector, duck::Index row, Number number)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    duck::Library::get().setText(vector, row, digits.data(), end - digits.data());
}

} // namespace

DuckRows::DuckRows(const QStringList& columns, Side side) : m_side(side)
{
    for (const QString& name : columns)
        m_lanes.push_back({name.toUtf8()});
}

void DuckRows::add(const Row& row)
{
    for (const Value& value : std::span(row).first(m_lanes.size())) {
        // The library takes a function's word for it.
        if (value.kind() == Value::Kind::Text && !QByteArrayView(value.bytes()).isValidUtf8())
            throw Error::failed(msg("DuckDB does not accept the value \"%1\".").arg(value.excerpt(60)), {}, m_side);
    }
    const bool beginsChunk = m_rows++ % m_rowsInChunk == 0;
    for (std::size_t i = 0; i < m_lanes.size(); ++i) {
        const Value& value = row[i];
        Lane& lane = m_lanes[i];
        Strip& strip = beginsChunk ? lane.strips.emplace_back() : lane.strips.back();
        if (beginsChunk) {
            strip.cells.reserve(m_rowsInChunk);
            strip.kinds.reserve(m_rowsInChunk);
        }
        lane.kinds[std::size_t(value.kind())] = true;
        strip.kinds.push_back(value.kind());
        duck::String& cell = strip.cells.emplace_back();
        if (value.kind() == Value::Kind::Integer)
            putNumber(cell, value.integer());
        else if (value.kind() == Value::Kind::Real)
            putNumber(cell, value.real());
        else if (!value.isNull())
            cell.show(value.size() > duck::String::mostInlined ? kept(value.bytes()) : value.bytes());
    }
    m_bytes += m_lanes.size() * (sizeof(duck::String) + sizeof(Value::Kind));
}

std::string_view DuckRows::kept(std::string_view bytes)
{
    auto* copy = static_cast<char*>(m_longValues.allocate(bytes.size(), 1));
    m_bytes += bytes.size();
    return {copy, bytes.copy(copy, bytes.size())};
}

void DuckRows::clear()
{
    m_longValues.release();
    m_rows = m_bytes = 0;
    for (Lane& lane : m_lanes)
        lane = {lane.name};
}

duck::TypeId DuckRows::Lane::type() const
{
    using enum Value::Kind;
    if (has(Blob))
        return duck::TypeId::Blob;
    if (has(Text) || has(Integer) == has(Real))
        return duck::TypeId::Text;
    return has(Integer) ? duck::TypeId::Int64 : duck::TypeId::Double;
}

void DuckRows::Lane::fill(duck::Vector* vector, const Strip& strip) const
{
    using enum Value::Kind;
    const duck::Library& library = duck::Library::get();
    void* cells = library.cells(vector);
    const bool isNumeric = type() == duck::TypeId::Int64 || type() == duck::TypeId::Double;
    if (type() == duck::TypeId::Int64)
        std::ranges::transform(strip.cells, static_cast<qint64*>(cells), numberIn<qint64>);
    else if (type() == duck::TypeId::Double)
        std::ranges::transform(strip.cells, static_cast<double*>(cells), numberIn<double>);
    else
        std::ranges::copy(strip.cells, static_cast<duck::String*>(cells));

    const bool hasStrayNumbers = !isNumeric && (has(Integer) || has(Real));
    if (!hasStrayNumbers && !has(Null))
        return;
    library.allowNulls(vector);
    for (std::size_t row = 0; row < strip.kinds.size(); ++row) {
        if (const Value::Kind kind = strip.kinds[row]; kind == Null)
            library.setNull(library.validity(vector), row);
        else if (hasStrayNumbers && kind == Integer)
            setAsText(vector, row, numberIn<qint64>(strip.cells[row]));
        else if (hasStrayNumbers && kind == Real)
            setAsText(vector, row, numberIn<double>(strip.cells[row]));
    }
}

void DuckRows::offer(const std::function<void()>& run) const
{
    const QScopedValueRollback offering(offeredRows, this);
    run();
}

void DuckRows::describe(duck::Call* call)
{
    const duck::Library& library = duck::Library::get();
    if (!offeredRows)
        return library.failBinding(call, "This function is for DeltaDesk's own statements");
    for (const Lane& lane : offeredRows->m_lanes) {
        const duck::Owned<duck::Type, &duck::Library::destroyType> type(library.createType(lane.type()));
        library.addResultColumn(call, lane.name.constData(), type.handle);
    }
    library.setBound(call, offeredRows, nullptr);
}

void DuckRows::start(duck::Call* call)
{
    duck::Library::get().setState(call, new std::size_t(0),
                                  [](void* chunksGiven) { delete static_cast<std::size_t*>(chunksGiven); });
}

void DuckRows::giveChunk(duck::Call* call, duck::Chunk* output)
{
    const duck::Library& library = duck::Library::get();
    const auto& rows = *static_cast<const DuckRows*>(library.bound(call));
    auto& chunksGiven = *static_cast<std::size_t*>(library.state(call));
    const std::size_t rowsGiven = chunksGiven * rows.m_rowsInChunk;
    if (rowsGiven >= rows.m_rows)
        return;
    for (std::size_t column = 0; column < rows.m_lanes.size(); ++column) {
        const Lane& lane = rows.m_lanes[column];
        lane.fill(library.chunkVector(output, column), lane.strips[chunksGiven]);
    }
    library.setChunkSize(output, std::min(rows.m_rowsInChunk, rows.m_rows - rowsGiven));
    ++chunksGiven;
}

void DuckRows::addFunction(duck::Session* session)
{
    const duck::Library& library = duck::Library::get();
    const duck::Owned<duck::TableFunction, &duck::Library::destroyTableFunction> added(library.createTableFunction());
    library.nameTableFunction(added.handle, function);
    library.setBinder(added.handle, describe);
    library.setStarter(added.handle, start);
    library.setProducer(added.handle, giveChunk);
    library.addTableFunction(session, added.handle);
}

} // namespace dd
