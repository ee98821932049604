#include "models/source/log/PgOutput.h"

#include "models/core/Error.h"

#include <QtEndian>

namespace dd {

namespace {

[[noreturn]] void refuseMessage()
{
    throw Error::failed(msg("The source's log has a message that DeltaDesk cannot read."),
                        msg("Reinstall the change capture script. The next run is then a full load."), Side::Source);
}

} // namespace

/// The rest of a message.
class PgOutput::Bytes
{
public:
    explicit Bytes(std::string_view rest) : m_rest(rest) {}

    std::string_view take(std::size_t size)
    {
        if (size > m_rest.size())
            refuseMessage();
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }
    char letter() { return take(1).front(); }
    template <typename Number>
    Number number()
    {
        return qFromBigEndian<Number>(take(sizeof(Number)).data());
    }
    std::string_view name()
    {
        const std::string_view text = take(m_rest.find('\0'));
        take(1);
        return text;
    }

private:
    std::string_view m_rest;
};

PgOutput::PgOutput(std::vector<Wanted> tables, Listener listener, DecodeName decodeName)
    : m_tables(std::move(tables)), m_listener(std::move(listener)), m_decodeName(std::move(decodeName))
{
}

void PgOutput::read(std::string_view message)
{
    constexpr Position startOf2000 = 10957 * oneDay;
    constexpr std::size_t flagsAndPosition = 9;
    Bytes bytes(message);
    switch (const char kind = bytes.letter()) {
    case 'B':
        bytes.take(sizeof(qint64));
        m_commit.time = minus(bytes.number<qint64>(), -startOf2000);
        m_commit.transaction = bytes.number<quint32>();
        return;
    case 'C':
        bytes.take(flagsAndPosition);
        m_endOfLastCommit = bytes.number<qint64>();
        return;
    case 'R':
        return readRelation(bytes);
    case 'I':
    case 'U':
    case 'D':
        return readChange(kind, bytes);
    case 'T':
        return readTruncation(bytes);
    case 'O': // The origin of a replicated transaction.
    case 'Y': // The name of a type.
        return;
    default:
        refuseMessage();
    }
}

void PgOutput::readRelation(Bytes& bytes)
{
    const auto relation = bytes.number<quint32>();
    bytes.name();
    bytes.name();
    bytes.letter();
    QStringList identity; // Empty for each other column.
    for (int columns = bytes.number<quint16>(); columns > 0; --columns) {
        const bool isInIdentity = (bytes.number<quint8>() & 1) != 0;
        const std::string_view name = bytes.name();
        identity << (isInIdentity ? m_decodeName(name) : QString());
        bytes.take(2 * sizeof(quint32)); // Its type and modifier.
    }

    std::vector<Layout>& layouts = m_layouts[relation] = {};
    for (std::size_t table = 0; table < m_tables.size(); ++table) {
        if (m_tables[table].relation != relation)
            continue;
        Layout& layout = layouts.emplace_back(Layout{table});
        const QStringList& key = m_tables[table].key;
        if (std::ranges::all_of(key, [&](const QString& column) { return identity.contains(column); })) {
            for (const QString& column : key)
                layout.key.push_back(std::size_t(identity.indexOf(column)));
        }
    }
}

void PgOutput::readTruncation(Bytes& bytes)
{
    auto relations = bytes.number<quint32>();
    bytes.letter(); // Its options.
    for (; relations > 0; --relations) {
        for (const Layout& layout : m_layouts[bytes.number<quint32>()])
            m_listener.onDoubt(layout.table, LogDoubt::Truncated);
    }
}

void PgOutput::readChange(char kind, Bytes& bytes)
{
    const auto layouts = m_layouts.find(bytes.number<quint32>());
    if (layouts == m_layouts.end())
        refuseMessage();
    if (layouts->second.empty())
        return;
    // An update has the old row only if its identity has changed or is stored out of line.
    const bool hasOld = bytes.letter() != 'N';
    const bool hasNew = kind != 'D';
    m_old.clear();
    if (hasOld)
        readTuple(bytes, m_old);
    if (hasOld && hasNew && bytes.letter() != 'N')
        refuseMessage();
    if (hasNew)
        readTuple(bytes, m_new);
    for (const Layout& layout : layouts->second) {
        if (hasOld)
            reportKey(layout, m_old);
        if (hasNew)
            reportKey(layout, m_new);
    }
}

void PgOutput::readTuple(Bytes& bytes, Tuple& tuple)
{
    tuple.resize(bytes.number<quint16>());
    for (Cell& cell : tuple) {
        cell.kind = bytes.letter();
        if (cell.kind == 't')
            cell.text = bytes.take(bytes.number<quint32>());
        else if (cell.kind != 'n' && cell.kind != 'u')
            refuseMessage();
    }
}

void PgOutput::reportKey(const Layout& layout, const Tuple& tuple)
{
    m_key.clear();
    bool isReadable = !layout.key.empty();
    for (const std::size_t column : layout.key) {
        const Tuple& holder = column < tuple.size() && tuple[column].kind == 'u' ? m_old : tuple;
        isReadable = isReadable && column < holder.size() && holder[column].kind == 't';
        if (isReadable)
            m_key.append(holder[column].text).push_back('\0');
    }
    if (isReadable)
        m_listener.onKey(layout.table, m_commit, m_key);
    else
        m_listener.onDoubt(layout.table, LogDoubt::UnreadableKey);
}

} // namespace dd
