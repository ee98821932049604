#include "tests/support/Cli.h"
#include "tests/support/Suite.h"

#include <QDirIterator>

namespace dd::test {

/// The boundaries that docs/development.md describes.
class LayersTest : public QObject
{
    Q_OBJECT

    /// All files that `file` includes, directly or not.
    QSet<QString> reachOf(const QString& file) const
    {
        QSet<QString> reached;
        for (QStringList open = m_includes[file]; !open.isEmpty();) {
            const QString next = open.takeLast();
            if (!reached.contains(next))
                open += m_includes[next];
            reached << next;
        }
        return reached;
    }

    /// "a includes b" for each file that matches `from`, and reaches one that matches `to`.
    QStringList crossings(const QString& from, const QString& to) const
    {
        QStringList found;
        const QStringList files = QStringList(m_includes.keys()).filter(QRegularExpression(from));
        for (const QString& file : files) {
            if (const QStringList reached = reachOf(file).values().filter(QRegularExpression(to)); !reached.isEmpty())
                found << file + " includes " + reached.first();
        }
        return files.isEmpty() ? QStringList("no file matches " + from) : found;
    }

    /// The files that match `among` but not `own`, and have `word` in them.
    QStringList filesNaming(const QString& word, const QString& among, const QString& own) const
    {
        const QRegularExpression pattern(word, QRegularExpression::CaseInsensitiveOption);
        QStringList files = QStringList(m_includes.keys()).filter(QRegularExpression(among));
        files.removeIf([&](const QString& file) {
            return file.contains(QRegularExpression(own))
                   || !QString(contentsOf(DELTADESK_ROOT "/" + file)).contains(pattern);
        });
        return files;
    }

    QMap<QString, QStringList> m_includes; ///< By the path from the root.

private slots:
    void initTestCase()
    {
        const QDir root(DELTADESK_ROOT);
        const QRegularExpression include("#include \"(\\S+)\"");
        for (const char* folder : {"app", "models", "ui"}) {
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                QStringList& included = m_includes[root.relativeFilePath(files.next())];
                for (const QRegularExpressionMatch& match : include.globalMatch(QString(contentsOf(files.filePath()))))
                    included << match.captured(1);
            }
        }
        QVERIFY(m_includes.size() > 500);
    }

    void aFolderUsesOnlyThoseBeforeIt()
    {
        const QStringList order{"core",   "window",   "db",     "project", "compare",  "state", "rules",
                                "source", "pipeline", "target", "plan",    "diff",     "run",   "preview",
                                "verify", "health",   "alert",  "admin",   "training", "jobs",  "viewmodels"};
        for (qsizetype i = 0; i < order.size(); ++i) {
            const QString allowed = order.first(i + 1).join('|');
            QCOMPARE(crossings("^models/" + order[i] + '/', "^(app/|ui/|models/(?!(" + allowed + ")/))"),
                     QStringList());
        }
        QCOMPARE(QStringList(m_includes.keys()).filter(QRegularExpression("^models/(?!(" + order.join('|') + ")/)")),
                 QStringList());
    }

    void sourcesAndTargetsKnowNothingOfEachOther()
    {
        QCOMPARE(crossings("^models/(source|pipeline)/", "^models/target/"), QStringList());
        QCOMPARE(crossings("^models/target/", "^models/(source|pipeline)/"), QStringList());
    }

    void onlyTheRegistryKnowsAKindOfTarget()
    {
        QCOMPARE(
            crossings("^(?!models/target/(Target.cpp|transactional/|lake/))", "^models/target/(transactional|lake)/"),
            QStringList());
    }

    void theConsoleGetsPlainValues()
    {
        QCOMPARE(crossings("^(ui|models/jobs|models/viewmodels)/", "^models/(plan|target|diff)/"), QStringList());
    }

    void aFeatureStaysInItsFolder()
    {
        const QStringList lake = filesNaming("(?<!snowf)lake", "", "/lake/|/trino/");
        QVERIFY2(lake.size() <= 5, qPrintable(lake.join(' ')));
        const QStringList images =
            filesNaming("image(?!/svg)", "^models/(?!training|jobs|viewmodels)", "/images/|ProjectScript");
        QVERIFY2(images.size() <= 10, qPrintable(images.join(' ')));
    }
};

DD_SUITE(LayersTest)

} // namespace dd::test

#include "LayersTest.moc"
