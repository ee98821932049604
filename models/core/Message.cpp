#include "models/core/Message.h"

#include "models/core/Wording.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <atomic>

namespace dd {
namespace {

enum class Voice { Readers, Neutral };

std::atomic_bool showsCommandHints = true;

QString formOf(const Message::Part& text, Voice voice)
{
    if (voice == Voice::Neutral)
        return text.words;
    if (text.meaning == "a command hint" && !showsCommandHints)
        return {};
    if (text.singular.isEmpty())
        return QCoreApplication::translate("dd", qUtf8Printable(text.words), qUtf8Printable(text.meaning));
    return pluralForm(text.count, qUtf8Printable(text.singular), qUtf8Printable(text.words));
}

QString say(const Message& message, Voice voice);

QString sayText(const Message::Part& text, Voice voice)
{
    static const QRegularExpression placeholder("%([1-9])");
    const QString form = formOf(text, voice);
    QString said;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(form)) {
        said += form.sliced(done, match.capturedStart() - done);
        if (const std::size_t index = match.captured(1).toUInt() - 1; index < text.arguments.size())
            said += say(text.arguments[index], voice);
        done = match.capturedEnd();
    }
    return said + form.sliced(done);
}

QString say(const Message& message, Voice voice)
{
    QString said;
    for (const Message::Part& part : message.parts()) {
        if (part.kind == Message::Kind::Text)
            said += sayText(part, voice);
        else if (part.kind == Message::Kind::Count)
            said += voice == Voice::Neutral ? QString::number(part.count) : number(part.count);
        else
            said += part.words;
    }
    return said;
}

QJsonObject textToJson(const Message::Part& text)
{
    QJsonObject json{{"text", text.words}};
    if (!text.meaning.isEmpty())
        json["meaning"] = text.meaning;
    if (!text.singular.isEmpty()) {
        json["one"] = text.singular;
        json["count"] = text.count;
    }
    for (std::size_t i = 0; i < text.arguments.size(); ++i)
        json[QString::number(i + 1)] = text.arguments[i].toJson();
    return json;
}

Message textFromJson(const QJsonObject& json)
{
    Message::Part text{.kind = Message::Kind::Text,
                       .words = json["text"].toString(),
                       .singular = json["one"].toString(),
                       .meaning = json["meaning"].toString(),
                       .count = json["count"].toInteger()};
    while (json.contains(QString::number(text.arguments.size() + 1)))
        text.arguments.push_back(Message::fromJson(json[QString::number(text.arguments.size() + 1)].toArray()));
    if (!text.singular.isEmpty() && !text.arguments.empty())
        text.arguments.front() = numberMsg(text.count);
    return Message(text);
}

} // namespace

Message::Message(const QString& value)
{
    if (!value.isEmpty())
        m_parts.push_back({.kind = Kind::Value, .words = value});
}

Message Message::ofName(const QString& name)
{
    return name.isEmpty() ? Message() : Message(Part{.kind = Kind::Name, .words = name});
}

bool Message::Part::isJoint() const
{
    static const QRegularExpression punctuation(R"(\A[.,;:() ]*\z)");
    return kind == Kind::Value && words.contains(punctuation);
}

Message Message::withArguments(std::initializer_list<Message> arguments) const
{
    Message filled = *this;
    std::ranges::copy(arguments, std::back_inserter(filled.m_parts.first().arguments));
    return filled;
}

Message& Message::operator+=(const Message& more)
{
    m_parts += more.m_parts;
    return *this;
}

Message commandHint(const QString& command)
{
    return msg(" On the command line: %1", "a command hint").names(command);
}

void hideCommandHints()
{
    showsCommandHints = false;
}

QString Message::text() const
{
    return say(*this, Voice::Readers);
}

QString Message::neutralText() const
{
    return say(*this, Voice::Neutral);
}

Message Message::withValues(const std::function<QString(const QString&)>& change) const
{
    Message changed = *this;
    for (Part& part : changed.m_parts) {
        if (part.kind == Kind::Value && !part.isJoint())
            part.words = change(part.words);
        for (Message& argument : part.arguments)
            argument = argument.withValues(change);
    }
    return changed;
}

Message Message::redacted() const
{
    return withValues([](const QString&) { return QString("…"); });
}

std::vector<Message::Part> Message::facts() const
{
    std::vector<Part> facts;
    for (const Part& part : m_parts) {
        if (part.kind != Kind::Text && !part.isJoint())
            facts.push_back(part);
        for (const Message& argument : part.arguments)
            std::ranges::move(argument.facts(), std::back_inserter(facts));
    }
    return facts;
}

QJsonArray Message::toJson() const
{
    QJsonArray json;
    for (const Part& part : m_parts) {
        switch (part.kind) {
        case Kind::Text:
            json << textToJson(part);
            break;
        case Kind::Name:
            json << QJsonObject{{"name", part.words}};
            break;
        case Kind::Count:
            json << part.count;
            break;
        case Kind::Value:
            json << part.words;
            break;
        }
    }
    return json;
}

Message Message::fromJson(const QJsonArray& json)
{
    Message message;
    for (const auto& part : json) {
        const QJsonObject object = part.toObject();
        if (object.contains("text"))
            message += textFromJson(object);
        else if (object.contains("name"))
            message += ofName(object["name"].toString());
        else
            message += part.isDouble() ? numberMsg(part.toInteger()) : Message(part.toString());
    }
    return message;
}

Message msg(const char* text, const char* meaning)
{
    return Message({.kind = Message::Kind::Text, .words = text, .meaning = meaning});
}

Message countedMsg(qint64 count, const char* one, const char* many)
{
    return Message(
        {.kind = Message::Kind::Text, .words = many, .singular = one, .count = count, .arguments = {numberMsg(count)}});
}

Message numberMsg(qint64 count)
{
    return Message({.kind = Message::Kind::Count, .count = count});
}

Message rowsMsg(qint64 count)
{
    return countedMsg(count, "%1 row", "%1 rows");
}

Message joined(const Messages& messages, const QString& joint)
{
    Message all;
    for (const Message& message : messages) {
        if (!all.isEmpty() && !message.isEmpty())
            all += joint;
        all += message;
    }
    return all;
}

} // namespace dd
