#include "models/target/DeleteGuard.h"

#include "models/core/Wording.h"
#include "models/state/LoadCounts.h"
#include "models/target/TargetTable.h"

namespace dd {

std::optional<Error> DeleteGuard::objectionTo(qint64 deleted) const
{
    if (deleted <= 0)
        return std::nullopt;
    if (m_allowsMassDelete || !isMassDelete(deleted, 0))
        return m_refusal;
    const qint64 live = m_target.countLiveRows(m_warehouse);
    if (!isMassDelete(deleted, live))
        return m_refusal;
    Error error = Error::failed(msg("This run would delete %1 of the %2 live rows in %3.")
                                    .arg(numberMsg(deleted), numberMsg(live))
                                    .names(m_target.name),
                                msg("If that is intended, run again and allow a mass delete (--allow-mass-delete)."));
    error.sign = Error::Sign::MassDelete;
    return error;
}

void DeleteGuard::check(qint64 deleted) const
{
    if (const std::optional<Error> objection = objectionTo(deleted))
        throw Error(*objection);
}

} // namespace dd
