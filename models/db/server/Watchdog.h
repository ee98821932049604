#pragma once

#include "models/core/Platform.h"
#include "models/db/Connection.h"

#include <future>
#include <thread>

namespace dd {

/// Sees to it, from a thread of its own, that no call into a client library waits for ever.
///
/// After a request to stop, it asks the server to cancel the statement, and cuts the connection if that does not help.
/// When a call has been silent for long, it asks the server, over another connection, whether it is still at work on
/// it.
class Watchdog
{
public:
    enum class Answer { AtWork, NotAtWork, Unreachable, CannotTell };
    enum class Cut { No, ForStop, ServerNotAtWork, ServerUnreachable };

    /// The functions run on other threads, and must own all that they use.
    struct Line {
        std::shared_ptr<platform::Socket> socket; ///< Null where the driver hides it: see runAside().
        std::function<void()> interrupt;
        std::chrono::seconds timeToLogIn{}; ///< Where that is a call too.
    };
    using Question = std::function<Answer(const Cancellation&)>;

    Watchdog(const Connection& connection, std::chrono::seconds mostSilence);
    ~Watchdog();
    Q_DISABLE_COPY_MOVE(Watchdog)

    /// A new connection. Until askWith(), none of its calls is expected to take long.
    void watch(Line line);
    void askWith(Question question);
    /// Whether, and why, it has given the connection up.
    Cut cut() const { return m_cut; }
    /// Gives up a connection that has been found broken.
    void hangUp();

    /// Spans one blocking call. It ends only after any interruption has, so none can hit a later statement.
    class Call
    {
    public:
        enum class Purpose {
            Work,
            Tidy,    ///< It goes ahead though the connection should stop.
            Abandon, ///< So does this, and the statement under way is interrupted at once.
        };
        /// For work. Throws Cancelled if the connection should already stop.
        explicit Call(Watchdog& watchdog);
        Call(Watchdog& watchdog, Purpose purpose);
        ~Call();
        Q_DISABLE_COPY_MOVE(Call)

    private:
        Watchdog& m_watchdog;
    };

    /// Within a Call, for a driver that hides its socket: runs `work` on another thread, and waits for it. If the
    /// connection is cut first, it returns false and the work goes on unheard, so that must own all that it uses.
    bool runAside(std::function<void()> work) const;

private:
    using Time = std::chrono::steady_clock::time_point;
    /// What is known of the call under way.
    struct Vigil {
        quint64 call = 0;
        std::optional<Time> stoppingSince;
        Time askedAt; ///< Or when something last moved.
        quint64 bytesMoved = 0;
        int badAnswers = 0;
    };

    void patrol(const std::stop_token& ending);
    void checkStop(Vigil& vigil);
    void checkSilence(Vigil& vigil);
    void interrupt();
    void dropQuestion();
    void cutLine(Cut why);

    const Connection& m_connection;
    const std::chrono::milliseconds m_mostSilence;
    std::atomic<Cut> m_cut = Cut::No;

    std::mutex m_mutex; ///< Guards the rest.
    Line m_line;
    Question m_question;
    quint64 m_calls = 0;
    std::optional<Call::Purpose> m_calling;
    std::future<void> m_interruption;
    bool m_awaitsAnswer = false;
    Cancellation m_asking;
    std::future<Answer> m_answer;
    std::jthread m_thread;
};

/// Runs `work` on another thread and waits for it, unless `connection` should stop first: then it throws, and the work
/// goes on unheard. So `work` must own all that it uses. It is for connecting, which no library can interrupt.
void abandonably(const Connection& connection, std::function<void()> work);

} // namespace dd
