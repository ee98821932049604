#pragma once

#include <QString>

namespace dd {

/// Whether `name` is a zone of the IANA database, one of its aliases such as US/Eastern, or an offset such as
/// UTC+09:00. An abbreviation such as PST and a city such as Berlin are not.
bool isTimeZoneName(const QString& name);

/// The zone that a user probably means by something that is no zone's name. Empty if there is no good guess.
QString likelyTimeZone(const QString& typed);

} // namespace dd
