#include "models/pipeline/TimestampAudit.h"

#include "models/compare/KeyText.h"
#include "models/pipeline/ColumnHashing.h"

namespace dd {

DeltaReading TimestampAudit::note(const Row& row)
{
    if (!m_table.definition.hasWindow())
        return {};
    const DeltaReading reading = m_table.scale.read(m_table.deltaCell(row));
    if (!reading.known())
        add(reading.state == DeltaReading::State::Null ? m_null : m_unreadable, row);
    else if (m_horizon && reading.position > *m_horizon)
        add(m_future, row);
    return reading;
}

void TimestampAudit::add(Finding& finding, const Row& row)
{
    if (finding.rows++ > 0)
        return;
    finding.example = m_table.hasPrivateDelta() ? "…" : '"' + m_table.deltaCell(row).text().left(60) + '"';
    if (!m_table.key.empty())
        finding.example = msg("%1 at %2").arg(finding.example, keyText(m_table.key, m_table.keyOf(row)));
}

void TimestampAudit::recountUndated(SourceConnection& source)
{
    m_null = m_unreadable = {};
    const auto rows =
        readWithHashes(m_table, source, m_table.selectRows({.after = m_horizon, .upTo = m_horizon}), m_table.selected);
    for (Row row; rows->next(row);)
        note(row);
}

void TimestampAudit::scan(SourceConnection& source)
{
    if (!m_table.definition.hasWindow())
        return;
    const auto rows = readWithHashes(m_table, source, m_table.selectRows({.after = m_horizon}), m_table.selected);
    for (Row row; rows->next(row);)
        note(row);
}

Warnings TimestampAudit::warnings() const
{
    const QString column = stampsOf(m_table.definition).join(", ");
    const bool isAppend = m_table.definition.isAppend();
    const Message fate =
        isAppend ? msg("An append table never loads such rows.") : msg("Such rows are read in every run.");
    Warnings warnings;
    if (m_null.rows > 0)
        warnings << Warning{isAppend ? "null-timestamps-in-append" : "null-timestamps",
                            msg("%1 is NULL in %2. %3").names(column).arg(rowsMsg(m_null.rows), fate)};
    if (m_unreadable.rows > 0)
        warnings << Warning{isAppend ? "unreadable-timestamps-in-append" : "unreadable-timestamps",
                            msg("%1 is unreadable in %2, such as %3. %4")
                                .names(column)
                                .arg(rowsMsg(m_unreadable.rows), m_unreadable.example, fate)};
    if (m_future.rows > 0)
        warnings << Warning{"future-timestamps",
                            msg("%1 is in the future in %2, such as %3. If many are, check the source's time zone.")
                                .names(column)
                                .arg(rowsMsg(m_future.rows), m_future.example)};
    return warnings;
}

} // namespace dd
