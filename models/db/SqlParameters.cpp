#include "models/db/SqlParameters.h"

#include <QRegularExpression>
#include <QSet>

namespace dd {
namespace {

struct Mention {
    qsizetype start = 0;
    QString name;
};

/// Matches what is quoted or a comment, $$NAME with the group `name`, or what opens another dollar quote.
QRegularExpression sqlLandmarks(const DialectTraits& traits)
{
    QStringList forms{R"(--[^\n]*+)", R"(/\*.*?\*/)", "`[^`]*+`", R"((?<![\w$])\$\$(?<name>[A-Z][A-Z_]*+)(?![\w$]))"};
    if (traits.hasBackslashEscapes)
        forms << R"('(?:[^'\\]++|\\.)*+')"
              << R"("(?:[^"\\]++|\\.)*+")"
              << R"(#[^\n]*+)";
    if (traits.hasDollarQuotes)
        forms << R"(\b[eE]'(?:[^'\\]++|\\.|'')*+')"
              << R"(\$\$|(?<![\w$])\$[^\W\d]\w*+\$)";
    forms << "'[^']*+'"
          << R"("[^"]*+")";
    return QRegularExpression(forms.join('|'), QRegularExpression::DotMatchesEverythingOption);
}

/// $$LANGUAGE can also open a dollar quote. It does if a quote would else stay open.
std::vector<Mention> mentionsIn(const QString& sql, const DialectTraits& traits, const QStringList& known)
{
    const QRegularExpression landmark = sqlLandmarks(traits);
    std::vector<Mention> mentions;
    QSet<qsizetype> quoteStarts;
    for (auto match = landmark.match(sql); match.hasMatch();) {
        const QString name = match.captured("name");
        const qsizetype start = match.capturedStart();
        qsizetype end = match.capturedEnd();
        const bool isKnown = known.contains(name) && !quoteStarts.contains(start);
        if (!name.isEmpty() && (isKnown || !traits.hasDollarQuotes)) {
            mentions.push_back({start, name});
        } else if (sql[start] == '$') {
            const QString mark = name.isEmpty() ? match.captured() : "$$";
            const bool canOnlyClose = start > 0 && sql[start - 1].isLetterOrNumber();
            const qsizetype closing = canOnlyClose ? -1 : sql.indexOf(mark, start + mark.size());
            static const QRegularExpression likeParameter(R"(\A\$\$[A-Z]+_[A-Z])");
            const bool isMistyped =
                !name.isEmpty()
                && (closing < 0 || (name.contains('_') && sql.mid(closing, 30).contains(likeParameter)));
            if (isMistyped) {
                mentions.push_back({start, name});
                break;
            }
            if (closing < 0 && mentions.empty()) { // Part of a name, or a fault for the database to find.
                match = landmark.match(sql, end);
                continue;
            }
            end = closing < 0 ? mentions.back().start : closing + mark.size();
            if (closing < 0) {
                quoteStarts << end;
                mentions.pop_back();
            }
        }
        match = landmark.match(sql, end);
    }
    return mentions;
}

QString constantFor(const SqlParameters::Parameter& parameter, const Dialect& dialect)
{
    using enum SqlParameters::Type;
    if (parameter.type == Refused)
        throw Error::failed(parameter.text);
    if (parameter.type == Number) // Two minus signs in a row would begin a comment.
        return parameter.text.startsWith('-') ? '(' + parameter.text + ')' : parameter.text;
    return parameter.type == Text ? dialect.literal(parameter.text)
                                  : dialect.dayOrTimeLiteral(parameter.text, parameter.type == Day);
}

} // namespace

QString SqlParameters::filledInto(const QString& sql, const Dialect& dialect) const
{
    if (!sql.contains("$$"))
        return sql;
    QString filled;
    qsizetype done = 0;
    for (const Mention& mention : mentionsIn(sql, dialect.traits, values.keys())) {
        if (!values.contains(mention.name))
            throw Error::failed(msg("There is no parameter $$%1.").names(mention.name),
                                msg("Use one of: %1.").arg("$$" + values.keys().join(", $$")));
        filled += sql.sliced(done, mention.start - done) + constantFor(values[mention.name], dialect);
        done = mention.start + 2 + mention.name.size();
    }
    return filled + sql.sliced(done);
}

void SqlParameters::setWidestWindow(bool ofPointers)
{
    values["INITIAL_EXTRACT_DATE"] = {Type::Time, "1753-01-01 00:00:00"}; // The earliest that every database reads.
    values["LAST_EXTRACT_DATE"] = values["LAST_REFRESH_DATE"] =
        ofPointers ? Parameter{Type::Number, QString::number(-highestPosition)} : values.value("INITIAL_EXTRACT_DATE");
    values["EXTRACT_UNTIL"] = ofPointers ? Parameter{Type::Number, QString::number(highestPosition)}
                                         : Parameter{Type::Time, "9999-12-31 00:00:00"};
}

} // namespace dd
