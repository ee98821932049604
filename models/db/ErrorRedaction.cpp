#include "models/db/ErrorRedaction.h"

#include <QRegularExpression>
#include <QSet>

namespace dd {
namespace {

// A value can stand anywhere in a message, with or without quotation marks, since users' functions raise errors too.
constexpr const char* wordsOfErrors =
    "a add aggregate already ambiguous an and any argument arguments array at be bigint boolean by byte can cannot "
    "cast casts character check collation collations column columns conversion convert corresponds could data database "
    "date datetime decimal detail division does double encoding end error exist exists explicit expression field for "
    "format from function given has have hint illegal in incomplete incorrect input int integer interval invalid is "
    "json "
    "key line literal long malformed manual mariadb match matches might misuse mix more must mysql name near need no "
    "not "
    "null number numeric of one operand operation operator or out overflow path precision query range real reference "
    "regular result returned returns right row rows sequence server should smallint sql statement string subquery such "
    "syntax table text than that the time timestamp to token too truncated type types unknown unrecognized "
    "unterminated "
    "use used uuid value values varying version view where with wrong you your zero zone";

QSet<QString> wordsIn(const QString& text)
{
    static const QRegularExpression separator(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = text.toCaseFolded().split(separator, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

} // namespace

QString withoutRowValues(const QString& message, const QString& allowed)
{
    const QSet<QString> harmless = wordsIn(wordsOfErrors + (' ' + allowed));
    const auto mayBeValue = [&](const QString& part) { return !harmless.contains(wordsIn(part)); };
    QStringList parts = message.simplified().split(' ');
    const auto first = std::ranges::find_if(parts, mayBeValue);
    if (first == parts.end())
        return message;
    *first = "…";
    const auto afterLast = std::find_if(parts.rbegin(), std::reverse_iterator(first + 1), mayBeValue).base();
    parts.erase(first + 1, afterLast);
    return parts.join(' ');
}

} // namespace dd
