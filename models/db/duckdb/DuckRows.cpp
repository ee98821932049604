#include "models/db/duckdb/DuckRows.h"

#include "models/core/Wording.h"

#include <QScopedValueRollback>
#include <charconv>

namespace dd {
namespace {

thread_local const DuckRows* offeredRows = nullptr;

/// For a number in a column that also has values of other kinds.
template <typename Number>
void setAsText(duck::Vector* vector, duck::Index row, Number number)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    duck::Library::get().setText(vector, row, digits.data(), end - digits.data());
}

} // namespace

DuckRows::DuckRows(const QStringList& columns, Side side)
    : m_side(side), m_cellsInChunk(m_library.rowsInChunk() * columns.size())
{
    for (const QString& name : columns)
        m_lanes.push_back({name.toUtf8()});
}

void DuckRows::add(const Row& row)
{
    if (m_chunks.empty() || m_chunks.back().size() == m_cellsInChunk)
        m_chunks.emplace_back().reserve(m_cellsInChunk);
    std::vector<Cell>& chunk = m_chunks.back();
    for (std::size_t i = 0; i < m_lanes.size(); ++i) {
        const Value& value = row[i];
        Lane& lane = m_lanes[i];
        switch (value.kind()) {
        case Value::Kind::Null:
            chunk.emplace_back();
            break;
        case Value::Kind::Integer:
            lane.hasIntegers = true;
            chunk.emplace_back(value.integer());
            break;
        case Value::Kind::Real:
            lane.hasReals = true;
            chunk.emplace_back(value.real());
            break;
        case Value::Kind::Text:
            if (!QByteArrayView(value.bytes()).isValidUtf8()) // The library takes a function's word for it.
                throw Error::failed(tr("DuckDB does not take the value \"%1\".").arg(value.excerpt(60)), {}, m_side);
            lane.hasTexts = true;
            keep(value.bytes(), chunk);
            break;
        case Value::Kind::Blob:
            lane.hasBlobs = true;
            keep(value.bytes(), chunk);
        }
    }
    m_bytes += m_lanes.size() * sizeof(Cell);
}

void DuckRows::keep(std::string_view bytes, std::vector<Cell>& chunk)
{
    if (bytes.size() > duck::String::mostInlined) {
        auto* copy = static_cast<char*>(m_longValues.allocate(bytes.size(), 1));
        bytes = {copy, bytes.copy(copy, bytes.size())};
        m_bytes += bytes.size();
    }
    std::get<duck::String>(chunk.emplace_back(std::in_place_type<duck::String>)).show(bytes);
}

void DuckRows::clear()
{
    m_chunks.clear();
    m_longValues.release();
    m_bytes = 0;
    for (Lane& lane : m_lanes)
        lane = {lane.name};
}

duck::TypeId DuckRows::Lane::type() const
{
    if (hasBlobs)
        return duck::TypeId::Blob;
    if (hasTexts || hasIntegers == hasReals)
        return duck::TypeId::Text;
    return hasIntegers ? duck::TypeId::Int64 : duck::TypeId::Double;
}

void DuckRows::fill(duck::Vector* vector, std::size_t column, const std::vector<Cell>& chunk) const
{
    const duck::TypeId type = m_lanes[column].type();
    void* cells = m_library.cells(vector);
    for (std::size_t i = column, row = 0; i < chunk.size(); i += m_lanes.size(), ++row) {
        const auto setNumber = [&]<typename Number>(Number number) {
            if (type == duck::TypeId::Int64 || type == duck::TypeId::Double)
                static_cast<Number*>(cells)[row] = number;
            else
                setAsText(vector, row, number);
        };
        if (const auto* string = std::get_if<duck::String>(&chunk[i])) {
            static_cast<duck::String*>(cells)[row] = *string;
        } else if (const auto* integer = std::get_if<qint64>(&chunk[i])) {
            setNumber(*integer);
        } else if (const auto* real = std::get_if<double>(&chunk[i])) {
            setNumber(*real);
        } else {
            m_library.allowNulls(vector);
            m_library.setNull(m_library.validity(vector), row);
        }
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
    if (chunksGiven == rows.m_chunks.size())
        return;
    const std::vector<Cell>& chunk = rows.m_chunks[chunksGiven++];
    for (std::size_t column = 0; column < rows.m_lanes.size(); ++column)
        rows.fill(library.chunkVector(output, column), column, chunk);
    library.setChunkSize(output, chunk.size() / rows.m_lanes.size());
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
