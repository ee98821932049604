#pragma once

#include "models/db/RowSpool.h"
#include "models/pipeline/RowPipeline.h"
#include "models/source/ChangeSource.h"
#include "models/target/TargetLoad.h"

namespace dd {

// Where sources and targets meet. They exchange plain batches, and neither sees the other.

/// Passes `rows` through `pipeline` into `load`, and returns how many it has written. If `shouldSend` is set, it is
/// asked about each row that comes out of the pipeline.
qint64 transferRows(std::unique_ptr<RowStream> rows, RowPipeline& pipeline, TargetLoad& load,
                    const std::function<bool(Row&)>& shouldSend = {});
/// Passes the keys that `source` has noted as deleted through `pipeline` into `load`.
void transferDeletedKeys(ChangeSource& source, const RowPipeline& pipeline, TargetLoad& load);

// For what a comparison has found, which has been through the pipeline already.
/// The rows have the loaded columns, and none counts as late.
void transferSpooledRows(RowSpool& rows, TargetLoad& load);
void transferSpooledDeletes(RowSpool& deletes, DeleteInput form, TargetLoad& load);

} // namespace dd
