#include "tests/support/Cli.h"
#include "tests/support/Suite.h"

#include <QDirIterator>

namespace dd::test {

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderUsesOnlyThoseBeforeIt()
    {
        const QStringList order{"core",   "window", "db",    "project",  "compare", "state", "capture",
                                "rules",  "load",   "plan",  "transfer", "insight", "audit", "run",
                                "status", "alert",  "admin", "training", "jobs",    "items"};
        const QDir models(DELTADESK_ROOT "/models");
        const QRegularExpression include("#include \"(\\w+)/(\\w+)/");
        int checked = 0;
        for (QDirIterator files(models.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = models.relativeFilePath(files.next());
            const QString own = file.section('/', 0, 0);
            for (const QRegularExpressionMatch& match : include.globalMatch(QString(contentsOf(files.filePath())))) {
                const QString used = match.captured(2);
                const bool allowed = match.captured(1) == "models" && order.indexOf(used) <= order.indexOf(own)
                                     && !(own == "load" && used == "capture");
                QVERIFY2(allowed, qPrintable(file + " includes from " + used));
                ++checked;
            }
        }
        QVERIFY(checked > 100);
    }
};

DD_SUITE(LayersTest)

} // namespace dd::test

#include "LayersTest.moc"
