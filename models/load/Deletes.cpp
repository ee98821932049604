#include "models/load/Deletes.h"

namespace dd {

Error massDeleteError(qint64 deleted, qint64 live, const QString& target)
{
    return Error::failed(
        tr("This run would delete %1 of the %2 live rows in %3.").arg(number(deleted), number(live), target),
        tr("If that is meant, run again and allow a mass delete (--allow-mass-delete)."));
}

Error indistinctRowsError()
{
    return Error::failed(tr("The extra rows cannot be told from the others by their values."),
                         tr("Run a full load instead."));
}

} // namespace dd
