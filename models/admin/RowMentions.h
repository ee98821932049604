#pragma once

#include "models/admin/Erasure.h"

namespace dd {

/// The ways in which records and messages may mention one row.
class RowMentions
{
public:
    /// The texts by which findings and runs name it: those of its key, or without one of its first values.
    void addName(const QStringList& columns, const QStringList& texts);
    void addValue(const Value& value);

    bool isNamedBy(const QStringList& texts) const;
    /// Whether the end of a slice is one of its values, or the beginning of one.
    bool isBoundary(const Value& bound) const;
    /// This object must outlive it.
    Scrubbing scrubbing() const;

private:
    bool isQuotedIn(const QString& message) const;
    QString withoutConstants(QString sql) const;

    QList<QStringList> m_names;
    QStringList m_keyTexts; ///< "id = 7", as messages have it.
    QSet<QString> m_values;
};

} // namespace dd
