#pragma once

#include "models/db/Connection.h"
#include "models/health/ProjectCheck.h"
#include "models/source/CaptureMethod.h"

namespace dd {

/// Collects the findings of a check.
class Inspection final : public SetupCheck
{
public:
    void report(Health health, const QString& text, const QString& statement = {});
    /// Reports what `work` throws as a fault, and returns whether it went well. `remedy` is a statement.
    bool attempt(const std::function<void()>& work, const QString& remedy = {});
    void reportProblem(bool isFault, const QString& text, const QString& remedy) override
    {
        report(isFault ? Health::Bad : Health::Warning, text, remedy);
    }
    void tryWriting(Connection& connection, const QString& table, const QString& column,
                    const QString& inserted = {}) override;

    /// The statement that gives the connection's account these rights. Empty where there are no accounts.
    static QString grant(Connection& connection, const QString& rights, const QString& table);

    struct {
        QString table;
        QString source; ///< The name of a further one.
    } subject;          ///< Of the findings at hand.
    std::vector<Finding> findings;
};

} // namespace dd
