#include "models/run/LockWait.h"

namespace dd {

LockWait::LockWait(const Project& project, const RunOptions& options)
    : m_limit(options.retries == 0 ? Limit() : project.settings.retryFor.value_or(Limit{oneHour}))
{
}

QString LockWait::announcement(Error locked) const
{
    locked.advice = msg("This run waits for up to %1.").arg(m_limit.message(DeltaKind::Timestamp));
    return locked.text();
}

Error LockWait::failure(Error locked) const
{
    if (!m_limit.isZero())
        locked.advice = msg("This run gave up after waiting for %1. Restart it when the other run has finished.")
                            .arg(m_limit.message(DeltaKind::Timestamp));
    return locked;
}

} // namespace dd
