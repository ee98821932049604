#include "models/core/Phrasing.h"

#include "models/core/Wording.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace dd {
namespace {

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern("%([1-9])");
    return pattern;
}

/// One way to take a text apart.
struct Reading {
    QJsonArray parts;
    qsizetype explained = 0; ///< The characters that belong to the program's own texts, or to numbers.
};

/// A form that some stretch of the message may have come from.
struct Candidate {
    TextForm form;
    QStringList words;          ///< What stands between its placeholders.
    QRegularExpression pattern; ///< With a group for each of those,
    std::vector<int> numbers;   ///< and their numbers.
    qsizetype length = 0;       ///< Of `words`.

    bool mayBeIn(const QString& text) const
    {
        return std::ranges::all_of(words, [&](const QString& each) { return text.contains(each); });
    }
    /// Such as "%1 to %2", which would fit many a driver's message.
    bool isVague() const { return !numbers.empty() && length < 12; }
};

/// A single word could as well be the name of a column, unless it is a step such as "loading".
bool isDistinctive(const TextForm& form)
{
    const QLatin1String english(form.english);
    return english.contains(u' ') || (english.endsWith(u"ing") && QChar(english.front()).isLower());
}

class MessageReader
{
public:
    explicit MessageReader(const QString& message)
    {
        for (const TextForm& form : formsInUse()) {
            Candidate candidate{form, form.spoken.split(placeholderPattern())};
            if (!isDistinctive(form) || !candidate.mayBeIn(message))
                continue;
            QStringList escaped;
            for (const QString& words : std::as_const(candidate.words)) {
                escaped << QRegularExpression::escape(words);
                candidate.length += words.size();
            }
            candidate.pattern = QRegularExpression(QRegularExpression::anchoredPattern(escaped.join("(.*?)")),
                                                   QRegularExpression::DotMatchesEverythingOption);
            for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(form.spoken))
                candidate.numbers.push_back(match.captured(1).toInt());
            m_pending.push_back(candidate);
        }
    }

    /// The reading that explains the most.
    Reading read(const QString& text)
    {
        if (const auto known = m_known.constFind(text); known != m_known.cend())
            return *known;
        Reading best = readPlain(text);
        if (std::ranges::none_of(m_pending, [&](const Candidate& each) { return each.mayBeIn(text); }))
            return best;
        const auto consider = [&](const Reading& other) { best = other.explained > best.explained ? other : best; };
        // Joints come first, so that a form which begins with %1 does not swallow the sentence before it.
        static const QRegularExpression joint(R"([.,;:] |\.\z|(?<=\.) )");
        qsizetype joints = 0;
        for (auto match = joint.match(text); match.hasMatch() && ++joints <= mostJoints;
             match = joint.match(text, match.capturedStart() + 1))
            consider(readJoined(text, match));
        for (const Candidate& candidate : m_pending)
            consider(readAs(text, candidate));
        return m_known[text] = best;
    }

private:
    /// A long list of names is not worth the time.
    static constexpr qsizetype mostJoints = 8;

    static Reading readPlain(const QString& text)
    {
        const qint64 count = QLocale().toLongLong(text);
        const bool isGroupedNumber = count >= 1000 && text == number(count);
        static const QRegularExpression numberOrTime(R"(\A\d[\d :.,-]*( [A-Z]{3,5})?\z)");
        return isGroupedNumber ? Reading{{count}, text.size()}
                               : Reading{{text}, text.contains(numberOrTime) ? text.size() : 0};
    }

    Reading readJoined(const QString& text, const QRegularExpressionMatch& joint)
    {
        Reading reading = read(text.first(joint.capturedStart()));
        const Reading rest = read(text.sliced(joint.capturedEnd()));
        reading.parts << joint.captured();
        for (const auto& part : rest.parts)
            reading.parts << part;
        reading.explained += rest.explained;
        return reading;
    }

    Reading readAs(const QString& text, const Candidate& candidate)
    {
        const QRegularExpressionMatch match = candidate.pattern.match(text);
        if (!match.hasMatch() || candidate.length == 0)
            return {};
        QJsonObject part{{"text", candidate.form.english}};
        if (candidate.form.meaning)
            part["meaning"] = candidate.form.meaning;
        qsizetype explained = candidate.length;
        for (int group = 1; const int placeholder : candidate.numbers) {
            const QString filling = match.captured(group++);
            const Reading inner = read(filling);
            const bool opensText = candidate.words.first().isEmpty();
            const bool isOurs = opensText ? inner.explained == filling.size() : inner.explained > 0;
            if (placeholder == 1 && candidate.isVague() && !isOurs)
                return {};
            if (placeholder == 1 && candidate.form.one) {
                const qint64 count = QLocale().toLongLong(filling);
                if (filling != number(count))
                    return {};
                part["one"] = candidate.form.one;
                part["count"] = count;
            }
            part[QString::number(placeholder)] = inner.parts;
            explained += inner.explained;
        }
        return {{part}, explained};
    }

    std::vector<Candidate> m_pending;
    QHash<QString, Reading> m_known;
};

