#pragma once

#include "models/db/Endpoint.h"

#include <atomic>
#include <thread>

namespace dd::test {

/// `endpoint`, reached at another port of loopback.
Endpoint atPort(Endpoint endpoint, int port);

/// A proxy on loopback in front of a test's server, which can be far away, or stop forwarding and yet keep its sockets
/// open.
class Relay
{
public:
    explicit Relay(int serverPort, std::chrono::milliseconds roundTrip = {});
    ~Relay();
    Q_DISABLE_COPY_MOVE(Relay)

    int port() const { return m_port; }
    /// How often a client has had to wait for an answer so far: it spoke, and then the server did.
    int roundTrips() const { return m_roundTrips; }
    /// The connections that are open now fall silent for good. Later ones work.
    void freezeOpenConnections() { m_frozenBelow = m_accepted.load(); }
    /// Later ones too: they are accepted, and never answered.
    void freezeAll() { m_frozenBelow = std::numeric_limits<std::size_t>::max(); }

private:
    void forward(const std::stop_token& ending, int serverPort);

    int m_port;
    int m_listener;
    std::chrono::milliseconds m_delay;
    std::atomic_int m_roundTrips = 0;
    std::atomic_size_t m_accepted = 0;
    std::atomic_size_t m_frozenBelow = 0;
    std::jthread m_thread;
};

} // namespace dd::test
