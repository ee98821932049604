#include "models/target/transactional/Append.h"

namespace dd {

void appendStaged(Load& load)
{
    if (load.request.full && load.before.found.exists) {
        const qint64 lostRows = countLiveRows(load.warehouse, load.target) - load.request.staged;
        load.guardDeletes(lostRows);
        load.counts.deleted = std::max<qint64>(lostRows, 0);
        load.warehouse.execute("DELETE FROM " + load.target.quoted()
                               + (load.target.isShared() ? " WHERE " + load.target.isOurs({}) : QString()));
    }
    load.indexKey();
    load.insertStaged();
    load.counts.inserted = load.request.staged;
}

} // namespace dd
