#include "ui/execution/LogPane.h"

#include "models/viewmodels/StatusColours.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace dd {

LogPane::LogPane(const RunJob& run)
{
    setObjectName("log");
    setAccessibleName(tr("The log"));
    setPlaceholderText(
        tr("The runs that you start here write their log here. Every run's is in the .log file beside the project."));
    setFrameShape(NoFrame);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setMaximumBlockCount(20'000);

    // By what the user does, and not by where the view happens to be: a banner that takes room also moves it off the
    // end.
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_follows = bar->sliderPosition() >= bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_follows)
            bar->setValue(bar->maximum());
    });
    connect(&run, &RunJob::logged, this, [this](LogLevel level, const QString& text) {
        const std::array marks{QString(" "), healthSymbol(Health::Warning), healthSymbol(Health::Bad), QString("│")};
        QTextCharFormat format;
        if (level == LogLevel::Warning || level == LogLevel::Failure)
            format.setForeground(inkOf(level == LogLevel::Warning ? Health::Warning : Health::Bad));
        QTextCursor end(document());
        end.movePosition(QTextCursor::End);
        end.insertText((document()->isEmpty() ? "" : "\n") + QTime::currentTime().toString("HH:mm:ss ")
                           + marks.at(std::size_t(level)) + ' ' + text,
                       format);
    });
}

} // namespace dd
