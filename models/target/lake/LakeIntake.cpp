#include "models/target/lake/LakeIntake.h"

#include <cmath>

namespace dd {

class LakeIntake::Writer final : public BatchWriter
{
public:
    explicit Writer(LakeIntake& intake) : m_intake(intake) {}
    void write(Batch rows) override
    {
        for (const Row& row : rows)
            m_intake.add(row);
    }
    void finish() override {}

private:
    LakeIntake& m_intake;
};

LakeIntake::LakeIntake(Lake& lake, Columns columns, const Columns& key)
    : m_lake(lake), m_columns(std::move(columns)), m_hasher(lake.dialect(), m_columns, true),
      m_waiting(m_columns.size())
{
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        if (hasExactly(key, m_columns[i].name))
            m_keyIndexes.push_back(i);
    }
}

std::unique_ptr<BatchWriter> LakeIntake::writer()
{
    return std::make_unique<Writer>(*this);
}

void LakeIntake::add(const Row& row)
{
    for (const std::size_t index : m_keyIndexes) {
        if (row[index].kind() == Value::Kind::Real && std::isnan(row[index].real()))
            throw Error::failed(msg("The key's column %1 holds NaN, which in %2 equals nothing.")
                                    .names(m_columns[index].name, m_lake.dialect().name()),
                                msg("Fix the value, or filter its row out."));
    }
    ++m_size;
    m_rowsSum += m_hasher.ofRow(row);
    if (m_staged)
        m_staged->write(row);
    else
        m_waiting.add(row);
}

bool LakeIntake::hasBatch(const std::function<bool(const QString&)>& test)
{
    const WarehouseDialect& sql = m_lake.dialect();
    const QString last = QString("c%1").arg(m_columns.size() - 1);
    const auto rows = m_waiting.read(
        QString("SELECT * FROM spool WHERE %1 IS NULL UNION ALL SELECT * FROM spool WHERE %1 IS NOT NULL").arg(last));
    std::vector<Row> batch;
    std::size_t weight = 0;
    for (Row row; rows->next(row);) {
        const std::size_t own = sql.weightOf(row);
        if (own > sql.traits.bytesInLookup)
            return true;
        if (weight += own; weight > sql.traits.bytesInLookup) {
            if (test(m_lake.selectOf(m_columns, std::exchange(batch, {}))))
                return true;
            weight = own;
        }
        batch.push_back(row);
    }
    return test(m_lake.selectOf(m_columns, batch));
}

void LakeIntake::stageAs(const QString& name)
{
    if (m_staged)
        return;
    m_name = name;
    m_staged = m_lake.stage(name, m_columns);
    const auto rows = m_waiting.read();
    for (Row row; rows->next(row);)
        m_staged->write(row);
}

QString LakeIntake::select()
{
    if (m_select.isEmpty()) {
        m_staged->finish();
        m_select = m_staged->select();
    }
    return m_select;
}

void LakeIntake::discard()
{
    if (m_staged && m_staged->hasLeftTraces())
        m_lake.discard(m_name);
}

} // namespace dd
