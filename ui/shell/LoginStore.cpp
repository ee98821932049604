#include "ui/shell/LoginStore.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <qt6keychain/keychain.h>

namespace dd {
namespace {

template <typename Request>
Request* keychainRequest(const QString& server, QObject* parent)
{
    auto* request = new Request("DeltaDesk", parent);
    request->setKey(server);
    return request;
}

} // namespace

void LoginStore::keep(const QString& identity, const Login& login, bool remember)
{
    m_keyring->set(identity, login);
    m_known << identity;
    if (remember) {
        auto* write = keychainRequest<QKeychain::WritePasswordJob>(identity, this);
        write->setTextData(QJsonDocument(QJsonObject{{"user", login.user}, {"password", login.password}})
                               .toJson(QJsonDocument::Compact));
        connect(write, &QKeychain::Job::finished, this, [this, write, identity] {
            m_settings.setRemembersLogin(identity, write->error() == QKeychain::NoError);
            if (write->error() != QKeychain::NoError)
                emit failed(
                    Error::failed(tr("The system's keychain did not take the login: %1").arg(write->errorString()),
                                  tr("The login lasts until the console closes.")));
        });
        write->start();
    } else if (remembers(identity)) {
        m_settings.setRemembersLogin(identity, false);
        keychainRequest<QKeychain::DeletePasswordJob>(identity, this)->start();
    }
}

void LoginStore::restore(const Project& project, const std::function<void()>& then)
{
    QStringList identities{project.hashKeyIdentity()};
    std::vector databases = project.sources();
    const Endpoint repository = project.warehouse.repositoryEndpoint();
    databases.insert(databases.end(), {&project.warehouse, &repository});
    for (const Endpoint* database : databases) {
        if (database->isServer())
            identities << database->identity();
    }
    for (const Alert& alert : project.alerts)
        identities << alert.loginIdentity();
    for (const QString& identity : std::as_const(identities)) {
        if (!remembers(identity) || m_known.contains(identity))
            continue;
        m_known << identity;
        auto* read = keychainRequest<QKeychain::ReadPasswordJob>(identity, this);
        // If the keychain stays shut, the server refuses, and the user is asked.
        connect(read, &QKeychain::Job::finished, this, [=, this] {
            const QJsonDocument login = QJsonDocument::fromJson(read->textData().toUtf8());
            if (login.isObject())
                m_keyring->set(identity, {login["user"].toString(), login["password"].toString()});
            restore(project, then);
        });
        read->start();
        return;
    }
    then();
}

} // namespace dd
