#include "models/core/NamePattern.h"

namespace dd {

NamePattern::NamePattern(const QStringList& texts)
{
    QStringList expressions;
    for (const QString& text : texts)
        expressions << QRegularExpression::escape(text).replace("\\*", ".*").replace("\\?", ".");
    m_expression =
        QRegularExpression(QRegularExpression::anchoredPattern(expressions.join('|')),
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
}

} // namespace dd
