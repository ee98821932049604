#pragma once

#include "models/project/Project.h"

#include <QMap>
#include <QString>

namespace dd {

/// Lines of NAME=VALUE, perhaps after "export" and with the value in quotes. Nothing is expanded. Throws if the file
/// cannot be read, if everybody can read it, or if a line is neither that nor a comment.
QMap<QString, QString> readEnvironmentFile(const QString& path);

/// The variables from which a scheduled run of this project may need a password, a key or a webhook's address.
QStringList secretVariablesOf(const Project& project);

/// Makes sure that the file exists, for its owner alone, and that it names these variables. Each one that it lacks is
/// added as a comment to fill in, so no secret is ever written.
void prepareEnvironmentFile(const QString& path, const QStringList& variables);

} // namespace dd
