#include "models/core/SecretFile.h"

#include "models/core/Error.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace dd {

QStringList linesOfSecretFile(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error::invalid(msg("The password file %1 cannot be read: %2").names(path).arg(file.errorString()));
    if (file.permissions().testFlag(QFile::ReadOther))
        throw Error::invalid(msg("Everybody can read the password file %1.").names(path), msg("Use chmod 600 on it."));
    if (file.permissions().testAnyFlags(QFile::WriteGroup | QFile::WriteOther))
        throw Error::invalid(msg("Other accounts can change the password file %1.").names(path),
                             msg("Use chmod 600 on it."));
    const QByteArray bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        throw Error::invalid(path + ": " + msg("It is larger than %1 MB.").arg(1));

    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const QString text = QStringDecoder(encoding, QStringConverter::Flag::Stateless)(bytes);
    static const QRegularExpression lineEnd("\r?\n");
    const QStringList lines = text.split(lineEnd);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].contains(QChar::ReplacementCharacter) && !lines[i].trimmed().startsWith('#'))
            throw Error::invalid(msg("Line %1 of %2 is not in UTF-8.").arg(numberMsg(i + 1)).names(path),
                                 msg("Save the file as UTF-8."));
    }
    return lines;
}

QString secretIn(const QString& variable)
{
    const QByteArray name = variable.toUtf8();
    const QString path = qEnvironmentVariable(name + "_FILE");
    if (!qEnvironmentVariableIsSet(name) && !path.isEmpty())
        return linesOfSecretFile(path).first();
    if (!qgetenv(name).isValidUtf8())
        throw Error::invalid(msg("The value of %1 is not in UTF-8.").arg(variable));
    return qEnvironmentVariable(name);
}

} // namespace dd
