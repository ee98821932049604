#include "models/project/CommandWords.h"

#include "models/core/Error.h"

#include <optional>

namespace dd {

QStringList commandWords(const QString& command)
{
    QStringList words;
    std::optional<QString> word;
    QChar quote;
    for (qsizetype i = 0; i < command.size(); ++i) {
        const QChar c = command[i];
        if (c.isSpace() && quote.isNull()) {
            if (word)
                words << *std::exchange(word, std::nullopt);
            continue;
        }
        word = word.value_or("");
        const QChar next = i + 1 < command.size() ? command[i + 1] : QChar();
        if (c == '\\' && quote != '\'' && (next == '"' || (quote.isNull() && (next == ' ' || next == '\''))))
            *word += command[++i];
        else if (c == quote)
            quote = QChar();
        else if (quote.isNull() && (c == '"' || c == '\''))
            quote = c;
        else
            *word += c;
    }
    if (!quote.isNull())
        throw Error::invalid(msg("The command has an unclosed %1 quote.").arg(QString(quote)));
    if (word)
        words << *word;
    return words;
}

} // namespace dd
