#include "models/target/transactional/Append.h"

namespace dd {

void appendStaged(Load& load)
{
    if (load.changes.isTargetEqual) {
        load.counts.unchanged = load.changes.rows;
        return;
    }
    if (load.changes.isComplete && load.before.found.exists) {
        load.counts.deleted = std::max<qint64>(load.target.countLiveRows(load.warehouse) - load.changes.rows, 0);
        load.request.changeGuard.check({.inserted = load.changes.rows, .deleted = load.counts.deleted}, 0, load.held);
        load.kept.keep(KeptTable::Kind::Deleted, load.target.isOurs({}));
        load.warehouse.execute("DELETE FROM " + load.target.quoted()
                               + (load.target.isShared() ? " WHERE " + load.target.isOurs({}) : QString()));
    }
    load.indexKey();
    load.insertStaged();
    load.counts.inserted = load.changes.rows;
}

} // namespace dd
