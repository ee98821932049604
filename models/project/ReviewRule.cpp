#include "models/project/ReviewRule.h"

#include "models/core/Error.h"

namespace dd {

std::optional<ReviewRule> ReviewRule::parse(const QString& text)
{
    const QString given = text.trimmed().toLower();
    if (given.isEmpty())
        return std::nullopt;
    if (given == "off")
        return ReviewRule();
    if (given == "auto")
        return ReviewRule{Kind::Auto};
    const double percent = given.endsWith('%') ? given.chopped(1).toDouble() : 0;
    if (percent > 0 && percent < 100)
        return ReviewRule{Kind::Share, percent};
    throw Error::invalid(msg("%1 cannot be \"%2\".").names("review").arg(text),
                         msg("Write auto, off, or a share of the table's rows below 100%, such as 20%."));
}

QString ReviewRule::text() const
{
    if (kind == Kind::Share)
        return QString::number(percent) + '%';
    return kind == Kind::Auto ? "auto" : "off";
}

} // namespace dd
