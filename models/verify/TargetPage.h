#pragma once

#include "models/verify/RowSearch.h"

namespace dd {

/// Which of a target's rows to list.
struct TargetQuery {
    QString table;
    std::vector<TraceTerm> terms; ///< With any, the source's catalogue is read too.
    QString asOf;                 ///< As typed, in the user's zone. A day means its end. Empty for the present.
    QString sortColumn;           ///< Empty for the order of the key.
    bool descending = false;
    qint64 first = 0;
    qint64 most = 200;

    bool operator==(const TargetQuery&) const = default;
};

/// Some rows of a warehouse table as it is now, or as its history says that it was. Private values are left out.
struct TargetPage {
    /// Throws if the query does not fit the table.
    static TargetPage read(const Project& project, const TargetQuery& query, const Cancellation& cancellation = {});

    /// Whether one of its rows is flagged as deleted.
    bool isDeleted(const Row& row) const;

    bool exists = false;
    QStringList columns;
    std::vector<Row> rows;
    std::vector<QStringList> keys; ///< Of each row, as nameOfRow() gives them.
    bool hasMore = false;
};

/// The terms that find a row by a typed key, in which commas part the values of several columns.
std::vector<TraceTerm> termsOfKey(const TableDefinition& table, const QString& typed);

/// The tables whose source or target has a row with this typed key. One that cannot be searched is passed over.
QStringList tablesWithKey(const Project& project, const QString& typed, const Cancellation& cancellation = {});

} // namespace dd
