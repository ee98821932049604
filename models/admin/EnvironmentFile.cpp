#include "models/admin/EnvironmentFile.h"

#include "models/core/Error.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace dd {

QMap<QString, QString> readEnvironmentFile(const QString& path)
{
    constexpr qint64 mostCharacters = 1 << 20;
    static const QRegularExpression assignment(R"re(\A(?:export\s+)?([A-Za-z_]\w*)\s*=\s*(?|"(.*)"|'(.*)'|(.*))\z)re");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error::invalid(tr("The password file %1 cannot be read: %2").arg(path, file.errorString()));
    if (file.permissions().testFlag(QFile::ReadOther))
        throw Error::invalid(tr("Everybody can read the password file %1.").arg(path), tr("Use chmod 600 on it."));
    const QString text = QTextStream(&file).read(mostCharacters + 1);
    if (text.size() > mostCharacters)
        throw Error::invalid(path + ": " + tr("It is larger than %1 MB.").arg(1));
    QMap<QString, QString> variables;
    for (int count = 0; const QString& each : text.split('\n')) {
        ++count;
        const QString line = each.trimmed();
        const QRegularExpressionMatch match = assignment.match(line);
        if (match.hasMatch())
            variables[match.captured(1)] = match.captured(2);
        else if (!line.isEmpty() && !line.startsWith('#'))
            throw Error::invalid(tr("Line %1 of %2 is not NAME=VALUE.").arg(number(count), path));
    }
    return variables;
}

} // namespace dd
