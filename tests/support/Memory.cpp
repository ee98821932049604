#include "tests/support/Memory.h"

#include "models/target/TargetInspection.h"

namespace dd::test {
namespace {

class MemoryWriter final : public BatchWriter
{
public:
    explicit MemoryWriter(std::vector<Row>& into) : m_into(into) {}
    void write(Batch rows) override { m_waiting.insert(m_waiting.end(), rows.begin(), rows.end()); }
    void finish() override { m_into.insert(m_into.end(), m_waiting.begin(), m_waiting.end()); }

private:
    std::vector<Row>& m_into;
    std::vector<Row> m_waiting;
};

} // namespace

std::unique_ptr<BatchWriter> MemoryLoad::openRows()
{
    return std::make_unique<MemoryWriter>(rows);
}

std::unique_ptr<BatchWriter> MemoryLoad::openDeletes(DeleteInput)
{
    return std::make_unique<MemoryWriter>(deletes);
}

void MemoryLoad::apply(Checkpoint& next)
{
    m_onCall("apply");
    m_result.counts = {.extracted = std::ssize(rows), .inserted = std::ssize(rows), .deleted = std::ssize(deletes)};
    next.target.hasRows = !rows.empty();
}

TargetTable MemoryTarget::inspect(WarehouseConnection*, const TargetLayout& layout, const std::optional<Checkpoint>&,
                                  const Sharing&) const
{
    return absentTarget(layout);
}

} // namespace dd::test
