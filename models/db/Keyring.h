#pragma once

#include "models/db/Connection.h"

#include <map>
#include <mutex>

namespace dd {

struct Login {
    QString user; ///< Empty for the project's.
    QString password;
};

/// The logins of one person, in memory only. It is safe to share between threads.
class Keyring
{
public:
    /// Asks for a password that is missing. Nothing means that none is given.
    using Prompt = std::function<std::optional<QString>(const QString& server)>;
    explicit Keyring(Prompt prompt = {}) : m_prompt(std::move(prompt)) {}

    /// `server` is an Endpoint's identity.
    void set(const QString& server, const Login& login);
    /// Calls `connect` with the server's login, or else `fallback`. A login that has been refused is not sent again, so
    /// that no account gets locked out.
    void logIn(const QString& server, const Login& fallback, const std::function<void(const Login&)>& connect);

    /// That of a login which has been set, or empty. Other secrets are kept in this way too.
    QString password(const QString& identity);

private:
    struct Entry {
        std::mutex trying; ///< Guards the rest but `login`, which never changes once another thread can see it.
        std::optional<Login> login;
        std::optional<Error> refusal;
        bool accepted = false;
    };

    Prompt m_prompt;
    std::mutex m_mutex;
    std::map<QString, std::shared_ptr<Entry>> m_entries;
};

} // namespace dd
