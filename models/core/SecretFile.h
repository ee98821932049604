#pragma once

#include <QStringList>

namespace dd {

/// The lines of a file that holds passwords or keys, without their ends. Throws if it cannot be read, if others may
/// read or change it, or if it is not in Unicode.
QStringList linesOfSecretFile(const QString& path);

/// From an environment variable, or else from the first line of the file that `variable`_FILE names.
QString secretIn(const QString& variable);

} // namespace dd
