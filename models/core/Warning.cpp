#include "models/core/Warning.h"

#include <QCryptographicHash>

namespace dd {

QString Warning::digest() const
{
    QStringList items{id};
    for (const Message::Part& fact : message.facts())
        items << Message(fact).neutralText();
    return shortDigest(items.join('\n'));
}

QString Warning::gist() const
{
    QStringList items{id};
    for (const Message::Part& fact : message.facts()) {
        if (fact.kind == Message::Kind::Name)
            items << fact.words;
    }
    return shortDigest(items.join('\n'));
}

QStringList Warnings::texts() const
{
    QStringList texts;
    for (const Warning& warning : *this)
        texts << warning.text();
    return texts;
}

Warnings Warnings::redacted() const
{
    Warnings redacted;
    for (const Warning& warning : *this)
        redacted << Warning{warning.id, warning.message.redacted()};
    return redacted;
}

QString shortDigest(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace dd
