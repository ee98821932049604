#pragma once

#include <QString>
#include <vector>

namespace dd {

/// A stretch of SQL. Together they are the whole text.
struct SqlToken {
    enum class Kind { Space, Comment, Quoted, Keyword, Other };

    Kind kind = Kind::Other;
    QString text;
};

/// The text as it is.
std::vector<SqlToken> sqlTokensOf(const QString& sql);
/// For display. Only white space differs: each clause has a line, and a subquery is indented.
std::vector<SqlToken> layOutSql(const QString& sql);

} // namespace dd
