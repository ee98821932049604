#pragma once

#include "models/db/Catalogue.h"

namespace dd {

/// One form for all the ways in which users and databases write the same value of this type: a time with or without
/// its zone, a number with further zeros, a CHAR with its padding, a UUID or bytes in either case.
QString canonicalText(const QString& text, const ColumnType& type);

} // namespace dd
