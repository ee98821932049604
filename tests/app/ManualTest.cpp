#include "tests/support/Cli.h"
#include "tests/support/Suite.h"

#include <QDir>

namespace dd::test {
namespace {

QFileInfoList pagesOfTheManual()
{
    return QDir(DELTADESK_ROOT "/docs").entryInfoList({"*.md"});
}

QStringList anchorsIn(const QString& path)
{
    QStringList anchors;
    for (const auto& heading : QRegularExpression("\n#+ (.+)").globalMatch('\n' + QString(contentsOf(path))))
        anchors << heading.captured(1).toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
    return anchors;
}

} // namespace

/// The manual's structure. GuidesTest runs its commands.
class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLinkLeadsSomewhere()
    {
        const QDir root(DELTADESK_ROOT);
        QStringList broken;
        int links = 0;
        for (const QFileInfo& page : pagesOfTheManual() + root.entryInfoList({"*.md"})) {
            const QString text = contentsOf(page.filePath());
            for (const auto& link : QRegularExpression(R"(\]\((?!https:)([^)#]*)#?([^)]*)\))").globalMatch(text)) {
                ++links;
                const QString file =
                    link.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(link.captured(1));
                const QString anchor = link.captured(2);
                if (!QFile::exists(file) || (!anchor.isEmpty() && !anchorsIn(file).contains(anchor)))
                    broken << page.fileName() + link.captured();
            }
        }
        QVERIFY(links > 100);
        QCOMPARE(broken.join(' '), "");
    }

    void theIndexListsEveryPage()
    {
        const QString index = contentsOf(DELTADESK_ROOT "/docs/index.md");
        for (const QFileInfo& page : pagesOfTheManual()) {
            if (page.fileName() != "index.md")
                DD_CONTAINS(index, "](" + page.fileName() + ')');
        }
    }
};

DD_SUITE(ManualTest)

} // namespace dd::test

#include "ManualTest.moc"
