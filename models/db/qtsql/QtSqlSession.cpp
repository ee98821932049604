#include "models/db/qtsql/QtSqlSession.h"

#include "models/core/Error.h"
#include "models/core/Wording.h"

#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QUuid>
#include <future>

namespace dd {

void throwIfError(const QSqlError& error)
{
    if (error.isValid())
        throw DriverFailure{.words = error.databaseText().isEmpty() ? error.driverText() : error.databaseText()};
}

QtSqlSession::QtSqlSession()
    : m_name(QUuid::createUuid().toString()), m_thread([this](const std::stop_token& ending) { serve(ending); })
{
}

QtSqlSession::~QtSqlSession()
{
    perform([this] {
        if (m_inTransaction) // Firebird would refuse to close.
            QSqlDatabase::database(m_name, false).rollback();
        QSqlDatabase::removeDatabase(m_name);
    });
}

void QtSqlSession::serve(const std::stop_token& ending)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, ending, [this] { return m_work != nullptr; })) {
        m_work();
        m_work = nullptr;
        m_changed.notify_all();
    }
}

void QtSqlSession::perform(const std::function<void()>& work)
{
    const std::lock_guard turn(m_oneAtATime);
    std::packaged_task<void()> task(work);
    std::unique_lock lock(m_mutex);
    m_work = std::ref(task);
    m_changed.notify_all();
    m_changed.wait(lock, [this] { return m_work == nullptr; });
    task.get_future().get();
}

void QtSqlSession::run(const std::function<void(QSqlDatabase&)>& work)
{
    perform([&] {
        QSqlDatabase database = QSqlDatabase::database(m_name, false);
        work(database);
    });
}

void QtSqlSession::open(const QtSqlLogin& login)
{
    if (!QSqlDatabase::isDriverAvailable(login.driver))
        throw Error::invalid(msg("Qt's plug-in %1 is not installed.").arg(login.driver),
                             msg("Install it; on Debian, look for libqt6sql6-%1.").arg(login.driver.mid(1).toLower()));
    perform([&] {
        QSqlDatabase database = QSqlDatabase::addDatabase(login.driver, m_name);
        database.setDatabaseName(login.database);
        database.setHostName(login.host);
        database.setPort(login.port == 0 ? -1 : login.port);
        database.setConnectOptions(login.options);
        database.setNumericalPrecisionPolicy(QSql::HighPrecision);
        if (!database.open(login.user, login.password))
            throwIfError(database.lastError());
    });
}

void QtSqlSession::turnTransaction(Turn turn)
{
    run([this, turn](QSqlDatabase& database) {
        if (!database.driver()->hasFeature(QSqlDriver::Transactions))
            return;
        m_inTransaction = turn == Turn::Begin;
        const auto end = turn == Turn::Commit ? &QSqlDatabase::commit : &QSqlDatabase::rollback;
        if (!(m_inTransaction ? database.transaction() : (database.*end)()))
            throwIfError(database.lastError());
    });
}

} // namespace dd
