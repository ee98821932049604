#include "models/db/Keyring.h"

namespace dd {

void Keyring::set(const QString& server, const Login& login)
{
    auto entry = std::make_shared<Entry>();
    entry->login = login;
    const std::lock_guard lock(m_mutex);
    m_entries[server] = std::move(entry);
}

QString Keyring::password(const QString& identity)
{
    const std::lock_guard lock(m_mutex);
    const auto entry = m_entries.find(identity);
    return entry == m_entries.end() ? QString() : entry->second->login.value_or(Login()).password;
}

void Keyring::logIn(const QString& server, const Login& fallback, const std::function<void(const Login&)>& connect)
{
    std::shared_ptr<Entry> entry;
    {
        const std::lock_guard lock(m_mutex);
        entry = m_entries.try_emplace(server, std::make_shared<Entry>()).first->second;
    }
    // Until a login has been accepted, attempts go one at a time.
    std::unique_lock trying(entry->trying);
    if (entry->refusal)
        throw Error(*entry->refusal);
    Login login = entry->login.value_or(fallback);
    if (login.password.isEmpty())
        login.password = fallback.password;
    if (entry->accepted)
        trying.unlock();
    const auto relock = [&] { return trying.owns_lock() ? void() : trying.lock(); };
    try {
        connect(login);
        relock();
        entry->accepted = true;
        return;
    } catch (const Error& error) {
        if (error.kind != Error::Kind::Refused)
            throw;
        relock();
        entry->refusal = error;
        const auto typed = m_prompt && login.password.isEmpty() ? m_prompt(server) : std::nullopt;
        if (typed.value_or(QString()).isEmpty())
            throw;
        login.password = typed.value_or(QString());
    }
    set(server, login);
    trying.unlock();
    logIn(server, fallback, connect);
}

} // namespace dd
