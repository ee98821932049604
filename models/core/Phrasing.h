#pragma once

#include <QJsonArray>
#include <functional>

namespace dd {

// Messages are put together from many of the program's texts, in one language. To be stored for readers of any
// language, a message is taken apart again: into the English texts, and the names, numbers and foreign words that fill
// them.

/// The parts of a message that this process has made. Empty if none of it is the program's own.
QJsonArray phrasingOf(const QString& message);

/// The message in the present language.
QString spokenFrom(const QJsonArray& phrasing);

/// The same in whichever language it was made. `message` stands in for a phrasing that is empty.
QString digestOfPhrasing(const QJsonArray& phrasing, const QString& message);
/// The same without its counts and measures, which come and go from night to night.
QString digestOfGist(const QString& message);

/// A message, with "…" for all but the program's own words, counts, and what `isHarmless`.
QString withoutForeignWords(const QJsonArray& phrasing, const QString& message,
                            const std::function<bool(const QString&)>& isHarmless);

} // namespace dd
