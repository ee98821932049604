#include "models/admin/EnvironmentFile.h"
#include "models/core/SecretFile.h"
#include "models/run/RunLog.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

#include <sys/stat.h>

namespace dd::test {
namespace {

QString modeOf(const QString& path)
{
    struct stat status = {};
    return stat(qPrintable(path), &status) == 0 ? QString::number(status.st_mode & 0777, 8) : "missing";
}

} // namespace

/// Who can read the files that DeltaDesk writes, and how it reads those that hold secrets.
class PrivateFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { umask(0022); }

    void aNewFileIsNoMoreOpenThanItsSource_data()
    {
        QTest::addColumn<QString>("mode");
        for (const char* mode : {"600", "640", "644"})
            QTest::newRow(mode) << mode;
    }

    void aNewFileIsNoMoreOpenThanItsSource()
    {
        QFETCH(QString, mode);
        const QTemporaryDir folder;
        const QString source = folder.filePath("source.db");
        const QString project = folder.filePath("p.deltadesk");
        QCOMPARE(
            QProcess::execute("sqlite3", {source, "CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1)"}),
            0);
        chmod(qPrintable(source), mode.toUInt(nullptr, 8));
        writeFile(folder.filePath("old.csv"), {});
        for (const QStringList& call : std::vector<QStringList>{
                 {"init", project, "--source", "sqlite:" + source, "--warehouse", "sqlite:" + folder.filePath("w.db")},
                 {"table", "add", project, "t"},
                 {"alert", "add", project, "a", "--command", "touch by-a-program", "--events", "completed"},
                 {"run", project},
                 {"preview", project, "t", "--csv", folder.filePath("new.csv")},
                 {"preview", project, "t", "--csv", folder.filePath("old.csv")},
                 {"report", project, folder.filePath("report.html")}}) {
            Cli cli(call);
            QVERIFY2(cli.status() == 0, qPrintable(cli.err()));
        }
        for (const char* file : {"w.db", "new.csv", "report.html"})
            QCOMPARE(modeOf(folder.filePath(file)), mode);
        for (const char* ending : {".log", ".alerts", ".alert-settings"})
            QCOMPARE(modeOf(project + ending), "600");
        for (const char* file : {"old.csv", "by-a-program"})
            QCOMPARE(modeOf(folder.filePath(file)), "644");
    }

    void aRotatedLogKeepsItsMode()
    {
        Site site;
        site.addT();
        const QString log = RunLog::beside(site.save());
        for (const mode_t mode : {0600, 0664}) {
            writeFile(log, QByteArray(RunLog::mostBytes + 1, '\n'));
            chmod(qPrintable(log), mode);
            site.cli("run PROJECT");
            QVERIFY(QFileInfo(log).size() < RunLog::mostBytes);
            QCOMPARE(modeOf(log) + modeOf(log + ".1"), QString::number(mode, 8).repeated(2));
        }
    }

    void aKeyIsReadAsMeantOrRefused_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("result");
        const QString shell = "Line 2 of FILE has a value that a shell would read differently";
        for (const auto& [written, result] :
             std::vector<std::pair<QByteArray, QString>>{{"abc \t", "abc"},
                                                         {"'a $b # c' # the key", "a $b # c"},
                                                         {"\"a b\"  ", "a b"},
                                                         {"a#b+/=", "a#b+/="},
                                                         {"caf\xC3\xA9", "café"},
                                                         {"$(cat hash.key)", shell},
                                                         {"\"$(cat hash.key)\"", shell},
                                                         {"`cat hash.key`", shell},
                                                         {"$OTHER", shell},
                                                         {"ab$c", shell},
                                                         {"abc # the key", shell},
                                                         {"\"abc", shell},
                                                         {"'a'b'c'", shell},
                                                         {"caf\xE9", "Line 2 of FILE is not in UTF-8"}})
            QTest::newRow(written.toPercentEncoding(" $()'\"#`")) << written << result;
    }

    void aKeyIsReadAsMeantOrRefused()
    {
        QFETCH(QByteArray, written);
        QFETCH(QString, result);
        const QTemporaryDir folder;
        const QString file = folder.filePath("env");
        writeFile(file, "DELTADESK_SOURCE_PASSWORD=pa$$ word\nDELTADESK_HASH_KEY=" + written);
        chmod(qPrintable(file), 0600);
        QMap<QString, QString> variables;
        if (const auto error = errorOf([&] { variables = readEnvironmentFile(file); })) {
            QCOMPARE(QString(error->cause.text()).replace(file, "FILE"), result + '.');
            return;
        }
        QCOMPARE(variables["DELTADESK_HASH_KEY"], result);
        QCOMPARE(variables["DELTADESK_SOURCE_PASSWORD"], "pa$$ word");
    }

    void aSecretThatOthersCanChangeIsRefused()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("key");
        writeFile(file, "A=1\r\n");
        qputenv("A_SECRET_FILE", file.toUtf8());
        chmod(qPrintable(file), 0640);
        QCOMPARE(secretIn("A_SECRET"), "A=1");
        chmod(qPrintable(file), 0660);
        DD_CONTAINS(refusal([&] { readEnvironmentFile(file); }), "Other accounts can change");
        DD_CONTAINS(refusal([] { secretIn("A_SECRET"); }), "Other accounts can change");
    }
};

DD_SUITE(PrivateFilesTest)

} // namespace dd::test

#include "PrivateFilesTest.moc"
