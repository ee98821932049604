#include "ui/timeline/VerdictChips.h"

#include "models/viewmodels/StatusColours.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace dd {
namespace {

QSize chipSize(const QFontMetrics& metrics, const QString& text)
{
    return {metrics.horizontalAdvance(text) + metrics.height() + 20, metrics.height() + 10};
}

class Chip final : public QAbstractButton
{
public:
    explicit Chip(Verdict verdict) : m_verdict(verdict)
    {
        setObjectName(verdictNames.of(verdict) + "Chip");
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        const std::array meanings{
            dd::tr("Absent or different in the warehouse, and no run will load them."),
            dd::tr("Committed after the last run, with an earlier timestamp. The overlap catches them."),
            dd::tr("Changed since the last run. The next run updates them."),
            dd::tr("Created since the last run. The next run inserts them."),
            dd::tr("Gone from the source. The run flags or removes them."),
            dd::tr("After the end of the window. A later run loads them."),
            dd::tr("In the window, and already loaded. The run skips them.")};
        setToolTip(verdictLabel(verdict) + ". " + meanings.at(std::size_t(verdict)));
    }

    QSize sizeHint() const override { return chipSize(fontMetrics(), text()); }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor base = palette().base().color();
        painter.setPen(
            hasFocus() ? QPen(palette().highlight(), 2)
                       : QPen(isChecked() ? inkOf(m_verdict) : blend(quietInk(), base, 0.35F), isChecked() ? 2 : 1));
        painter.setBrush(blend(fillOf(m_verdict), base, isChecked() ? 0.25F : underMouse() ? 0.1F : 0));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), height() / 2.0 - 1, height() / 2.0 - 1);
        const int symbolWidth = fontMetrics().height();
        painter.setPen(fillOf(m_verdict));
        painter.drawText(QRect(7, 0, symbolWidth, height()), Qt::AlignCenter, verdictSymbol(m_verdict));
        painter.setPen(palette().text().color());
        painter.drawText(rect().adjusted(symbolWidth + 9, 0, 0, 0), Qt::AlignVCenter, text());
    }

    Verdict m_verdict;
};

} // namespace

VerdictChips::VerdictChips(Purpose purpose)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const Verdict verdict : {Verdict::Missed, Verdict::Late, Verdict::New, Verdict::Changed, Verdict::Deleted,
                                  Verdict::Held, Verdict::Unchanged}) {
        m_chips[verdict] = new Chip(verdict);
        layout->addWidget(m_chips[verdict]);
        if (purpose == Purpose::PastRun) {
            m_chips[verdict]->setObjectName(verdictNames.of(verdict) + "RunChip");
            m_chips[verdict]->setToolTip(tr("List only these rows."));
            m_chips[verdict]->setVisible(verdict != Verdict::Missed && verdict != Verdict::Unchanged);
            connect(m_chips[verdict], &QAbstractButton::toggled, this, [this, verdict](bool isChecked) {
                if (isChecked)
                    chooseOnly(verdict);
            });
        }
        connect(m_chips[verdict], &QAbstractButton::toggled, this, &VerdictChips::choiceChanged);
    }
    layout->addStretch();
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setCounts({});
}

void VerdictChips::setCounts(const std::optional<VerdictCounts>& counts)
{
    m_counts = counts;
    // Only an upper limit holds rows back, and few tables have one.
    m_chips[Verdict::Held]->setVisible(m_chips[Verdict::Held]->isChecked() || (counts && (*counts)[Verdict::Held] > 0));
    label();
    updateGeometry();
}

QString VerdictChips::textOf(Verdict verdict, bool withName) const
{
    return (withName ? verdictLabel(verdict) + ' ' : QString()) + (m_counts ? number((*m_counts)[verdict]) : "…");
}

QSize VerdictChips::sizeWith(bool names) const
{
    int needed = 0;
    for (const Verdict verdict : reportedVerdicts)
        needed += m_chips[verdict]->isHidden()
                      ? 0
                      : chipSize(fontMetrics(), textOf(verdict, names)).width() + layout()->spacing();
    return {needed, chipSize(fontMetrics(), {}).height()};
}

void VerdictChips::label()
{
    const bool namesFit = sizeWith(true).width() <= width();
    for (const Verdict verdict : reportedVerdicts) {
        m_chips[verdict]->setText(textOf(verdict, namesFit));
        m_chips[verdict]->setAccessibleName(textOf(verdict, true));
    }
}

std::optional<Verdict> VerdictChips::firstChosen() const
{
    const auto* const pressed =
        std::ranges::find_if(reportedVerdicts, [&](Verdict verdict) { return m_chips[verdict]->isChecked(); });
    return pressed == reportedVerdicts.end() ? std::nullopt : std::optional(*pressed);
}

void VerdictChips::chooseOnly(Verdict verdict)
{
    for (const Verdict each : reportedVerdicts)
        m_chips[each]->setChecked(each == verdict);
}

PerVerdict<bool> VerdictChips::chosen() const
{
    const bool any =
        std::ranges::any_of(reportedVerdicts, [&](Verdict verdict) { return m_chips[verdict]->isChecked(); });
    PerVerdict<bool> chosen;
    for (const Verdict verdict : reportedVerdicts)
        chosen[verdict] = !any || m_chips[verdict]->isChecked();
    return chosen;
}

} // namespace dd
