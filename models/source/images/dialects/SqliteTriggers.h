#pragma once

#include "models/db/SourceDialect.h"
#include "models/source/images/ImageDialect.h"

namespace dd {

/// Every name that sqliteTriggers() may use for a suffix.
QStringList sqliteTriggerNames(const QString& suffix);

/// A run compares these definitions with the installed ones, so their text is part of the stored format.
std::vector<Trigger> sqliteTriggers(const TriggerSpec& spec);

} // namespace dd
