#include "models/db/RowSpool.h"

#include "models/db/Dialect.h"
#include "models/db/Endpoint.h"

#include <cmath>

namespace dd {

// SQLite keeps a database without a name in a temporary file.
void RowSpool::open()
{
    if (m_scratch)
        return;
    m_scratch = Endpoint().openOther(Access::Create);
    Columns columns;
    for (std::size_t i = 0; i < m_width; ++i)
        columns.push_back({QString("c%1").arg(i)});
    m_scratch->execute("PRAGMA cache_size = -4000");
    m_scratch->begin(TransactionKind::Write);
    m_scratch->execute(QString("CREATE TABLE spool (%1)").arg(namesOf(columns).join(", ")));
    m_writer = m_scratch->writer({{}, "spool"}, columns);
}

void RowSpool::add(const Row& row)
{
    open();
    const auto isNan = [](const Value& value) { return value.kind() == Value::Kind::Real && std::isnan(value.real()); };
    if (std::ranges::any_of(row, isNan)) { // SQLite would store NULL, and every warehouse reads the word.
        Row spelt = row;
        std::ranges::replace_if(spelt, isNan, Value(QString("NaN")));
        m_writer->write(spelt);
    } else {
        m_writer->write(row);
    }
    ++m_size;
}

void RowSpool::forEach(const std::function<void(Row&)>& take)
{
    for (qint64 taken = 0; taken < m_size;) {
        auto rows = read(QString("SELECT * FROM spool WHERE rowid > %1").arg(taken));
        for (Row row; rows && rows->next(row); ++taken) {
            if (sizeOf(row) > largeValueBytes)
                rows.reset();
            take(row);
        }
    }
}

std::unique_ptr<RowStream> RowSpool::read(const QString& select)
{
    open();
    return m_scratch->stream(select);
}

} // namespace dd
