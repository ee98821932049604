#include "models/window/SourceZone.h"
#include "tests/support/Cli.h"
#include "tests/support/Site.h"
#include "tests/support/Suite.h"

namespace dd::test {

class ZoneNamesTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsNoZoneIsRefusedWithASuggestion_data()
    {
        QTest::addColumn<QString>("advice");
        for (const auto& [typed, likely] : {std::pair("PST", "America/Los_Angeles"),
                                            {"CEST", "Europe/Berlin"},
                                            {"Berlin", "Europe/Berlin"},
                                            {"new york", "America/New_York"},
                                            {"europe/berlin", "Europe/Berlin"},
                                            {"America/Tokyo", "Asia/Tokyo"},
                                            {"GMT+9", "UTC+09:00"},
                                            {"-0330", "UTC-03:30"},
                                            {"Pacific Standard Time", "America/Los_Angeles"}})
            QTest::newRow(typed) << QString("Did you mean %1?").arg(likely);
        for (const char* typed : {"Europe", "local", "localtime", "SYSTEM", "ABC5"})
            QTest::newRow(typed) << "Use a name such as";
    }
    void whatIsNoZoneIsRefusedWithASuggestion()
    {
        QFETCH(QString, advice);
        DD_CONTAINS(refusal([] { return SourceZone(QTest::currentDataTag()); }), advice);
    }

    void aliasesAndOffsetsAreZones()
    {
        for (const char* name : {"Etc/UTC", "GMT", "utc", "Africa/Abidjan", "UTC+00:00"})
            QVERIFY2(SourceZone(name).isUtc(), name);
        for (const char* name : {"Asia/Tokyo", "Etc/GMT-9", "UTC+09:00"})
            QCOMPARE(SourceZone(name).toWall(0), 9 * oneHour);
        QVERIFY(!SourceZone("Europe/London").isUtc());
    }

    void noCommandStoresAWrongZone()
    {
        Site site;
        const QString source = "sqlite:" + site.project.source.path;
        const QString other = site.folder.filePath("other.deltadesk");
        const QByteArray before = contentsOf(site.path);
        for (const QStringList& command : {QStringList{"init", other, "--source", source, "--warehouse", source},
                                           {"connection", "set", "PROJECT", "source"},
                                           {"connection", "add", "PROJECT", "us", source}}) {
            const QString sent = site.cli(command + QStringList{"--source-time-zone", "PST"});
            DD_CONTAINS(sent, "exit 2");
            DD_CONTAINS(sent, "America/Los_Angeles");
        }
        QCOMPARE(contentsOf(site.path), before);
        QVERIFY(!QFile::exists(other));
    }

    void aStoredProjectOpensAndAsksForItsZone()
    {
        Site site;
        site.addT();
        site.fill(2, "2026-01-09 00:00:00");
        site.project.source.timeZone = "PST";
        site.save();
        QCOMPARE(site.cli("table list PROJECT"), "");
        const QString remedy = "connection set " + site.path + " source --source-time-zone America/Los_Angeles";
        for (const char* command : {"run PROJECT", "check PROJECT", "preview PROJECT t"}) {
            const QString sent = site.cli(command);
            DD_CONTAINS(sent, "exit 1");
            DD_CONTAINS(sent, remedy);
        }
        QCOMPARE(site.cli(remedy), "");
        QCOMPARE(site.runAsOf("2026-01-10 00:00:00"), "full +2");
    }
};

DD_SUITE(ZoneNamesTest)

} // namespace dd::test

#include "ZoneNamesTest.moc"
