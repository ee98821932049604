#pragma once

#include "models/db/SourceConnection.h"
#include "models/project/Project.h"

#include <QRegularExpression>

namespace dd {

/// A name in which * stands for any text and ? for one character. Case does not count.
class TablePattern
{
public:
    static bool isPattern(const QString& text) { return text.contains('*') || text.contains('?'); }

    /// Text without * or ? matches anywhere in a name.
    static TablePattern ofFilter(const QString& text)
    {
        return TablePattern(isPattern(text) ? text.trimmed() : '*' + text.trimmed() + '*');
    }

    explicit TablePattern(const QString& text);
    bool matches(const QString& name) const { return m_expression.match(name).hasMatch(); }

private:
    QRegularExpression m_expression;
};

struct AddableTables {
    static AddableTables of(SourceConnection& source, const QString& sourceName, const Project& project);

    std::vector<CatalogueEntry> entries; ///< The source's tables and views that the project lacks, but for the next.
    QStringList ours;                    ///< Those that DeltaDesk has made.
    QStringList added;                   ///< Those that the project has.
};

/// `names`, with each pattern replaced by the project's tables that match it. Throws if one matches none.
QStringList expandPatterns(const Project& project, const QStringList& names);

} // namespace dd
