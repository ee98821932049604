#include "tests/support/Site.h"

#include "models/project/ProjectFile.h"
#include "tests/support/Cli.h"

#include <QJsonArray>

namespace dd::test {

QStringList Site::withPath(QStringList arguments) const
{
    std::ranges::replace(arguments, QString("PROJECT"), path);
    return arguments;
}

QString Site::cli(const QStringList& arguments)
{
    Cli call(withPath(arguments), environment);
    const QString sent =
        call.status() == 0 ? call.err() : QString("exit %1: %2%3").arg(call.status()).arg(call.err(), call.out());
    project = ProjectFile(path).load();
    return sent.trimmed();
}

QJsonObject Site::json(const QString& line)
{
    return Cli(withPath(line.split(' ') << "--json"), environment).json();
}

QString Site::runAsOf(const QString& time, const QStringList& more)
{
    Cli call(QStringList{"run", path, "--json", "--as-of", time} + more, environment);
    QStringList outcomes;
    last.warnings.clear();
    for (const auto& item : call.json()["tables"].toArray()) {
        const QJsonObject table = item.toObject();
        const auto count = [&](const char* name) { return table[name].toInteger(); };
        outcomes << outcome({.status = runStatusNames.parse(table["status"].toString(), {}),
                             .full = table["mode"] == "full",
                             .counts = {count("extracted"), count("inserted"), count("updated"), count("unchanged"),
                                        count("deleted"), count("late")},
                             .error = table["error"].toString()});
        for (const QString& text : table["warnings"].toVariant().toStringList())
            last.warnings << Warning{{}, text};
    }
    return outcomes.isEmpty() ? call.err() : outcomes.join("; ");
}

QString Site::wholeWarehouse()
{
    QString text;
    for (const QString& table : tablesOf(*analyst))
        text += table + ": " + warehouse("SELECT * FROM " + analyst->dialect().quote(table)) + '\n';
    return text;
}

void Site::addSecondSource(Backend backend)
{
    secondApplication = secondDatabase.emplace(backend, folder.filePath("second.db")).session();
    if (engineOf(backend) == sqliteEngine)
        secondApplication->execute("PRAGMA journal_mode = WAL");
    const QString sent =
        cli({"connection", "add", "PROJECT", "us",
             backend == Backend::Sqlite ? "sqlite:" + secondDatabase->name() : secondDatabase->endpoint().url({}),
             "--source-time-zone", "UTC"});
    if (!sent.isEmpty())
        throw Error::failed(sent);
}

} // namespace dd::test
