#include "ui/execution/RunWindowPane.h"

#include "models/core/Result.h"
#include "models/viewmodels/StatusColours.h"
#include "models/window/DeltaScale.h"
#include "ui/widgets/Controls.h"

#include <QPainter>

namespace dd {

class RunWindowChart final : public QWidget
{
public:
    QSize sizeHint() const override { return {0, 5 * fontMetrics().height()}; }

    DeltaKind kind() const { return m_scale.kind; }

    /// False if the task had no window with two ends.
    bool take(const TableReport& task)
    {
        const std::optional<QString> end = task.to ? task.to : task.refresh;
        if (!task.from || !end || !task.hasLoaded())
            return false;
        // The history has them on the source's wall clock, and that is how they are drawn.
        m_scale.kind = task.from->contains(':')     ? DeltaKind::Timestamp
                       : task.from->count('-') >= 2 ? DeltaKind::Day
                                                    : DeltaKind::Pointer;
        m_late = task.lateness;
        m_knowsOverlap = task.since.has_value();
        update();
        return !errorOf([&] {
            m_from = m_scale.parse(*task.from);
            m_to = m_scale.parse(*end);
            m_since = m_scale.parse(task.since.value_or(*task.from));
        }) && m_from < m_to;
    }

private:
    double pixelOf(Position position) const
    {
        return double(std::clamp(position, m_from, m_to) - m_from) / double(m_to - m_from) * (width() - 1);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const int line = fontMetrics().height();
        const auto band = [&](Position from, Position to, Verdict colour, const QString& caption) {
            const QRectF box(QPointF(pixelOf(from), 0), QPointF(pixelOf(to), height() - line - 4));
            painter.fillRect(box, blend(fillOf(colour), palette().base().color(), 0.16F));
            painter.setPen(quietInk());
            if (fontMetrics().horizontalAdvance(caption) < box.width())
                painter.drawText(box.adjusted(0, 4, 0, 0), Qt::AlignHCenter, caption);
        };
        band(m_from, m_since, Verdict::Late, dd::tr("Overlap, %1").arg(Limit{m_since - m_from}.label(m_scale.kind)));
        band(m_since, m_to, Verdict::New, m_knowsOverlap ? dd::tr("Since the run before") : dd::tr("Window"));

        painter.setPen(palette().text().color());
        const QString first = m_scale.label(m_from, true);
        const QString last = m_scale.label(m_to, true);
        const QString middle = m_scale.label(m_since);
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, first);
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, last);
        const double left = pixelOf(m_since) - fontMetrics().horizontalAdvance(middle) / 2.0;
        const int room = width() - fontMetrics().horizontalAdvance(last + middle) - line;
        if (left > fontMetrics().horizontalAdvance(first) + line && left < room)
            painter.drawText(rect().adjusted(int(left), 0, 0, 0), Qt::AlignBottom, middle);

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().base().color());
        painter.setBrush(fillOf(Verdict::Late));
        for (const LateGroup& group : m_knowsOverlap ? m_late : std::vector<LateGroup>())
            painter.drawPolygon(QPolygonF({{0, -7}, {6, 0}, {0, 7}, {-6, 0}})
                                    .translated(pixelOf(m_since - group.lateness), 2.4 * line));
    }

    DeltaScale m_scale;
    Position m_from = 0, m_since = 0, m_to = 1;
    bool m_knowsOverlap = false;
    std::vector<LateGroup> m_late;
};

RunWindowPane::RunWindowPane() : m_chart(new RunWindowChart), m_facts(plainLabel({}, "taskFacts"))
{
    m_facts->setWordWrap(true);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_chart->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->addWidget(m_chart);
    inner->addWidget(m_facts);
    inner->addStretch();
    setLayout(rowOf({scrolling(content)}));
    layout()->setContentsMargins({});
    showTask(nullptr);
}

void RunWindowPane::showTask(const TableReport* task)
{
    m_chart->setVisible(task && m_chart->take(*task));
    if (!task) {
        m_facts->setText(tr("Select a task to see its window."));
        return;
    }
    QString facts = task->particulars();
    if (!task->lateness.empty()) {
        const Position worst = std::ranges::max(task->lateness, {}, &LateGroup::lateness).lateness;
        facts.prepend("◆ "
                      + tr("The overlap caught %1, the oldest of them %2 late.")
                            .arg(rowsText(task->counts.late), Limit{worst}.label(m_chart->kind()))
                      + '\n');
    }
    m_facts->setText(facts);
}

} // namespace dd
