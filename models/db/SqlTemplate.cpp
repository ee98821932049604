#include "models/db/SqlTemplate.h"

#include <QRegularExpression>
#include <algorithm>

namespace dd {

QString fillSql(const QString& text, std::initializer_list<std::pair<const char*, QString>> parts)
{
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        const auto* part =
            std::ranges::find_if(parts, [&](const auto& each) { return match.captured(1) == each.first; });
        if (part == parts.end())
            qFatal("The SQL has no part for %s.", qPrintable(match.captured()));
        filled += text.sliced(done, match.capturedStart() - done) + part->second;
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}

} // namespace dd
