#include "app/cli/Logins.h"

#include "models/core/Platform.h"

namespace dd::cli {

Project withLogins(Project project)
{
    static const auto keyring = std::make_shared<Keyring>(
        [](const QString& server) { return platform::askPassword(tr("Password for %1: ").arg(server)); });
    project.setKeyring(keyring);
    return project;
}

} // namespace dd::cli
