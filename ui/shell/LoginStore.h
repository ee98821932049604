#pragma once

#include "models/project/Project.h"
#include "ui/shell/ConsoleSettings.h"

#include <QObject>

namespace dd {

/// This user's logins: in memory while the console is open, and in the system's keychain if they ask for that.
class LoginStore : public QObject
{
    Q_OBJECT

public:
    /// `settings` must outlive it.
    explicit LoginStore(ConsoleSettings& settings) : m_settings(settings) {}

    std::shared_ptr<Keyring> keyring() const { return m_keyring; }
    /// `identity` is that of a server, or of a project's hash key.
    void keep(const QString& identity, const Login& login, bool remember);
    bool remembers(const QString& identity) const { return m_settings.remembersLogin(identity); }

    /// Fetches the project's remembered logins and hash key, then calls `then`: at once if there are none to fetch.
    void restore(const Project& project, const std::function<void()>& then);

signals:
    void failed(const dd::Error& error);

private:
    ConsoleSettings& m_settings;
    std::shared_ptr<Keyring> m_keyring = std::make_shared<Keyring>();
    QStringList m_known; ///< The servers whose login need not be fetched.
};

} // namespace dd
