#include "ui/timeline/SummaryLine.h"

#include "models/viewmodels/StatusColours.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QTextLayout>

namespace dd {

SummaryLine::SummaryLine(const QString& name, double enlargement) : m_enlargement(enlargement)
{
    setObjectName(name);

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
        say(briefOf(preview, window, saved));
}

void SummaryLine::addTools(std::initializer_list<QWidget*> tools)
{
    if (!m_tools) {
        m_tools = new QWidget(this);
        QFont usual;
        usual.setPointSizeF(usual.pointSizeF());
        usual.setWeight(QFont::Normal);
        m_tools->setFont(usual);
        (new QHBoxLayout(m_tools))->setContentsMargins(10, 0, 0, 0);
    }
    for (QWidget* tool : tools)
        m_tools->layout()->addWidget(tool);
}

bool SummaryLine::event(QEvent* event)
{
    if (m_tools && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        m_tools->setGeometry(QRect({width() - toolsSize().width(), 0}, toolsSize()));
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        update();
    }
    return QWidget::event(event);
}

void SummaryLine::say(const std::vector<Phrase>& phrases)
{
    m_phrases = phrases;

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
        QTextCharFormat format;
        if (phrase.isAside) {
            format.setFontPointSize(font().pointSizeF() / m_enlargement);
            format.setFontWeight(QFont::Normal);
        }
        if (phrase.isAside || phrase.isStruck) {
            format.setForeground(quietInk());
            format.setFontStrikeOut(phrase.isStruck);
        } else if (phrase.about) {
            format.setFontWeight(QFont::DemiBold);
            format.setForeground(inkOf(*phrase.about));
        }
        formats.push_back({start, int(phrase.text.size()), format});
        start += int(phrase.text.size());
    }
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.setFormats(formats);
    layout.beginLayout();
    const QSize tools = toolsSize();
    const qsizetype aside = m_tools ? layout.text().indexOf(QChar::LineSeparator) : -1;
    double height = std::max(0, (tools.height() - fontMetrics().height()) / 2);
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        const bool isAside = aside >= 0 && line.textStart() > aside;
        height = isAside ? std::max<double>(height, tools.height() + 2) : height;
        line.setLineWidth(height < tools.height() ? width - tools.width() : width);
        line.setPosition({0, height});
        height += line.height() + 2;
    }
    layout.endLayout();
    return std::max(int(std::ceil(height)), tools.height());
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
    draw(painter, {0, 0}, width());
}

} // namespace dd
