#include "models/db/server/Watchdog.h"

#include <condition_variable>

namespace dd {
namespace {

/// How long a server has to end a statement once we want to stop.
constexpr std::chrono::milliseconds graceToStop(1500);

std::future<void> startDetached(std::function<void()> work)
{
    // What the work owns is destroyed on its own thread, where that too may block.
    std::packaged_task<void()> task([owned = std::move(work)]() mutable { std::exchange(owned, nullptr)(); });
    std::future<void> done = task.get_future();
    std::thread(std::move(task)).detach();
    return done;
}

template <typename Result>
bool endsWithin(const std::future<Result>& future, std::chrono::milliseconds time)
{
    return future.wait_for(time) == std::future_status::ready;
}

/// False if `givesUp` said so first.
bool finishesBefore(std::function<void()> work, const std::function<bool()>& givesUp)
{
    std::future<void> done = startDetached(std::move(work));
    while (!endsWithin(done, std::chrono::milliseconds(20))) {
        if (givesUp())
            return false;
    }
    done.get();
    return true;
}

} // namespace

Watchdog::Watchdog(const Connection& connection, std::chrono::seconds mostSilence)
    : m_connection(connection), m_mostSilence(mostSilence),
      m_thread([this](const std::stop_token& ending) { patrol(ending); })
{
}

Watchdog::~Watchdog()
{
    const std::lock_guard lock(m_mutex);
    dropQuestion();
}

void Watchdog::watch(Line line)
{
    const std::lock_guard lock(m_mutex);
    m_line = std::move(line);
    m_question = nullptr;
    m_cut = Cut::No;
}

void Watchdog::askWith(Question question)
{
    const std::lock_guard lock(m_mutex);
    m_question = std::move(question);
}

void Watchdog::hangUp()
{
    const std::lock_guard lock(m_mutex);
    if (m_line.socket)
        m_line.socket->cut();
}

void Watchdog::patrol(const std::stop_token& ending)
{
    std::condition_variable_any pause;
    std::unique_lock lock(m_mutex);
    Vigil vigil;
    while (!pause.wait_for(lock, ending, std::chrono::milliseconds(100), [&] { return ending.stop_requested(); })) {
        if (vigil.call != m_calls || !m_calling) {
            dropQuestion();
            vigil = {.call = m_calls, .askedAt = std::chrono::steady_clock::now()};
        }
        if (!m_calling || m_cut != Cut::No)
            continue;
        if (m_connection.cancellation().requested() || m_calling == Call::Purpose::Abandon)
            checkStop(vigil);
        else
            checkSilence(vigil);
    }
}

void Watchdog::checkStop(Vigil& vigil)
{
    const Time now = std::chrono::steady_clock::now();
    vigil.stoppingSince = vigil.stoppingSince.value_or(now);
    if (now - *vigil.stoppingSince > graceToStop || m_connection.cancellation().isOverdue())
        cutLine(Cut::ForStop);
    else if (m_connection.shouldStop() || m_calling == Call::Purpose::Abandon)
        interrupt(); // Again and again, since one may arrive before the statement does.
}

/// One bad answer may have caught the server between two statements, or overloaded. Two in a row are believed.
void Watchdog::checkSilence(Vigil& vigil)
{
    const Time now = std::chrono::steady_clock::now();
    if (const quint64 moved = m_line.socket ? m_line.socket->bytesMoved() : 0; moved != vigil.bytesMoved) {
        dropQuestion();
        vigil = {.call = vigil.call, .askedAt = now, .bytesMoved = moved};
    }
    if (!m_question) {
        if (now - vigil.askedAt > m_mostSilence + m_line.timeToLogIn)
            cutLine(Cut::ServerUnreachable);
    } else if (m_awaitsAnswer && endsWithin(m_answer, {})) {
        m_awaitsAnswer = false;
        const Answer answer = m_answer.get();
        const bool isBad = answer == Answer::NotAtWork || answer == Answer::Unreachable;
        vigil.badAnswers = isBad ? vigil.badAnswers + 1 : 0;
        if (vigil.badAnswers == 2)
            cutLine(answer == Answer::NotAtWork ? Cut::ServerNotAtWork : Cut::ServerUnreachable);
    } else if (now - vigil.askedAt > m_mostSilence / 2 && (!m_answer.valid() || endsWithin(m_answer, {}))) {
        vigil.askedAt = now;
        m_asking = {};
        m_answer = std::async(std::launch::async, m_question, m_asking);
        m_awaitsAnswer = true;
    }
}

void Watchdog::interrupt()
{
    if (m_line.interrupt && (!m_interruption.valid() || endsWithin(m_interruption, {})))
        m_interruption = startDetached(m_line.interrupt);
}

void Watchdog::dropQuestion()
{
    if (std::exchange(m_awaitsAnswer, false))
        m_asking.request();
}

void Watchdog::cutLine(Cut why)
{
    m_cut = why;
    if (m_line.socket)
        m_line.socket->cut();
}

Watchdog::Call::Call(Watchdog& watchdog) : Call(watchdog, Purpose::Work)
{
    if (watchdog.m_connection.shouldStop())
        throw Cancelled();
}

Watchdog::Call::Call(Watchdog& watchdog, Purpose purpose) : m_watchdog(watchdog)
{
    const std::lock_guard lock(watchdog.m_mutex);
    ++watchdog.m_calls;
    watchdog.m_calling = purpose;
    if (purpose == Purpose::Abandon && watchdog.m_cut == Cut::No)
        watchdog.interrupt();
}

Watchdog::Call::~Call()
{
    const std::lock_guard lock(m_watchdog.m_mutex);
    m_watchdog.m_calling.reset();
    const std::future<void> interruption = std::move(m_watchdog.m_interruption);
    if (interruption.valid() && m_watchdog.m_cut == Cut::No && !endsWithin(interruption, graceToStop))
        m_watchdog.cutLine(Cut::ForStop);
}

bool Watchdog::runAside(std::function<void()> work) const
{
    return finishesBefore(std::move(work), [this] { return m_cut != Cut::No; });
}

void abandonably(const Connection& connection, std::function<void()> work)
{
    if (finishesBefore(std::move(work),
                       [&] { return connection.shouldStop() || connection.cancellation().isOverdue(); }))
        return;
    if (connection.shouldStop())
        throw Cancelled();
    throw Error::failed(msg("it did not answer in time after the request to stop"), {}, connection.side());
}

} // namespace dd
