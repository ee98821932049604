#pragma once

#include "models/db/Connection.h"
#include "models/health/ProjectCheck.h"

namespace dd {

/// Collects the findings of a check.
class Inspection
{
public:
    void report(Health health, const QString& text, const QString& statement = {});
    /// Reports what `work` throws as a fault, and returns whether it went well. `remedy` is a statement.
    bool attempt(const std::function<void()>& work, const QString& remedy = {});
    /// Reports a right that is missing, by statements that match no row.
    /// `inserted` lists the columns to insert into, if not all: MariaDB misses those left out even with no row.
    void tryWriting(Connection& connection, const QString& table, const QString& column, const QString& inserted = {});

    /// The statement that gives the connection's account these rights. Empty where there are no accounts.
    static QString grant(Connection& connection, const QString& rights, const QString& table);

    struct {
        QString table;
        QString source; ///< The name of a further one.
    } subject;          ///< Of the findings at hand.
    std::vector<Finding> findings;
};

} // namespace dd
