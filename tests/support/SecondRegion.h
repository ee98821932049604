#pragma once

#include "tests/support/Rig.h"

namespace dd::test {

/// For the model test: a second source, whose `t` shares a target with the Rig's. That has a history, and `v` is
/// hashed.
class SecondRegion
{
public:
    using Dice = std::function<int(int least, int most)>;

    /// `rig` has its `t`, and must outlive it.
    SecondRegion(Rig& rig, Dice dice);

    /// One of its rows comes, changes or goes. Its keys are those of the first region too.
    void write(Position now);
    void editWarehouse();
    /// Returns why it failed, if it did.
    QString run(RunOptions options, const Rig::Hook& hook);
    /// What is wrong with the rows of either region, with their history, and perhaps with their change log.
    QString fault(bool logMustSum) const;

private:
    QString faultOfHistory() const;

    Rig& m_rig;
    Dice m_roll;
    Database m_database;
    std::unique_ptr<WarehouseConnection> m_application;
    int m_writes = 0;
};

} // namespace dd::test
