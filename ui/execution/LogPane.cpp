#include "ui/execution/LogPane.h"

#include "models/viewmodels/StatusColours.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace dd {

namespace {

constexpr std::size_t mostLinesFromFile = 2000;

} // namespace

LogPane::LogPane(Workspace& workspace, const ShownRun& shown) : m_workspace(workspace), m_shown(shown)
{
    setObjectName("log");
    setAccessibleName(tr("The log"));
    setPlaceholderText(tr("The log file beside the project has no line of this run. It may have run on another "
                          "machine, or with a log file of its own."));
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

    const RunJob* job = &workspace.run();
    connect(job, &RunJob::started, this, [this] {
        m_reading.drop();
        clear();
        m_isOwnRun = m_follows = true;
        m_run = 0;
    });
    connect(job, &RunJob::logged, this, [this](LogLevel level, const QString& text) {
        append({QDateTime::currentDateTime(), level, text});
    });
    connect(&shown, &ShownRun::replaced, this, &LogPane::readFile);
    connect(&workspace.watch(), &RunWatch::liveChanged, this, &LogPane::readFile);
}

void LogPane::readFile()
{
    const RunReport& run = m_shown.report();
    if (m_isOwnRun && m_run == 0 && run.startedBy.isEmpty()) { // Only a run from the history says who started it.
        m_run = run.run;
        return;
    }
    if (run.run != m_run) {
        m_reading.drop();
        clear();
        m_run = run.run;
        m_linesRead = 0;
        m_isOwnRun = false;
        m_follows = true;
    }
    if (m_isOwnRun || !isVisible() || run.run == 0)
        return;
    m_reading.start([path = RunLog::beside(m_workspace.document().path()),
                     run](const Job::Link&) { return RunLog::linesOf(path, run); },
                    [this](const std::vector<RunLog::Line>& lines) {
                        QTextCursor edit(document());
                        edit.beginEditBlock();
                        for (std::size_t i =
                                 std::max(m_linesRead, lines.size() - std::min(lines.size(), mostLinesFromFile));
                             i < lines.size(); ++i)
                            append(lines[i]);
                        edit.endEditBlock();
                        m_linesRead = lines.size();
                    });
}

void LogPane::append(const RunLog::Line& line)
{
    const std::array marks{QString(" "), healthSymbol(Health::Warning), healthSymbol(Health::Bad), QString("│")};
    QTextCharFormat format;
    if (line.level == LogLevel::Warning || line.level == LogLevel::Failure)
        format.setForeground(inkOf(line.level == LogLevel::Warning ? Health::Warning : Health::Bad));
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText((document()->isEmpty() ? "" : "\n") + line.time.toLocalTime().toString("HH:mm:ss ")
                       + marks.at(std::size_t(line.level)) + ' ' + line.text,
                   format);
}

} // namespace dd
