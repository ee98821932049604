#pragma once

#include "models/alert/AlertMessage.h"

namespace dd {

/// Sends it by the alert's channel. What may pass is tried three times, within a few seconds. Throws if it has not
/// arrived; no error repeats a secret.
void deliver(const Project& project, const Alert& alert, const AlertMessage& message, const Cancellation& cancellation);

} // namespace dd
