#include "ui/widgets/OptionCard.h"

#include "models/viewmodels/StatusColours.h"
#include "ui/widgets/Controls.h"

#include <QPainter>

namespace dd {

OptionCard::OptionCard(const QString& name, const QString& title, QString explanation)
    : QRadioButton(title), m_explanation(std::move(explanation))
{
    setObjectName(name);
    setAccessibleDescription(m_explanation);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize OptionCard::sizeHint() const
{
    const int wide = std::max(QFontMetrics(headingFont(1)).horizontalAdvance("◉ " + text()),
                              fontMetrics().horizontalAdvance(m_explanation));
    return {wide + 26, 2 * fontMetrics().height() + 22};
}

void OptionCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setPen(isChecked() ? QPen(palette().highlight(), 2)
                               : QPen(blend(quietInk(), palette().base().color(), 0.35F)));
    painter.setBrush(showsFocus ? selectionTint() : palette().base().color());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);

    const QRect area = rect().adjusted(13, 10, -6, -10);
    painter.setPen(quietInk());
    painter.drawText(area, Qt::AlignBottom, m_explanation);
    painter.setPen(palette().text().color());
    painter.setFont(headingFont(1));
    painter.drawText(area, Qt::AlignTop, (isChecked() ? "◉ " : "○ ") + text());
}

} // namespace dd
