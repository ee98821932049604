#pragma once

#include "models/source/ChangeSource.h"
#include "models/source/SourcePlan.h"

namespace dd {

/// The changes are the rows in the plan's window.
class WindowSource : public ChangeSource
{
public:
    /// `connection` must outlive it.
    WindowSource(SourceConnection& connection, const SourcePlan& plan) : m_connection(connection), m_plan(plan) {}

    std::unique_ptr<Snapshot> beginRead(const ReadHints& hints) override;
    std::unique_ptr<RowStream> readRows(LargeValues large) override { return m_connection.stream(selectRows(large)); }
    void advance(SourceCursor& cursor) const override;

protected:
    virtual QString selectRows(LargeValues large) const { return m_plan.table.selectRows(m_plan.rangeToRead(), large); }
    /// For a QueryPrefetch: what readDeletedKeys() asks.
    virtual Queries queriesForDeletedKeys() const { return {}; }

    SourceConnection& m_connection;
    const SourcePlan m_plan;
    const QString m_token = randomToken(); ///< That of the next checkpoint.
};

} // namespace dd
