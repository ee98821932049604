#include "ui/widgets/Banner.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QEvent>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace dd {

Banner::Banner(const QString& name, bool closable) : m_label(plainLabel())
{
    setObjectName(name);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * fontMetrics().height(), closable ? 2 : 6, 6, closable ? 2 : 6);
    layout->addWidget(m_label, 1);
    if (closable) {
        auto* close = new QToolButton;
        close->setText("×");
        close->setAccessibleName(tr("Dismiss"));
        close->setAutoRaise(true);
        connect(close, &QToolButton::clicked, this, [this] { say(m_tone, {}); });
        layout->addWidget(close);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Health tone, const QString& text)
{
    if (tone == m_tone && text == m_label->text())
        return;
    m_tone = tone;
    m_label->setText(text);
    QMargins margins = layout()->contentsMargins();
    margins.setLeft(2 * fontMetrics().height());
    layout()->setContentsMargins(margins);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
    if (m_fading) {
        place();
        if (tone == Health::Good || tone == Health::Pending)
            m_fading->start();
        else
            m_fading->stop();
    }
}

void Banner::addButton(QWidget* button)
{
    layout()->addWidget(button);
}

void Banner::floatOver(QWidget* area)
{
    setParent(area);
    hide();
    area->installEventFilter(this);
    m_fading = new QTimer(this);
    m_fading->setInterval(12'000);
    connect(m_fading, &QTimer::timeout, this, [this] { say(m_tone, {}); });
}

void Banner::place()
{
    const QRect area = parentWidget()->rect();
    const int line = fontMetrics().height();
    const int wide = std::min(fontMetrics().horizontalAdvance(text()) + 6 * line, area.width() * 3 / 4);
    const int high = heightForWidth(wide) + line;
    // It stays above the bar of unsaved changes.
    setGeometry((area.width() - wide) / 2, area.bottom() - high - 4 * line, wide, high);
    raise();
}

bool Banner::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = inkOf(m_tone);
    painter.setPen(blend(ink, palette().base().color(), 0.45F));
    painter.setBrush(blend(ink, palette().base().color(), 0.1F));
    painter.drawRoundedRect(QRectF(contentsRect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(ink);
    painter.drawText(QRect(contentsRect().topLeft(), QSize(2 * fontMetrics().height(), contentsRect().height())),
                     Qt::AlignCenter, m_tone == Health::Pending ? "ℹ" : healthSymbol(m_tone));
}

} // namespace dd
