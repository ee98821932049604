#pragma once

#include <QMap>
#include <QString>

namespace dd {

/// Lines of NAME=VALUE, perhaps after "export" and with the value in quotes. Nothing is expanded. Throws if the file
/// cannot be read, if everybody can read it, or if a line is neither that nor a comment.
QMap<QString, QString> readEnvironmentFile(const QString& path);

} // namespace dd
