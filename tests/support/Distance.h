#pragma once

#include "tests/support/Relay.h"
#include "tests/support/Rig.h"

namespace dd::test {

/// Creates and adds `count` more tables of 100 rows, a few of which lie in the overlap.
void addSmallTables(Rig& rig, int count, DeleteDetection deletes);

/// A rig's project, whose two databases are reached through one relay. They must be on one server.
class Distance
{
public:
    explicit Distance(const Rig& rig, std::chrono::milliseconds roundTrip = {});

    /// Runs it, and returns the number of round trips. Every table has to complete with no change.
    int runIdle();

private:
    const Rig& m_rig;
    Relay m_relay;
};

/// What one more table adds to an idle run, on average. It adds tables to the rig.
double roundTripsOfIdleTable(Rig& rig, DeleteDetection deletes);

} // namespace dd::test
