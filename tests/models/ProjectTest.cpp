#include "models/project/ProjectFile.h"
#include "models/source/Detection.h"
#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

namespace dd::test {

class ProjectTest : public QObject
{
    Q_OBJECT

private slots:
    void everySettingSurvivesSavingAndMoving()
    {
        Rig rig;
        rig.project.production = true;
        rig.project.buildsViews = false;
        rig.project.source.timeZone = "Europe/Berlin";
        rig.project.preferences = {QDate(2020, 1, 1), QDate(2030, 1, 1), 7, "EUR", "JPY", "0.50", 9, "DEU", "IDX", true,
                                   RefreshMoment::End};
        rig.project.tables = {{.name = "Größe",
                               .target = "x",
                               .key = {"a,b", "c"},
                               .deltaColumns = {"u", "c"},
                               .versionColumn = "n",
                               .suffix = "c1",
                               .lower = Limit::days(2),
                               .upper = Limit{90 * oneSecond},
                               .columns = {"d"},
                               .filter = "d = '\"'",
                               .changeLog = true,
                               .deletes = DeleteDetection::Compare,
                               .onDelete = DeleteAction::Remove},
                              {.name = "log",
                               .deltaKind = DeltaKind::Pointer,
                               .deltaColumns = {"n"},
                               .load = LoadMode::Append,
                               .command = "load 'it all'"}};
        const QString path = rig.save();
        QVERIFY(ProjectFile(path).load() == rig.project);

        const QTemporaryDir elsewhere;
        writeFile(elsewhere.filePath("p.deltadesk"), "\xEF\xBB\xBF" + contentsOf(path).replace("\n", "\r\n"));
        QCOMPARE(ProjectFile(elsewhere.filePath("p.deltadesk")).load().source.label(), "source.db");
        DD_CONTAINS(
            refusal([&] { ProjectFile(elsewhere.filePath("p.deltadesk")).load().source.openSource(Access::Read); }),
            elsewhere.filePath("source.db"));
    }

    void aBadFileNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        const QByteArray head =
            R"({"formatVersion": 1, "source": {"url": "sqlite:a"}, "warehouse": {"url": "sqlite:b"})";
        QTest::newRow("cut off") << QByteArray("{\n\"formatVersion\": 1,\n\"sour") << "line 3";
        QTest::newRow("foreign") << QByteArray("{}") << "not a DeltaDesk project";
        QTest::newRow("newer") << QByteArray(R"({"formatVersion": 99})") << "newer DeltaDesk";
        QTest::newRow("misspelt") << head + R"(, "tabels": []})"
                                  << "tabels";
        QTest::newRow("prune days") << head + R"(, "preferences": {"prune-days": 0}})"
                                    << "from 1 to 36,500";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "nested";
        QTest::newRow("huge") << QByteArray(ProjectFile::maxBytes + 1, ' ') << "larger than";
    }
    void aBadFileNamesItsCause()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFile(folder.filePath("p"), contents);
        DD_CONTAINS(refusal([&] { ProjectFile(folder.filePath("p")).load(); }), cause);
    }

    void anotherEditIsNotOverwritten()
    {
        Rig rig;
        ProjectFile mine(rig.save());
        const Project opened = mine.load();
        rig.project.production = true;
        rig.save();
        DD_CONTAINS(refusal([&] { mine.save(opened); }), "changed by someone else");
        QVERIFY(ProjectFile(mine.path()).load().production);
    }

    void limitsAsTyped()
    {
        for (const char* text : {"2d", " 48H ", "2 days", "2880m", "172800"})
            QCOMPARE(Limit::parse(text, DeltaKind::Timestamp), Limit::days(2));
        QCOMPARE(Limit::parse("2", DeltaKind::Day), Limit::days(2));
        for (const char* text : {"-1", "d", "2x", "99999999999999999999d", "36501d"})
            QVERIFY2(errorOf([&] { Limit::parse(text, DeltaKind::Timestamp); }), text);
        QVERIFY(errorOf([] { Limit::parse("12h", DeltaKind::Day); }));
        QVERIFY(errorOf([] { Limit::parse("5d", DeltaKind::Pointer); }));
    }

    void detection_data()
    {
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Siebel")
            << "ROW_ID TEXT, CREATED DATETIME, LAST_UPD_BY TEXT, LAST_UPD DATETIME, MODIFICATION_NUM INT"
            << "ROW_ID LAST_UPD timestamp MODIFICATION_NUM";
        QTest::newRow("Rails") << "id INTEGER PRIMARY KEY, created_at TEXT, updated_at TEXT, lock_version INT"
                               << "id updated_at timestamp lock_version";
        QTest::newRow("compound") << "a INT, b INT, ModifiedDate DATETIME, PRIMARY KEY (b, a)"
                                  << "b,a ModifiedDate timestamp ";
        QTest::newRow("day") << "k TEXT UNIQUE, AEDAT DATE"
                             << "k AEDAT day ";
        QTest::newRow("creation only") << "id INTEGER PRIMARY KEY, created_at DATETIME"
                                       << "id  none ";
    }
    void detection()
    {
        QFETCH(QString, columns);
        QFETCH(QString, expected);
        Rig rig;
        rig.sql("CREATE TABLE t (" + columns + ')');
        const TableDefinition table = detectTable(*rig.project.source.openSource(Access::Read), "T");
        QCOMPARE(QStringList({table.key.join(','), table.deltaColumns.join(','), deltaKindNames.of(table.deltaKind),
                              table.versionColumn})
                     .join(' '),
                 expected);
    }
};

DD_SUITE(ProjectTest)

} // namespace dd::test

#include "ProjectTest.moc"