/// How a phrasing is put together again.
struct Voice {
    QString say(const QJsonArray& phrasing) const
    {
        QString message;
        for (const auto& part : phrasing)
            message += part.isObject() ? sayForm(part.toObject())
                       : part.isDouble()
                           ? filling(isEnglish ? QString::number(part.toInteger()) : number(part.toInteger()))
                           : filling(part.toString());
        return message;
    }

    QString sayForm(const QJsonObject& part) const
    {
        const auto bytes = [&](const char* name) { return part[name].toString().toUtf8(); };
        const bool isCount = part.contains("one");
        const QString form = isEnglish ? part["text"].toString()
                             : isCount ? pluralForm(part["count"].toInteger(), bytes("one"), bytes("text"))
                                       : QCoreApplication::translate("dd", bytes("text"), bytes("meaning"));
        QString spoken;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(form)) {
            const bool isOwnCount = isCount && !isEnglish && match.captured(1) == "1";
            spoken += form.sliced(done, match.capturedStart() - done)
                      + (isOwnCount ? number(part["count"].toInteger()) : say(part[match.captured(1)].toArray()));
            done = match.capturedEnd();
        }
        return spoken + form.sliced(done);
    }

    bool isEnglish = false; ///< Else the present language.
    std::function<QString(const QString&)> filling = std::identity();
};

QString shortDigest(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

QJsonArray phrasingOf(const QString& message)
{
    constexpr qsizetype longest = 2000;
    const Reading reading =
        message.isEmpty() || message.size() > longest ? Reading() : MessageReader(message).read(message);
    return reading.explained > 0 ? reading.parts : QJsonArray();
}

QString spokenFrom(const QJsonArray& phrasing)
{
    return Voice().say(phrasing);
}

QString digestOfPhrasing(const QJsonArray& phrasing, const QString& message)
{
    return shortDigest(phrasing.isEmpty() ? message : Voice{.isEnglish = true}.say(phrasing));
}

QString digestOfGist(const QString& message)
{
    const QJsonArray phrasing = phrasingOf(message);
    // What follows "such as" is an example, and a measure is numbers with units.
    static const QRegularExpression passing(
        R"((?<=such as ).*?(?=\. |\z)|(\b\d[\d.,:-]*( (days|hours|minutes|h|min|s)\b)? ?)+)");
    return shortDigest(
        (phrasing.isEmpty() ? QString(message) : Voice{.isEnglish = true}.say(phrasing)).remove(passing));
}

QString withoutForeignWords(const QJsonArray& phrasing, const QString& message,
                            const std::function<bool(const QString&)>& isHarmless)
{
    static const QRegularExpression joint(R"(\A[.,;: ]*\z)");
    static const QRegularExpression gaps("…([.,;: ]*…)+");
    const Voice discreet{
        .filling = [&](const QString& words) { return words.contains(joint) || isHarmless(words) ? words : "…"; }};
    return discreet.say(phrasing.isEmpty() ? QJsonArray{message} : phrasing).replace(gaps, "…");
}

} // namespace dd
