#include "ui/lessons/LessonsWindow.h"

#include "models/health/AuditReport.h"
#include "ui/lessons/Handout.h"
#include "ui/lessons/LessonPane.h"
#include "ui/lessons/PresenterNotes.h"
#include "ui/lessons/SandboxPane.h"
#include "ui/shell/ReportPrinter.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Prompts.h"

#include <QApplication>
#include <QMenu>
#include <QStackedWidget>

namespace dd {

LessonsWindow::LessonsWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_banner(new Banner("lessonsBanner", true))
{
    setObjectName("lessonsWindow");
    setWindowTitle(tr("Lessons") + " – DeltaDesk");
    resizeWithinScreen(this, {1280, 800});

    auto* choice = new QComboBox;
    choice->setObjectName("lesson");
    choice->setAccessibleName(tr("Lesson"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Lesson& lesson : m_lessons)
        choice->addItem(QString("%1. %2").arg(choice->count() + 1).arg(lesson.title));
    choice->addItem(tr("Sandbox"));
    auto* notes = new PresenterNotes(this);
    QToolButton* options = menuButton(tr("For the presenter"), "presenting");
    const auto option = [&](const QString& text, const char* name, const QKeySequence& key, bool isSwitch) {
        QAction* action = addAction(text, key);
        action->setObjectName(name);
        action->setCheckable(isSwitch);
        options->menu()->addAction(action);
        return action;
    };
    const QAction* large = option(tr("Large type"), "largeType", Qt::CTRL | Qt::Key_Plus, true);
    const QAction* fullScreen = option(tr("Full screen"), "fullScreen", Qt::Key_F11, true);
    const QAction* chartOnly = option(tr("Only the chart"), "chartOnly", Qt::CTRL | Qt::Key_T, true);
    connect(option(tr("Presenter's notes"), "showNotes", Qt::CTRL | Qt::Key_N, false), &QAction::triggered, notes,
            &QWidget::show);
    connect(option(tr("Save the handout…"), "saveHandout", QKeySequence::Print, false), &QAction::triggered, this,
            &LessonsWindow::saveHandout);
    connect(option(tr("Trainer's guide"), "trainersGuide", QKeySequence::HelpContents, false), &QAction::triggered,
            this, &LessonsWindow::helpWanted);

    auto* player = new LessonPane;
    auto* pages = new QStackedWidget;
    pages->addWidget(player);
    pages->addWidget(new SandboxPane);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({choice, nullptr, options}));
    layout->addWidget(pages, 1);
    m_banner->floatOver(this);

    const auto open = [this, player, pages, notes](int index) {
        notes->follow(index < std::ssize(m_lessons) ? &m_lessons[index] : nullptr, 0);
        pages->setCurrentIndex(int(index == std::ssize(m_lessons)));
        if (index < std::ssize(m_lessons))
            player->open(m_lessons[index]);
    };
    const auto scale = [this](bool isLarge) {
        QFont scaled = QApplication::font();
        scaled.setPointSizeF(scaled.pointSizeF() * (isLarge ? 1.6 : 1.2));
        setFont(scaled);
    };
    connect(choice, &QComboBox::currentIndexChanged, this, open);
    connect(player, &LessonPane::finished, choice, [choice] { choice->setCurrentIndex(choice->currentIndex() + 1); });
    connect(player, &LessonPane::stepped, notes, [this, choice, notes](std::size_t beat) {
        if (choice->currentIndex() < std::ssize(m_lessons))
            notes->follow(&m_lessons[choice->currentIndex()], beat);
    });
    connect(chartOnly, &QAction::toggled, player, [player](bool isAlone) { player->showSheets(!isAlone); });
    connect(&m_printing, &Job::failed, m_banner, &Banner::sayError);
    connect(large, &QAction::toggled, this, scale);
    connect(fullScreen, &QAction::toggled, this,
            [this](bool full) { setWindowState(windowState().setFlag(Qt::WindowFullScreen, full)); });
    scale(false);
    open(0);
    player->findChild<QPushButton*>("lessonNext")->setFocus();
}

void LessonsWindow::saveHandout()
{
    chooseFileToSave(this, tr("Save the handout"), "handout.pdf", [this](const QString& path) {
        m_banner->say(Health::Pending, tr("Playing the lessons for the handout…"));
        m_printing.start(
            [](const Job::Link& link) { return Handout::gather(link.cancellation); },
            [this, path](const Handout& handout) {
                m_printing.start(
                    [path, html = handout.html()](const Job::Link&) { saveReport(path, pdfOfReport(html)); },
                    [this, path] { m_banner->say(Health::Good, tr("Saved as %1.").arg(path)); });
            });
    });
}

} // namespace dd
