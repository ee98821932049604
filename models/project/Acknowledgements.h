#pragma once

#include <QMap>
#include <QStringList>

namespace dd {

/// The digests of the warnings that are to be quiet, by the name of their table or task. A digest keeps the values that
/// a warning quotes out of the project file.
using Acknowledgements = QMap<QString, QStringList>;

} // namespace dd
