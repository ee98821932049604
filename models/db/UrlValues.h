#pragma once

#include <QString>

namespace dd {

// The values of a URL's options.

/// A path that may begin with ~/, or be relative to `folder`.
QString absolutePath(QString path, const QString& folder);
/// Throws unless `text` is a whole number from 1 to `highest`. `name` is the option's.
int wholeNumber(const QString& name, const QString& text, int highest);

} // namespace dd
