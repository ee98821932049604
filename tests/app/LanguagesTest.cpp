#include "tests/support/Cli.h"
#include "tests/support/Rig.h"
#include "tests/support/Suite.h"

#include <QXmlStreamReader>

namespace dd::test {

class LanguagesTest : public QObject
{
    Q_OBJECT

    static QStringList placeholders(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%[0-9vm])");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

private slots:
    void messagesFollowTheLanguageAndJsonDoesNot()
    {
        Rig rig;
        rig.addT();
        rig.fill(1200, "2026-01-09 00:00:00");
        const QStringList preview{"preview", rig.save(), "t", "--as-of", "2026-01-10 00:00:00"};
        DD_CONTAINS(Cli(preview).out(), "1,200 rows");
        DD_CONTAINS(Cli(preview, {"LC_ALL=de_DE.UTF-8"}).out(), "1.200 Zeilen");
        DD_CONTAINS(Cli(preview, {"LC_ALL=de_DE.UTF-8", "DELTADESK_LANGUAGE=fr"}).out(), "200 lignes");
        const QStringList json = preview + QStringList{"--json"};
        QCOMPARE(Cli(json, {"LC_ALL=de_DE.UTF-8"}).out(), Cli(json).out());
        rig.sql("DELETE FROM t WHERE id > 1");
        QVERIFY(Cli(preview, {"DELTADESK_LANGUAGE=de"}).out().contains(QRegularExpression(R"(\b1 Zeile\b)")));
        QCOMPARE(Cli(preview, {"DELTADESK_LANGUAGE=xx"}).status(), 2);
    }

    void theHistorySpeaksItsReadersLanguage()
    {
        Rig rig;
        rig.addT().setDeltaKind(DeltaKind::None);
        const QString project = rig.save();
        for (int run = 0; run < 2; ++run)
            QCOMPARE(Cli({"run", project}, {"DELTADESK_LANGUAGE=fr"}).status(), 0);
        const QStringList history{"history", project, "--run", "2"};
        DD_CONTAINS(Cli(history).out(), "because it has no change column");
        DD_CONTAINS(Cli(history).out(), "A run compared every row with the source");
        DD_CONTAINS(Cli(history, {"DELTADESK_LANGUAGE=de"}).out(), "keine Änderungsspalte");
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        for (const char* language : {"de", "fr"}) {
            QXmlStreamReader catalogue(
                contentsOf(QString(DELTADESK_ROOT "/translations/deltadesk_%1.ts").arg(language)));
            QString source;
            int checked = 0;
            while (!catalogue.atEnd()) {
                if (catalogue.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (catalogue.name() == u"source") {
                    source = catalogue.readElementText();
                } else if (catalogue.name() == u"translation") {
                    QVERIFY2(placeholders(catalogue.readElementText(QXmlStreamReader::IncludeChildElements))
                                 == placeholders(source),
                             qPrintable(source));
                    ++checked;
                }
            }
            QVERIFY(checked > 1000);
        }
    }
};

DD_SUITE(LanguagesTest)

} // namespace dd::test

#include "LanguagesTest.moc"
