#include "models/run/SqlLayout.h"

#include <QRegularExpression>

namespace dd {
namespace {

using SqlKind = SqlToken::Kind;

bool beginsClause(const QString& word, const QString& before)
{
    static const QStringList clauses{"SELECT", "FROM", "WHERE", "GROUP", "ORDER", "HAVING", "UNION",
                                     "VALUES", "SET",  "LEFT",  "CROSS", "INNER", "JOIN"};
    static const QStringList leadIns{"DELETE", "DISTINCT", "LEFT", "CROSS", "INNER", "CHARACTER"};
    return clauses.contains(word) && !leadIns.contains(before);
}

} // namespace

std::vector<SqlToken> sqlTokensOf(const QString& sql)
{
    // A quote that is never closed runs to the end, since a long statement is cut short on record.
    static const QRegularExpression token(
        "(\\s+)|(--[^\\n]*|/\\*.*?(?:\\*/"
        "|\\z))|('[^']*'?|\"[^\"]*\"?|`[^`]*`?|\\[[^\\]]*\\]|\\$(\\w*)\\$.*?\\$\\4\\$)|\\w+|.",
        QRegularExpression::DotMatchesEverythingOption);
    static const QStringList keywords =
        QString(
            "SELECT FROM WHERE AND OR NOT IN IS NULL AS ON JOIN LEFT CROSS INNER GROUP ORDER BY HAVING LIMIT UNION ALL "
            "INSERT INTO VALUES UPDATE SET DELETE USING CREATE ALTER DROP TEMPORARY TEMP TABLE VIEW INDEX UNIQUE IF "
            "EXISTS "
            "CASE WHEN THEN ELSE END DISTINCT WITH COPY RETURNING")
            .split(' ');
    std::vector<SqlToken> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(sql)) {
        const SqlKind word =
            keywords.contains(match.captured(), Qt::CaseInsensitive) ? SqlKind::Keyword : SqlKind::Other;
        tokens.push_back({match.hasCaptured(1)   ? SqlKind::Space
                          : match.hasCaptured(2) ? SqlKind::Comment
                          : match.hasCaptured(3) ? SqlKind::Quoted
                                                 : word,
                          match.captured()});
    }
    return tokens;
}

std::vector<SqlToken> layOutSql(const QString& sql)
{
    std::vector<SqlToken> laidOut;
    std::vector<bool> isQuery{true}; // For the statement, and then for each open bracket.
    QString before;
    for (const SqlToken& token : sqlTokensOf(sql)) {
        const QString word = token.kind == SqlKind::Keyword ? token.text.toUpper() : token.text;
        const bool followsComment = before.startsWith("--");
        const auto separate = [&](const QString& space) {
            if (!laidOut.empty() && laidOut.back().kind == SqlKind::Space)
                laidOut.pop_back();
            if (!laidOut.empty())
                laidOut.push_back({SqlKind::Space, space});
        };
        if (token.kind == SqlKind::Space) {
            separate(" ");
            continue;
        }
        if (word == "SELECT")
            isQuery.back() = true;
        const QString newLine = '\n' + QString(4 * (std::ranges::count(isQuery, true) - 1), ' ');
        if (before == ";")
            separate("\n\n");
        else if (followsComment || (isQuery.back() && beginsClause(word, before)))
            separate(newLine);
        else if (isQuery.back() && (word == "AND" || word == "OR"))
            separate(newLine + "  ");

        if (word == "(")
            isQuery.push_back(false);
        else if (word == ")" && isQuery.size() > 1)
            isQuery.pop_back();
        else if (word == ";")
            isQuery = {true};
        laidOut.push_back(token);
        before = word;
    }
    return laidOut;
}

} // namespace dd
