#pragma once

#include "models/core/Message.h"

#include <QStringList>

namespace dd {

/// "Did you mean X?", where X is the one of `names` that is nearest to `typed`. It is empty if none is near enough
/// for `typed` to be a slip.
Message suggestionFor(const QString& typed, const QStringList& names);
/// That suggestion, followed by `advice`.
Message suggestionBefore(const Message& advice, const QString& typed, const QStringList& names);

} // namespace dd
