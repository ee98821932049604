#pragma once

#include "tests/support/Rig.h"

#include <thread>

namespace dd::test {

/// The application, which inserts, updates and deletes rows of t on a connection of its own until it is destroyed.
class BusyWriter
{
public:
    /// The ids that it writes go a little beyond this.
    static constexpr int rows = 4000;

    BusyWriter(const Rig& rig, unsigned seed);

private:
    std::jthread m_thread;
};

} // namespace dd::test
