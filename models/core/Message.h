#pragma once

#include <QList>
#include <QString>
#include <concepts>
#include <functional>
#include <vector>

class QJsonArray;

namespace dd {

/// Something to tell the user, as a value: the program's own texts with their typed arguments. It becomes words only
/// when it is shown, in the language of whoever reads it. Errors and all that a run reports are made of these.
///
/// A plain QString counts as a row's value, or as a driver's words that may quote one, and is left out of whatever
/// leaves the machine. Only what is passed as a name or a count is kept there.
class Message
{
public:
    Message() = default;
    Message(const QString& value);
    Message(const char* value) : Message(QString(value)) {}

    /// Fills the next placeholders of a text from msg(). Each argument is a Message, a QString or a whole number.
    template <typename... Arguments>
    [[nodiscard]] Message arg(const Arguments&... arguments) const
    {
        return withArguments({argumentOf(arguments)...});
    }
    /// Fills the next placeholders with names of tables, columns, types or settings.
    template <typename... Names>
    [[nodiscard]] Message names(const Names&... names) const
    {
        return withArguments({ofName(names)...});
    }

    friend Message operator+(Message first, const Message& second) { return first += second; }
    friend Message operator+(Message first, char joint) { return first += QString(QChar(joint)); }
    friend Message operator+(char joint, const Message& second) { return Message(QString(QChar(joint))) + second; }
    Message& operator+=(const Message& more);

    bool isEmpty() const { return m_parts.empty(); }
    void clear() { m_parts.clear(); }
    bool operator==(const Message&) const = default;

    /// In the present language.
    QString text() const;
    /// The same in every language: in English, with every count in the plural and without separators.
    QString neutralText() const;
    /// With "…" for everything that may be a row's value.
    Message redacted() const;
    /// With `change` applied to each such part.
    Message withValues(const std::function<QString(const QString&)>& change) const;

    enum class Kind {
        Text, ///< One of the program's own, with its arguments.
        Name, ///< Or a number that is no count, such as that of a run.
        Count,
        Value, ///< It may be a row's value.
    };
    struct Part {
        Kind kind = Kind::Value;
        QString words;    ///< Of a Text, the English. Where that has a count, the plural.
        QString singular; ///< Of a Text whose first argument is a count.
        QString meaning;  ///< Tells apart two uses of one English text.
        qint64 count = 0;
        std::vector<Message> arguments;

        bool operator==(const Part&) const = default;
        /// Whether it is only the spaces and punctuation between two others.
        bool isJoint() const;
    };
    explicit Message(Part part) : m_parts{std::move(part)} {}
    const QList<Part>& parts() const { return m_parts; }
    /// Its names, counts and values, in the order of their placeholders.
    std::vector<Part> facts() const;

    /// The form in which the history stores it.
    QJsonArray toJson() const;
    static Message fromJson(const QJsonArray& json);

    static Message ofName(const QString& name);

private:
    static Message argumentOf(const Message& message) { return message; }
    static Message argumentOf(std::integral auto number) { return ofName(QString::number(number)); }
    Message withArguments(std::initializer_list<Message> arguments) const;

    QList<Part> m_parts; ///< Implicitly shared, since the console copies reports with thousands of messages.
};

using Messages = std::vector<Message>;

// As tr(), counted(), number() and rowsText(). The texts must be literals.
Message msg(const char* text, const char* meaning = nullptr);
Message countedMsg(qint64 count, const char* one, const char* many);
Message numberMsg(qint64 count);
Message rowsMsg(qint64 count);

/// A further sentence, with the command that follows a piece of advice.
Message commandHint(const QString& command);
/// From now on, text() leaves such sentences out. The console has buttons instead.
void hideCommandHints();

/// Those that are not empty, with `joint` between them.
Message joined(const Messages& messages, const QString& joint = " ");

} // namespace dd
