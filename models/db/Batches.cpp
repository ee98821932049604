#include "models/db/Batches.h"

namespace dd {
namespace {

/// Some batches' worth of rows, so that a thread is started seldom.
struct RowBuffer {
    static constexpr std::size_t mostRows = 4000;
    static constexpr std::size_t mostBytes = 4 << 20;

    void fill(RowStream& stream)
    {
        // Rows keep their allocations between fills, which must not add up after large ones.
        if (bytes > mostBytes)
            rows.clear();
        for (count = bytes = 0; count < mostRows && bytes <= mostBytes; ++count) {
            Row& row = count < rows.size() ? rows[count] : rows.emplace_back();
            if (ended = !stream.next(row); ended)
                return;
            bytes += sizeOf(row) + row.size() * sizeof(Value);
        }
    }

    bool hasAHugeRow() const { return bytes > 2 * mostBytes; }

    std::vector<Row> rows;
    std::size_t count = 0;
    std::size_t bytes = 0;
    bool ended = false;
};

class RowsInMemory final : public RowStream
{
public:
    explicit RowsInMemory(std::vector<Row> rows) : m_rows(std::move(rows)) {}

    bool next(Row& row) override
    {
        if (m_next == m_rows.size())
            return false;
        row = std::move(m_rows[m_next++]);
        return true;
    }

private:
    std::vector<Row> m_rows;
    std::size_t m_next = 0;
};

} // namespace

std::unique_ptr<RowStream> streamOf(std::vector<Row> rows)
{
    return std::make_unique<RowsInMemory>(std::move(rows));
}

ReadingAside::ReadingAside(std::function<std::unique_ptr<RowStream>()> open, std::function<void(Row&)> take)
    : m_reading(std::async(std::launch::async, [this, open = std::move(open), take = std::move(take)] {
          const auto rows = open();
          for (Row row; !m_abandoned && rows->next(row);)
              take(row);
      }))
{
}

std::unique_ptr<RowStream> filtered(std::unique_ptr<RowStream> rows, std::function<bool(Row&)> keep)
{
    struct FilteredRows final : RowStream {
        bool next(Row& row) override
        {
            while (rows->next(row)) {
                if (keep(row))
                    return true;
            }
            return false;
        }

        std::unique_ptr<RowStream> rows;
        std::function<bool(Row&)> keep;
    };
    auto stream = std::make_unique<FilteredRows>();
    stream->rows = std::move(rows);
    stream->keep = std::move(keep);
    return stream;
}

void forEachBatch(RowStream& rows, std::size_t size, const std::function<void(std::span<Row>)>& take)
{
    RowBuffer current;
    RowBuffer next;
    for (current.fill(rows);;) {
        const bool readsAhead = !current.ended && !current.hasAHugeRow();
        auto reading = readsAhead ? std::async(std::launch::async, [&] { next.fill(rows); }) : std::future<void>();
        for (std::size_t first = 0; first < current.count; first += size)
            take(std::span(current.rows).subspan(first, std::min(size, current.count - first)));
        if (current.ended)
            return;
        if (readsAhead) {
            reading.get();
            std::swap(current, next);
        } else {
            current.fill(rows);
        }
    }
}

} // namespace dd
