#include "tests/support/Cli.h"

#include "tests/support/Database.h"

#include <QFile>
#include <QJsonDocument>

namespace dd::test {

Cli::Cli(const QStringList& arguments, const QStringList& environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& setting : environment)
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    process.setProcessEnvironment(variables);
    process.setStandardInputFile(QProcess::nullDevice());
    Database::letGoOfFiles();
    process.start(DELTADESK_CLI, arguments);
}

void Cli::wait()
{
    if (process.state() != QProcess::NotRunning) // The test may have looked into the warehouse meanwhile.
        Database::letGoOfFiles();
    process.waitForFinished(-1);
    m_out += process.readAllStandardOutput();
    m_err += process.readAllStandardError();
}

int Cli::status()
{
    wait();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
}

QString Cli::out()
{
    wait();
    return m_out;
}

QString Cli::err()
{
    wait();
    return m_err;
}

QJsonObject Cli::json()
{
    wait();
    return QJsonDocument::fromJson(m_out).object();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& contents)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace dd::test
