#pragma once

#include "tests/support/Features.h"
#include "tests/support/Rig.h"

namespace dd::test {

/// The application of the random model. It writes to the source's table t, honestly or with false timestamps.
class ModelApplication
{
public:
    /// All must outlive it. `now` is the model's clock.
    ModelApplication(Rig& rig, const Features& features, const Dice& roll, const Position& now)
        : m_rig(rig), m_features(features), m_roll(roll), m_now(now)
    {
    }

    /// Creates t with a few rows, and u too if the target is shared.
    void createTables();

    struct Edit {
        int number = 0; ///< Of the row.
        QString step;   ///< For the report of a fault.
    };
    Edit write();
    Edit lie();

    QString idOf(int number) const;
    /// It stays the same in all versions of a row of t.
    static QString noteOf(int number);

    int highestId = 0;
    std::function<void(const QString& note)> onInsert = [](const QString&) {};

private:
    void createTable(const QString& name);
    QString honestStamp();
    /// A value for the column v, in quotation marks.
    QString valueOfVersion(int version) const;
    void insert(const QString& table, int number, const QString& stamp, int version);

    Rig& m_rig;
    const Features& m_features;
    const Dice& m_roll;
    const Position& m_now;
    int m_writes = 0;
};

} // namespace dd::test
