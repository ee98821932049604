#include "models/target/Deletes.h"

#include "models/target/TargetTable.h"

namespace dd {

void refuseMassDelete(Connection& warehouse, const TargetTable& target, qint64 deleted)
{
    if (!isMassDelete(deleted, 0))
        return;
    const qint64 live = countLiveRows(warehouse, target);
    if (!isMassDelete(deleted, live))
        return;
    Error error = Error::failed(
        tr("This run would delete %1 of the %2 live rows in %3.").arg(number(deleted), number(live), target.name),
        tr("If that is meant, run again and allow a mass delete (--allow-mass-delete)."));
    error.sign = Error::Sign::MassDelete;
    throw Error(error);
}

qint64 countLiveRows(Connection& warehouse, const TargetTable& target)
{
    return warehouse.scalar(QString("SELECT COUNT(*) FROM %1 t WHERE %2").arg(target.quoted(), target.isLive("t")))
        .integer();
}

Error indistinctRowsError()
{
    Error error = Error::failed(tr("The rows to be replaced cannot be told from the others by their values."),
                                tr("Run a full load instead. It replaces all the target's rows with the source's."));
    error.sign = Error::Sign::IndistinctRows;
    return error;
}

} // namespace dd
