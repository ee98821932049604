#include "models/target/transactional/Append.h"

namespace dd {

void appendStaged(Load& load)
{
    if (load.changes.isComplete && load.before.found.exists) {
        const qint64 lostRows = load.target.countLiveRows(load.warehouse) - load.changes.rows;
        load.request.deleteGuard.check(lostRows);
        load.counts.deleted = std::max<qint64>(lostRows, 0);
        load.warehouse.execute("DELETE FROM " + load.target.quoted()
                               + (load.target.isShared() ? " WHERE " + load.target.isOurs({}) : QString()));
    }
    load.indexKey();
    load.insertStaged();
    load.counts.inserted = load.changes.rows;
}

} // namespace dd
