#include "ui/timeline/SummaryLine.h"

#include "models/viewmodels/StatusColours.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

namespace dd {

SummaryLine::SummaryLine(const QString& name, double enlargement) : m_enlargement(enlargement)
{
    setObjectName(name);
    setMouseTracking(true);
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * enlargement);
    setFont(larger);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SummaryLine::summarise(const Preview& preview, const Window& window, const std::optional<Window>& saved)
{
    if (!preview.judged)
        say({{tr("Comparing %1 with the warehouse…").arg(rowsText(std::ssize(preview.entries)))}});
    else if (!preview.covers(window))
        say({{tr("Reading further back…")}});
    else
        say(saved ? whatIfSummaryOf(preview, window, *saved) : summaryOf(preview, window));
}

void SummaryLine::say(const std::vector<Phrase>& phrases)
{
    m_phrases = phrases;
    setFocusPolicy(link() ? Qt::TabFocus : Qt::NoFocus);
    setAccessibleName(text());
    if (heightForWidth(width()) != property("laidOutFor").toInt())
        updateGeometry();
    setProperty("laidOutFor", heightForWidth(width()));
    update();
}

/// An aside begins a line of its own, in place of its leading space.
QString SummaryLine::shownText() const
{
    QString shown;
    for (const Phrase& phrase : m_phrases)
        shown += phrase.isAside ? QChar::LineSeparator + phrase.text.mid(1) : phrase.text;
    return shown;
}

int SummaryLine::layOut(QTextLayout& layout, int width) const
{
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const Phrase& phrase : m_phrases) {
        if (phrase.isAside) {
            QTextCharFormat format;
            format.setFontPointSize(font().pointSizeF() / m_enlargement);
            format.setForeground(quietInk());
            formats.push_back({start, int(phrase.text.size()), format});
        } else if (phrase.about) {
            QTextCharFormat format;
            format.setFontWeight(QFont::Bold);
            format.setForeground(inkOf(*phrase.about));
            formats.push_back({start, int(phrase.text.size()), format});
        }
        start += int(phrase.text.size());
    }
    if (const auto offered = link()) {
        QTextCharFormat format;
        format.setForeground(palette().link());
        format.setFontUnderline(true);
        if (hasFocus())
            format.setBackground(blend(palette().highlight().color(), palette().base().color(), 0.2F));
        formats.push_back({offered->start, offered->length, format});
    }
    layout.setFormats(formats);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return int(std::ceil(height));
}

int SummaryLine::heightForWidth(int width) const
{
    QTextLayout layout(shownText(), font());
    return layOut(layout, width);
}

int SummaryLine::draw(QPainter& painter, QPoint corner, int width) const
{
    QTextLayout layout(shownText(), font());
    const int needed = layOut(layout, width);
    layout.draw(&painter, corner);
    return needed;
}

void SummaryLine::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    draw(painter, {0, topOfText()}, width());
}

std::optional<SummaryLine::Link> SummaryLine::link() const
{
    static const QRegularExpression words(R"(\w.*\w)", QRegularExpression::UseUnicodePropertiesOption);
    int start = 0;
    for (const Phrase& phrase : m_phrases) {
        if (phrase.suggests && m_offersLinks) {
            const QRegularExpressionMatch match = words.match(phrase.text);
            return Link{start + int(match.capturedStart()), int(match.capturedLength()), *phrase.suggests};
        }
        start += int(phrase.text.size());
    }
    return std::nullopt;
}

bool SummaryLine::isOverLink(QPointF point) const
{
    const auto offered = link();
    QTextLayout layout(shownText(), font());
    layOut(layout, width());
    point.ry() -= topOfText();
    for (int i = 0; offered && i < layout.lineCount(); ++i) {
        if (const QTextLine line = layout.lineAt(i); line.naturalTextRect().contains(point)) {
            const int place = line.xToCursor(point.x(), QTextLine::CursorOnCharacter) - offered->start;
            return place >= 0 && place < offered->length;
        }
    }
    return false;
}

void SummaryLine::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(isOverLink(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SummaryLine::mouseReleaseEvent(QMouseEvent* event)
{
    if (isOverLink(event->position()))
        emit limitChosen(link().value().lower);
}

void SummaryLine::keyPressEvent(QKeyEvent* event)
{
    const bool presses =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (const auto offered = link(); offered && presses)
        emit limitChosen(offered->lower);
    else
        QWidget::keyPressEvent(event);
}

} // namespace dd
