#include "models/source/window/WindowSource.h"

namespace dd {

std::unique_ptr<Snapshot> WindowSource::beginRead(const ReadHints& hints)
{
    Queries likely = m_plan.queriesToCheck(m_connection) + m_connection.queriesForClock();
    if (!m_plan.window.isFull()) {
        likely.push_back({.sql = selectRows(LargeValues::Whole), .isStreamed = true});
        likely = likely + (hints.readsDeletedKeys ? queriesForDeletedKeys() : Queries()) + hints.ownQueries;
    }
    auto snapshot = std::make_unique<Snapshot>(m_connection, m_plan.table.everythingRead(), likely);
    m_plan.checkUnchanged(m_connection);
    checkIntact();
    return snapshot;
}

void WindowSource::advance(SourceCursor& cursor) const
{
    cursor.token = m_token;
    cursor.sourceToken.reset();
    cursor.captureToken.reset();
}

} // namespace dd
