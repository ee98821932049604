#include "ui/shell/Tour.h"

#include "ui/tables/TablesTab.h"
#include "ui/widgets/Controls.h"

#include <QPainter>
#include <QTimer>

namespace dd {

Tour::Tour(QWidget* area)
    : QWidget(area), m_stops{{"", tr("A row can commit late"),
                              tr("An order gets the timestamp 23:59, but its transaction commits at 00:02. The run at "
                                 "midnight cannot see it yet. "
                                 "The next run asks for the rows since midnight, and does not find it either. The "
                                 "order is lost, and nothing reports an error.")},
                             {"tables", tr("An overlap catches it"),
                              tr("Each run reaches back behind the last one, into the amber band. Every ◆ is a late "
                                 "row that it catches. Every ▼ is older still, and is missed.")},
                             {"pruneRuler", tr("Prune Days is its length"),
                              tr("Drag the handle to the left until no ▼ is left, or press the button with the "
                                 "recommended value. Nothing changes until you save.")},
                             {"runButton", tr("Then run"),
                              tr("A table is green once its rows have been compared with the source. Click any table "
                                 "to see its rows, or find anything with Ctrl+K.")}},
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
    // All stops are on the overview. While something else is open, the tour waits.
    const auto* tables = area->findChild<TablesTab*>();
    setVisible(tables && tables->isVisibleTo(area) && tables->showsOverview());
    const QString& name = m_stops.at(m_shown - 1).widget;
    const auto* widget = name.isEmpty() ? nullptr : area->findChild<QWidget*>(name);
    const bool isShown = widget && widget->isVisible();
    const QRect framed =
        isShown ? QRect(widget->mapTo(area, QPoint()), widget->size()).adjusted(-3, -1, 3, 1) & area->rect()
                : QRect(area->rect().center(), QSize(1, 1));
    if (std::exchange(m_framed, framed) == framed && geometry() == area->rect())
        return;
    const int wide = std::max(58 * fontMetrics().averageCharWidth(), m_card->minimumSizeHint().width());
    const int high = m_card->heightForWidth(wide);
    // The card keeps clear of the first tables, whose marks it is about.
    const bool goesBelow = name == "runButton";
    m_card->setGeometry(std::min(goesBelow ? framed.left() : (area->width() - wide) / 2, area->width() - wide - 8),
                        goesBelow ? framed.bottom() + 10 : std::max(area->height() - high - 56, 0), wide, high);
    setGeometry(area->rect());
    setMask(
        (isShown ? QRegion(framed).subtracted(framed.adjusted(2, 2, -2, -2)) : QRegion()).united(m_card->geometry()));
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
