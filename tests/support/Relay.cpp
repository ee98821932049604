#include "tests/support/Relay.h"

#include "tests/support/Server.h"

#include <QRegularExpression>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

namespace dd::test {
namespace {

/// Connected to a port of loopback, or bound to it.
int loopbackSocket(int port, int (*attach)(int, const sockaddr*, socklen_t))
{
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int made = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int on = 1;
    setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (attach(made, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        qFatal("The relay cannot use port %d", port);
    return made;
}

using Time = std::chrono::steady_clock::time_point;

/// One direction of a connection.
struct Flow {
    pollfd wish(Time now) const
    {
        if (ended || now < heldUntil)
            return {.fd = -1};
        return pending.isEmpty() ? pollfd{from, POLLIN} : pollfd{to, POLLOUT};
    }

    void receive()
    {
        pending.resize(1 << 16);
        pending.resize(std::max<ssize_t>(recv(from, pending.data(), pending.size(), 0), 0));
    }

    void passOn()
    {
        const ssize_t sent =
            pending.isEmpty() ? 0 : send(to, pending.constData(), pending.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        ended = pending.isEmpty() || (sent < 0 && errno != EAGAIN);
        pending.remove(0, std::max<ssize_t>(sent, 0));
        if (ended)
            shutdown(to, SHUT_RDWR);
    }

    int from;
    int to;
    QByteArray pending;
    Time heldUntil;
    bool spokeLast = false;
    bool ended = false;
};

} // namespace

Endpoint atPort(Endpoint endpoint, int port)
{
    if (endpoint.driver->reach == Driver::Reach::ConnectionString)
        endpoint.odbc.replace(QRegularExpression(R"(Port=\d+)"), QString("Port=%1").arg(port));
    else
        endpoint.port = port;
    return endpoint;
}

Relay::Relay(int serverPort, std::chrono::milliseconds roundTrip)
    : m_port(platform::freeLoopbackPort()), m_listener(loopbackSocket(m_port, bind)), m_delay(roundTrip)
{
    listen(m_listener, 64);
    m_thread = std::jthread([this, serverPort](const std::stop_token& ending) { forward(ending, serverPort); });
}

Relay::~Relay()
{
    m_thread = {};
    close(m_listener);
}

void Relay::forward(const std::stop_token& ending, int serverPort)
{
    std::vector<Flow> flows; // Two for each connection.
    const auto isFrozen = [&](std::size_t flow) { return flow / 2 < m_frozenBelow; };
    while (!ending.stop_requested()) {
        std::vector<pollfd> wishes;
        const Time now = std::chrono::steady_clock::now();
        std::chrono::nanoseconds patience = std::chrono::milliseconds(20);
        for (std::size_t i = 0; i < flows.size(); ++i) {
            wishes.push_back(isFrozen(i) ? pollfd{.fd = -1} : flows[i].wish(now));
            if (flows[i].heldUntil > now)
                patience = std::min(patience, flows[i].heldUntil - now);
        }
        wishes.push_back({m_listener, POLLIN});
        const timespec timeout{.tv_nsec = patience.count()};
        ppoll(wishes.data(), wishes.size(), &timeout, nullptr);
        for (std::size_t i = 0; i < flows.size(); ++i) {
            if (wishes[i].revents == 0 || isFrozen(i))
                continue;
            Flow& flow = flows[i];
            if (flow.pending.isEmpty()) {
                flow.receive();
                flow.spokeLast = true;
                const bool isAnswer = std::exchange(flows[i ^ 1].spokeLast, false) && i % 2 == 1;
                m_roundTrips += int(isAnswer && !flow.pending.isEmpty());
                if (isAnswer) // The way there and the way back, in one.
                    flow.heldUntil = std::chrono::steady_clock::now() + m_delay;
            }
            if (flow.heldUntil <= std::chrono::steady_clock::now())
                flow.passOn();
        }
        if (wishes.back().revents == 0)
            continue;
        const int client = accept4(m_listener, nullptr, nullptr, SOCK_CLOEXEC);
        const int server = loopbackSocket(serverPort, connect);
        flows.insert(flows.end(), {{client, server}, {server, client}});
        ++m_accepted;
    }
    for (const Flow& flow : flows)
        close(flow.from);
}

} // namespace dd::test
