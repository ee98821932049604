#pragma once

#include "tests/support/Features.h"
#include "tests/support/Rig.h"

namespace dd::test {

/// Searches all that DeltaDesk has written for values that must not be there.
class Canary
{
public:
    /// Every private value begins with it.
    static constexpr const char* mark = "CANARY";

    explicit Canary(Rig& rig) : m_rig(rig) {}

    /// Saves the project, and uses every command that prints or writes anything about the table t: once as it is, once
    /// with a filter whose error quotes the column `secret`, and in a run that is killed.
    void useEveryOutput(const Dice& roll, const QString& time, const QString& hashKey);

    /// The places that have one of these texts: the warehouse's rows and files, the files in the project's folder and
    /// the temporary one, and what the commands printed.
    QStringList placesWith(const QStringList& texts) const;

    /// The tables and files that DeltaDesk has made, but that the register of values does not know.
    QStringList unregisteredPlaces() const;

private:
    QString failingFilter() const;
    void call(const QStringList& arguments);
    void readAndRun(const QString& time);
    QStringList filesOfWarehouse() const;

    Rig& m_rig;
    QStringList m_environment;
    QMap<QString, QByteArray> m_printed; ///< By command.
};

} // namespace dd::test
