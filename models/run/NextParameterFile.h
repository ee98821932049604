#pragma once

#include "models/core/Cancellation.h"
#include "models/project/Project.h"

namespace dd {

/// The parameter file as the next run of `table` would write it. With no table, it has the earliest dates of all the
/// project's timestamp and day tables, so that it suits any of them. Unless `isForInformatica`, the table's command
/// decides what a full load starts from.
QString nextParameterFile(const Project& project, const QString& table, const Cancellation& cancellation = {},
                          bool isForInformatica = false);

} // namespace dd
