#pragma once

#include "models/plan/TablePlan.h"
#include "models/state/Evidence.h"
#include "models/state/RunReport.h"
#include "models/verify/Trace.h"

namespace dd {

/// What a trace saw of a row, beyond its values.
struct RowSighting {
    QString name; ///< "ROW_ID = 1-A7".
    DeltaReading delta;
    bool wanted = false; ///< The source has it, and the filter accepts it.
    bool isSkipped = false;
    bool isLive = false; ///< In the warehouse.
    qint64 writtenBy = 0;
    bool isNoted = false; ///< A trigger or the log has noted its key, so the next run reads it.
    QString movedBy;      ///< The watched stamp that dates it, if one does.
};

/// A table's past, from which it tells what became of a row.
class TableStory
{
public:
    /// `warehouse` may be null.
    TableStory(WarehouseConnection* warehouse, const Project& project, const TableDefinition& table);

    /// Fills in the row's fate, story, delta value and runs.
    void tell(const TablePlan& plan, const RowSighting& sighting, TracedRow& row) const;

private:
    using FateAndStory = std::pair<Fate, QString>;
    FateAndStory tellAbsent(const TablePlan& plan, const RowSighting& sighting, const TracedRow& row) const;
    FateAndStory tellPresent(const TablePlan& plan, const RowSighting& sighting, const TracedRow& row) const;
    QString failure(const TablePlan& plan) const;
    /// What will put a row right that no window reaches. `removes` if that takes a row out of the target.
    QString remedy(const TablePlan& plan, bool removes) const;
    QString runName(qint64 run) const;

    std::vector<RunReport> m_runs;
    std::vector<WrongRow> m_findings;
    Evidence m_evidence;
};

} // namespace dd
