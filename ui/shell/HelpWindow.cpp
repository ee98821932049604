#include "ui/shell/HelpWindow.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QDir>
#include <QFile>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace dd {
namespace {

/// Lists the manual's index, and then the pages that it links to, under its headings. Each page has its address as
/// Qt::UserRole.
void listPages(QListWidget* list)
{
    const auto addPage = [list](const QString& title, const QString& link) {
        (new QListWidgetItem(title, list))->setData(Qt::UserRole, QDir::cleanPath("/docs/" + link));
    };
    addPage(HelpWindow::tr("Contents"), "index.md");
    QFile index(":/docs/index.md");
    index.open(QIODevice::ReadOnly);
    static const QRegularExpression line(R"(\n## (?<heading>.+)|\n- \[(?<title>[^\]]+)\]\((?<link>[^)]+)\))");
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromUtf8(index.readAll()))) {
        if (match.hasCaptured("link")) {
            addPage("   " + match.captured("title"), match.captured("link"));
            continue;
        }
        auto* heading = new QListWidgetItem(match.captured("heading"), list);
        QFont bold = list->font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
    }
}

/// As on GitHub, so that the same links work in both places.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_text(new QTextBrowser)
{
    setWindowTitle(tr("Manual (in English)") + " – DeltaDesk");
    resizeWithinScreen(this, {1150, 760});
    m_text->setObjectName("helpText");
    m_text->setOpenExternalLinks(true);
    auto* pages = new QListWidget;
    pages->setObjectName("helpPages");
    pages->setAccessibleName(tr("Pages"));
    pages->setSpacing(2);
    listPages(pages);
    pages->setFixedWidth(pages->sizeHintForColumn(0) + 30);
    setLayout(rowOf({pages, m_text}));
    addAction(tr("Close"), Qt::Key_Escape, this, &QWidget::close);

    connect(pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_text->setSource(QUrl("qrc:" + item->data(Qt::UserRole).toString()));
    });
    connect(m_text, &QTextBrowser::sourceChanged, this, [this, pages](const QUrl& source) {
        const QSignalBlocker quiet(pages);
        pages->setCurrentRow(pages->model()
                                 ->match(pages->model()->index(0, 0), Qt::UserRole, source.path(), 1, Qt::MatchExactly)
                                 .value(0)
                                 .row());
        format(source.fragment());
    });
}

/// Links get their colour when a page is read.
void HelpWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && !m_text->source().isEmpty())
        m_text->reload();
}

void HelpWindow::showPage(const QString& page)
{
    show();
    raise();
    m_text->setSource(QUrl("qrc:/docs/" + page));
}

void HelpWindow::fitPictures()
{
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
            picture.setWidth(std::min(m_text->viewport()->width() - 60, 860));
            cursor.setCharFormat(picture);
        }
    }
}

/// Qt's Markdown gives headings no anchors, and tables and paragraphs no room.
void HelpWindow::format(const QString& anchor)
{
    QTextDocument* document = m_text->document();
    document->setDocumentMargin(16);
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat style = table->format();
            style.setCellPadding(4);
            style.setBorderCollapse(true);
            style.setBorderBrush(palette().mid());
            style.setTopMargin(6);
            style.setBottomMargin(6);
            table->setFormat(style);
        }
    }
    QTextBlock wanted;
    fitPictures();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat style = block.blockFormat();
        if (style.headingLevel() == 0)
            continue;
        style.setTopMargin(style.headingLevel() > 1 ? 18 : 0);
        QTextCursor(block).setBlockFormat(style);
        if (anchorOf(block.text()) == anchor)
            wanted = block;
    }
    if (wanted.isValid())
        m_text->verticalScrollBar()->setValue(int(document->documentLayout()->blockBoundingRect(wanted).top()));
}

} // namespace dd
