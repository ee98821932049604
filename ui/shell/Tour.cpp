#include "ui/shell/Tour.h"

#include "ui/tables/TablesTab.h"
#include "ui/widgets/Controls.h"

#include <QPainter>
#include <QTimer>

namespace dd {

Tour::Tour(QWidget* area)
    : QWidget(area), m_stops{{"projectSummary", tr("The answer comes first"),
                              tr("This sentence says what the next run will load, and whether it will miss any row.")},
                             {"tables", tr("One line for each table"),
                              tr("A row is late if it committed after the last run, with an earlier stamp. The overlap "
                                 "reaches back to catch it. One that is older still is missed.")},
                             {"timeline", tr("Try another overlap"),
                              tr("Drag the From flag. Nothing changes until you press Apply.")},
                             {"previewGrid", tr("Every row leads somewhere"),
                              tr("Select one to see what differs in the warehouse, and why. Then press Run, or find "
                                 "anything with Ctrl+K.")}},
      m_card(new QWidget(this)), m_title(headingLabel({}, 1.2)), m_text(plainLabel({}, "tourText")),
      m_progress(hintLabel()), m_next(primary(button({}, "tourNext", this, &Tour::next)))
{
    setObjectName("tour");
    m_text->setWordWrap(true);
    m_progress->setWordWrap(false);
    QPushButton* skip = button(tr("Skip the tour"), "skipTour", this, &QObject::deleteLater);
    skip->setShortcut(Qt::Key_Escape);
    for (QPushButton* each : {skip, m_next})
        each->setAutoDefault(true); // Outside a dialog, Enter would otherwise not press it.
    auto* layout = new QVBoxLayout(m_card);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addLayout(rowOf({m_progress, nullptr, skip, m_next}));
    // What it points at moves as previews arrive and as the window is resized.
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &Tour::place);
    watch->start(100);
    next();
}

void Tour::next()
{
    if (m_shown == m_stops.size()) {
        deleteLater();
        return;
    }
    const Stop& stop = m_stops[m_shown++];
    m_title->setText(stop.title);
    m_text->setText(stop.text);
    m_progress->setText(tr("%1 of %2").arg(m_shown).arg(m_stops.size()));
    m_next->setText(m_shown == m_stops.size() ? tr("Done") : tr("Next"));
    m_framed = {};
    place();
    m_next->setFocus();
}

void Tour::place()
{
    QWidget* area = parentWidget();
    // All stops are on one tab. While another is open, the tour waits.
    const auto* tables = area->findChild<TablesTab*>();
    setVisible(tables && tables->isVisibleTo(area));
    const auto* widget = area->findChild<QWidget*>(m_stops.at(m_shown - 1).widget);
    const bool isShown = widget && widget->isVisible();
    const QRect framed =
        isShown ? QRect(widget->mapTo(area, QPoint()), widget->size()).adjusted(-3, -1, 3, 1) & area->rect()
                : QRect(area->rect().center(), QSize(1, 1));
    if (std::exchange(m_framed, framed) == framed && geometry() == area->rect())
        return;
    const int wide = std::max(58 * fontMetrics().averageCharWidth(), m_card->minimumSizeHint().width());
    const int high = m_card->heightForWidth(wide);
    const bool fitsBelow = framed.bottom() + high + 12 < area->height();
    m_card->setGeometry(std::min(framed.left() + 24, area->width() - wide),
                        fitsBelow ? framed.bottom() + 10 : std::max(framed.top() - high - 10, 0), wide, high);
    setGeometry(area->rect());
    setMask(QRegion(framed).subtracted(framed.adjusted(2, 2, -2, -2)).united(m_card->geometry()));
    raise();
    area->update(); // Also where the last frame was.
}

void Tour::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().highlight());
    painter.fillRect(m_card->geometry().adjusted(2, 2, -2, -2), palette().base());
}

} // namespace dd
