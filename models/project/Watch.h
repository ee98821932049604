#pragma once

#include <QStringList>

namespace dd {

/// A stamp in another table that dates a table's rows too, as that of an order does its lines.
struct Watch {
    /// `TABLE.TIMESTAMP:OURS=THEIRS`, with further pairs after commas. Throws otherwise.
    static Watch parse(const QString& text);
    QString text() const;
    /// TABLE.TIMESTAMP.
    QString stampText() const { return table + '.' + stamp; }

    QString table;
    QString stamp;
    QStringList ours; ///< A row is related to those of `table` whose `theirs` equal these columns of its own.
    QStringList theirs;

    bool operator==(const Watch&) const = default;
};
using Watches = std::vector<Watch>;

/// Empty texts are passed over.
Watches parseWatches(const QStringList& texts);
QStringList watchTexts(const Watches& watches);

} // namespace dd
