#include "models/load/Append.h"

namespace dd {

void appendStaged(Load& load)
{
    if (load.request.full && load.before.found.exists) {
        load.guardDeletes(load.count(load.target.quoted() + " t WHERE " + load.target.isLive("t"))
                          - load.request.staged);
        load.warehouse.execute("DELETE FROM " + load.target.quoted()
                               + (load.target.isShared() ? " WHERE " + load.target.isOurs({}) : QString()));
    }
    load.indexKey();
    load.insertStaged();
    load.counts.inserted = load.request.staged;
}

} // namespace dd
