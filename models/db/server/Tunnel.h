#pragma once

#include "models/core/Cancellation.h"
#include "models/core/WorkerThread.h"
#include "models/db/Address.h"

#include <memory>

namespace dd {

/// A port of loopback that the user's own ssh forwards to a server. It closes with its last owner, or with the process.
class Tunnel
{
public:
    /// One that is open, perhaps for other connections too. Throws if ssh fails.
    static std::shared_ptr<Tunnel> to(const HostAndPort& server, const QString& gateway, int connectSeconds,
                                      const Cancellation& cancellation);
    /// Throws unless it is [user@]host[:port].
    static void checkGateway(const QString& gateway);

    Tunnel(const HostAndPort& server, const QString& gateway, int connectSeconds);
    ~Tunnel() { m_closing.request(); }
    Q_DISABLE_COPY_MOVE(Tunnel)

    int port() const { return m_port; }

private:
    enum class State { Opening, Open, Ended };

    void keepOpen(const QStringList& arguments, int connectSeconds);
    Error failure(const QString& gateway) const;

    const int m_port;
    std::atomic<State> m_state = State::Opening;
    QString m_words; ///< Those of ssh. Other threads may read them once it has Ended.
    Cancellation m_closing;
    WorkerThread m_thread;
};

} // namespace dd
