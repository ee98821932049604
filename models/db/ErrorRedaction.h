#pragma once

#include <QString>

namespace dd {

/// A database's message, with "…" from its first word that may be a row's value to its last. It keeps the common words
/// of such messages, and those of `allowed`.
QString withoutRowValues(const QString& message, const QString& allowed);

} // namespace dd
