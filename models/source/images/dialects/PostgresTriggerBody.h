#pragma once

#include "models/db/SourceDialect.h"
#include "models/source/images/ImageDialect.h"

namespace dd {

/// The body of the function behind a suffix's triggers. A run compares it with the installed one, so its text is part
/// of the stored format.
QString postgresTriggerBody(const TriggerSpec& spec);
/// Between dollar quotes that it does not contain.
QString dollarQuoted(const QString& body);

} // namespace dd
